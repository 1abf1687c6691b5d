"""An export request in, each tenant's events out."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.resource.v1.resource_pb2 import Resource

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.layouts import GOAL, Layouts
from otlp_detector.dialects.links import Linker
from otlp_detector.dialects.logs import LogReader
from otlp_detector.dialects.messages import ContentParser, ParsedList
from otlp_detector.dialects.prefix_cache import PrefixCache
from otlp_detector.dialects.resource_context import RequestState, ResourceContext
from otlp_detector.dialects.secret_attributes import CredentialFinder
from otlp_detector.dialects.spans import read_spans
from otlp_detector.dialects.values import first_name, mapping
from otlp_detector.model.events import TenantBatch
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.prefilter import Ids, prefilter
from otlp_detector.otlp.signals import PROTOBUF, TRACES, Request

_MIN_OTHER_SHARE = 0.1  # With fewer spans to take out, the prefilter costs more than it saves.
_SHARE_SPANS = 2000  # That share is an average over about so many.
_EMPTY = TenantBatch()


class Reader:
    """Reads export requests. A malformed span or log record does not affect the others in its request."""

    def __init__(self, settings: AgentDrift) -> None:
        self._settings = settings
        self._layouts = Layouts(settings.attributes, [GOAL, *settings.named_attributes()])
        self._histories, self._credentials, self._linker = PrefixCache(ParsedList), CredentialFinder(), Linker()
        self._other_share = 0.0  # Of recent spans, those that were not an agent's.

    def keep_labels(self, keys: Iterable[str]) -> None:
        """Keep these attributes in `Event.labels` too, from the next request on."""
        if (labels := self._layouts.labels.union(keys)) != self._layouts.labels:
            self._layouts = Layouts(self._settings.attributes, labels, self._layouts.resource)

    def keep_attributes(self, keys: Iterable[str]) -> None:
        """Keep these attributes in `Event.resource` too, from the next request on."""
        if (resource := self._layouts.resource.union(keys)) != self._layouts.resource:
            self._layouts = Layouts(self._settings.attributes, self._layouts.labels, resource)

    def prefilter(self, traces: bytes) -> tuple[dict[str, list[Ids]], bytes]:
        """By claimed tenant, spans that `read` would skip; and what is left of the encoded request."""
        keys = self._settings.attributes.tenant

        def tenant_of(resource: Resource) -> str:
            return first_name(mapping(resource.attributes), keys)

        return prefilter(traces, self._layouts.relevant, tenant_of if keys else None)

    def read(self, request: Request | Body, caller: str = "") -> dict[str, TenantBatch]:
        """By the tenant that attributes claim, which is "" where none does. `caller` is the connection's tenant."""
        is_encoded = isinstance(request, Body) and request.signal is TRACES and request.content_type == PROTOBUF
        other_spans: dict[str, list[Ids]] = {}
        if isinstance(request, Body) and is_encoded and self._other_share >= _MIN_OTHER_SHARE:
            other_spans, rest = self.prefilter(request.data)
            request = Body(TRACES, rest)
        batches = self._read(request.decode() if isinstance(request, Body) else request, caller)
        for tenant, spans in other_spans.items():
            batches[tenant].other_spans += spans
        if is_encoded:
            self._measure_other_share(batches.values())
        return {tenant: batch for tenant, batch in batches.items() if batch != _EMPTY}

    def _measure_other_share(self, batches: Collection[TenantBatch]) -> None:
        others, events = sum(len(each.other_spans) for each in batches), sum(len(each.events) for each in batches)
        weight = min((others + events) / _SHARE_SPANS, 1)
        self._other_share += (others / max(others + events, 1) - self._other_share) * weight

    def _read(self, request: Request, caller: str) -> dict[str, TenantBatch]:
        parser = ContentParser(self._settings.limits.value_bytes, self._histories)
        state = RequestState(caller, parser, self._credentials, self._linker, defaultdict(TenantBatch))
        if isinstance(request, ExportTraceServiceRequest):
            for spans in request.resource_spans:
                resource = ResourceContext(spans.resource, self._layouts, self._settings, state)
                for scope in spans.scope_spans:
                    read_spans(scope, resource)
        else:
            reader = LogReader()
            for logs in request.resource_logs:
                resource = ResourceContext(logs.resource, self._layouts, self._settings, state)
                for records in logs.scope_logs:
                    reader.read(records, resource)
        return state.batches
