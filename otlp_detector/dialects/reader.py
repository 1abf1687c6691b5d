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
from otlp_detector.dialects.resource_context import RequestState, ResourceContext
from otlp_detector.dialects.secret_attributes import CredentialFinder
from otlp_detector.dialects.spans import read_spans
from otlp_detector.dialects.values import first_name, mapping
from otlp_detector.model.events import TenantBatch
from otlp_detector.otlp.prefilter import Ids, prefilter


class Reader:
    """Reads export requests. A malformed span or log record does not affect the others in its request."""

    def __init__(self, settings: AgentDrift) -> None:
        self._settings = settings
        self._layouts = Layouts(settings.attributes, [GOAL, *settings.named_attributes()])
        self._histories, self._credentials, self._linker = PrefixCache(ParsedList), CredentialFinder(), Linker()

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

    def read(
        self, request: ExportTraceServiceRequest | ExportLogsServiceRequest, caller: str = ""
    ) -> dict[str, TenantBatch]:
        """By the tenant that attributes claim, which is "" where none does. `caller` is the connection's tenant."""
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
        return {tenant: batch for tenant, batch in state.batches.items() if batch != TenantBatch()}
