"""The `service` section: which components are used, and the detector's own logs and metrics."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from otlp_detector.config.access import Headers
from otlp_detector.config.base import Section

_Lower = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class Logs(Section):
    """Written to standard error."""

    level: Annotated[Literal["debug", "info", "warn", "error"], _Lower] = "info"
    """The least severe message that is written."""
    encoding: Literal["console", "json"] = "console"
    """`json` writes one object a line."""


class Prometheus(Section):
    """A Prometheus endpoint."""

    host: str = "localhost"
    """The address to listen on."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8888
    """The port of `/metrics`."""


class PullExporter(Section):
    """How metrics are offered."""

    prometheus: Prometheus


class Pull(Section):
    """Metrics are scraped."""

    exporter: PullExporter


class OtlpMetrics(Section):
    """An OTLP receiver."""

    protocol: Literal["grpc", "http/protobuf"] = "grpc"
    """The transport."""
    endpoint: Annotated[str, Field(pattern=r"^(https?://)?[^\s/@]+(/\S*)?$")]
    """A URL or `host:port`. Over HTTP, `/v1/metrics` is added if it has no path."""
    insecure: bool = False
    """Send without TLS when the endpoint has no scheme."""
    headers: Headers = {}
    """Sent with every request."""
    compression: Literal["gzip", "none"] = "gzip"
    """How requests are compressed."""
    certificate: Path | None = None
    """The authorities that the server's certificate must come from."""
    client_certificate: Path | None = None
    """This side's certificate, for mutual TLS."""
    client_key: Path | None = None
    """Its private key."""


class PushExporter(Section):
    """Where metrics are sent."""

    otlp: OtlpMetrics


class Periodic(Section):
    """Metrics are pushed."""

    interval: PositiveInt = 60_000
    """Milliseconds between exports."""
    timeout: PositiveInt = 5_000
    """Milliseconds that one export may take."""
    exporter: PushExporter


class Reader(Section):
    """One way of exporting metrics."""

    pull: Pull | None = None
    periodic: Periodic | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.pull is None) == (self.periodic is None):
            raise ValueError("give each reader either pull or periodic")
        return self


class OwnMetrics(Section):
    """The detector's own metrics."""

    level: Annotated[Literal["none", "basic", "normal", "detailed"], _Lower] = "normal"
    """`none` switches the readers off. The other levels are alike."""
    readers: list[Reader] = []
    """With none, no metrics are kept."""


class Telemetry(Section):
    """The detector's own logs and metrics."""

    logs: Logs = Logs()
    metrics: OwnMetrics = OwnMetrics()
    resource: dict[str, str] = {}
    """Resource attributes of those metrics."""


class Pipeline(Section):
    """A pipeline, as the Collector lists it."""

    receivers: list[str] = []
    """Receiver ids."""
    processors: list[Literal["agent_drift"]] = []
    """The detector runs whether or not it is listed."""
    exporters: list[str] = []
    """Exporter ids."""


class Service(Section):
    """The detector's own logs and metrics."""

    telemetry: Telemetry = Telemetry()
    extensions: list[str] | None = None
    """Optional. If given, it must list every configured extension."""
    pipelines: dict[str, Pipeline] = {}
    """Optional, as there is only one pipeline. If given, they must list every configured receiver and exporter."""
