"""Findings as spans under the calls that they are about, so that they show in a trace back end."""

from collections.abc import Iterable
from hashlib import sha256

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import FINDING, RETRACTED, Signed
from otlp_detector.records.otlp import SCOPE, add_attributes, name_resource

_PREFIXES = {FINDING: "finding", RETRACTED: "retracted"}
_DURATION = 1000  # Nanoseconds. Some back ends drop a span that takes no time.


def to_spans(records: Iterable[Signed]) -> ExportTraceServiceRequest | None:
    """None if no record is a finding, or a retraction, on a span."""
    spans = list(filter(None, map(_span, records)))
    request = ExportTraceServiceRequest()
    resource_spans = request.resource_spans.add(scope_spans=[{"scope": SCOPE, "spans": spans}])
    name_resource(resource_spans.resource)
    return request if spans else None


def _span(signed: Signed) -> Span | None:
    record = signed.record()
    if record.name not in _PREFIXES or not (record.trace and record.span):
        return None
    start = int(str(record.attributes.get("aidefend.source.time_unix_nano") or record.time))
    span = Span(
        trace_id=bytes.fromhex(record.trace),
        span_id=sha256(signed.payload).digest()[:8],  # The same when it is sent again.
        parent_span_id=bytes.fromhex(record.span),
        name=f"{_PREFIXES[record.name]} {record.attributes['security_rule.name']}",
        kind=Span.SPAN_KIND_INTERNAL,
        start_time_unix_nano=start,
        end_time_unix_nano=start + _DURATION,
        status=Status(code=Status.STATUS_CODE_ERROR, message=record.body) if record.is_alert else None,
    )
    # With `gen_ai` attributes, a back end would count it as the agent's work.
    own = {name: value for name, value in record.attributes.items() if not name.startswith("gen_ai.")}
    own |= {"aidefend.severity": Severity(record.severity).name}
    # The span kind also gets it past the prefilter, to where it is dropped if it comes back.
    add_attributes(span, own | {"openinference.span.kind": "GUARDRAIL", "output.value": record.body})
    return span
