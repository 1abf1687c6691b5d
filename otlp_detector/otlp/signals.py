"""The kinds of OTLP request, and their names on each transport."""

from types import ModuleType

from google.protobuf.message import Message
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2 as logs
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2 as metrics
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as traces

Request = traces.ExportTraceServiceRequest | logs.ExportLogsServiceRequest
Response = traces.ExportTraceServiceResponse | logs.ExportLogsServiceResponse | metrics.ExportMetricsServiceResponse

PROTOBUF = "application/x-protobuf"
JSON = "application/json"


class Signal:
    """Traces, logs or metrics: the HTTP path, the gRPC service and the message types."""

    def __init__(self, path: str, protocol: ModuleType, rejected: str) -> None:
        (service,) = protocol.DESCRIPTOR.services_by_name.values()
        self.path = path
        self.service: str = service.full_name
        self.request: type[Message] = getattr(protocol, f"Export{service.name}Request")
        self.response: type[Response] = getattr(protocol, f"Export{service.name}Response")
        self.rejected = rejected  # The field of a partial success that counts rejected items.


TRACES = Signal("/v1/traces", traces, "rejected_spans")
LOGS = Signal("/v1/logs", logs, "rejected_log_records")
METRICS = Signal("/v1/metrics", metrics, "rejected_data_points")
SIGNALS = (TRACES, LOGS, METRICS)
