"""An export request in, each tenant's events out."""

import threading
from collections import defaultdict
from collections.abc import Iterable

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.events import Reading
from otlp_detector.dialects.logs import LogReader
from otlp_detector.dialects.messages import Content
from otlp_detector.dialects.origin import Origin
from otlp_detector.dialects.shapes import GOAL, Shapes
from otlp_detector.dialects.spans import read_spans


class Reader:
    """Safe to share between threads. An odd span or record never costs the others in its request."""

    def __init__(self, settings: AgentDrift) -> None:
        self._settings = settings
        self._shapes = Shapes(settings.attributes, [GOAL, *(key for goal in settings.goals for key in goal.match)])
        self._lock = threading.Lock()

    def watch(self, keys: Iterable[str]) -> None:
        """Keep these attributes as labels too, from the next request on."""
        with self._lock:
            if (labels := self._shapes.labels.union(keys)) != self._shapes.labels:
                self._shapes = Shapes(self._settings.attributes, labels)

    def read(self, request: ExportTraceServiceRequest | ExportLogsServiceRequest) -> dict[str, Reading]:
        """By the tenant that attributes claim, which is "" where none does."""
        readings: dict[str, Reading] = defaultdict(Reading)
        content = Content(self._settings.limits.value_bytes)
        if isinstance(request, ExportTraceServiceRequest):
            for spans in request.resource_spans:
                origin = Origin(spans.resource, self._shapes, self._settings)
                for scope in spans.scope_spans:
                    read_spans(scope, origin, content, readings)
        else:
            reader = LogReader(content, readings)
            for logs in request.resource_logs:
                origin = Origin(logs.resource, self._shapes, self._settings)
                for records in logs.scope_logs:
                    reader.read(records, origin)
            reader.link()
        return {tenant: reading for tenant, reading in readings.items() if reading != Reading()}
