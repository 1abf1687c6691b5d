"""An export request in, each tenant's events out."""

from collections import defaultdict
from collections.abc import Iterable

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.resource.v1.resource_pb2 import Resource

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.layouts import GOAL, Layouts
from otlp_detector.dialects.links import Linker
from otlp_detector.dialects.logs import LogReader
from otlp_detector.dialects.messages import ContentParser, ParsedList
from otlp_detector.dialects.prefix_cache import PrefixCache
from otlp_detector.dialects.resource_context import RequestState, ResourceContext, ResourceFacts
from otlp_detector.dialects.secret_attributes import CredentialFinder
from otlp_detector.dialects.spans import read_spans
from otlp_detector.model.events import TenantBatch
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.prefilter import Ids, prefilter
from otlp_detector.otlp.signals import PROTOBUF, TRACES, Request

_MIN_OTHER_SHARE = 0.1  # With fewer spans to take out, the prefilter costs more than it saves.
_SHARE_SPANS = 2000  # That share is an average over about so many.
_MAX_RESOURCES, _MAX_RESOURCE_BYTES = 1024, 4096  # Those that are remembered.
_EMPTY = TenantBatch()


class Reader:
    """Reads export requests. A malformed span or log record does not affect the others in its request."""

    def __init__(self, settings: AgentDrift) -> None:
        self._settings = settings
        self._layouts = Layouts(settings.attributes, [GOAL, *settings.named_attributes()])
        self._histories, self._credentials, self._linker = PrefixCache(ParsedList), CredentialFinder(), Linker()
        self._resources: dict[tuple[Layouts, bytes], ResourceFacts] = {}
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
        tenant_of = (lambda resource: self._facts(resource).tenant) if self._settings.attributes.tenant else None
        return prefilter(traces, self._layouts.relevant, tenant_of)

    def read(self, request: Request | Body, caller: str = "") -> dict[str, TenantBatch]:
        """By the tenant that attributes claim, which is "" where none does. `caller` is the connection's tenant."""
        if isinstance(request, Body) and (request.signal is not TRACES or request.content_type != PROTOBUF):
            request = request.decode()
        if isinstance(request, ExportLogsServiceRequest):
            batches = self._read(request, caller)
        else:
            batches = self._read_traces(request, caller)
        return {tenant: batch for tenant, batch in batches.items() if batch != _EMPTY}

    def _read_traces(self, request: ExportTraceServiceRequest | Body, caller: str) -> dict[str, TenantBatch]:
        other_spans: dict[str, list[Ids]] = {}
        if self._other_share >= _MIN_OTHER_SHARE:
            other_spans, rest = self.prefilter(
                request.data if isinstance(request, Body) else request.SerializeToString()
            )
            request = Body(TRACES, rest) if other_spans else request
        batches = self._read(request.decode() if isinstance(request, Body) else request, caller)
        for tenant, spans in other_spans.items():
            batches[tenant].other_spans += spans
        others = sum(len(batch.other_spans) for batch in batches.values())
        total = others + sum(len(batch.events) for batch in batches.values())
        self._other_share += (others - total * self._other_share) / max(total, _SHARE_SPANS)
        return batches

    def _read(self, request: Request, caller: str) -> dict[str, TenantBatch]:
        parser = ContentParser(self._settings.limits.value_bytes, self._histories)
        state = RequestState(caller, parser, self._credentials, self._linker, defaultdict(TenantBatch))
        if isinstance(request, ExportTraceServiceRequest):
            for spans in request.resource_spans:
                resource = ResourceContext(self._facts(spans.resource), self._layouts, state)
                for scope in spans.scope_spans:
                    read_spans(scope, resource)
        else:
            reader = LogReader()
            for logs in request.resource_logs:
                resource = ResourceContext(self._facts(logs.resource), self._layouts, state)
                for records in logs.scope_logs:
                    reader.read(records, resource)
        return state.batches

    def _facts(self, resource: Resource) -> ResourceFacts:
        """A sender repeats its resource in every request."""
        encoded = resource.SerializeToString()
        if (facts := self._resources.get((self._layouts, encoded))) is None:
            facts = ResourceFacts(resource, self._layouts, self._settings)
            if len(self._resources) >= _MAX_RESOURCES:
                self._resources.clear()
            if len(encoded) <= _MAX_RESOURCE_BYTES:
                self._resources[self._layouts, encoded] = facts
        return facts
