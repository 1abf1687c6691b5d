"""Receivers, exporters and extensions, with the Collector's field names."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from otlp_detector.config.access import BearerTokenAuth, ClientAuth, ClientTls, Headers, ServerAuth, ServerTls, Tls
from otlp_detector.config.base import Duration, Section, duration
from otlp_detector.config.components import Components, Endpoint, Listed, is_loopback, split_endpoint
from otlp_detector.config.service import Service as Service

MIB = 2**20
USUAL_LIMIT = 64 * MIB


def _check_grpc_tls(tls: Tls | None) -> None:
    if tls and tls.min_version != "1.2":
        raise ValueError("gRPC cannot enforce tls::min_version 1.3; remove it, or use HTTP")
    if isinstance(tls, ClientTls) and tls.insecure_skip_verify:
        raise ValueError("gRPC cannot skip verification; give tls::ca_file, and server_name_override if needed")


class Listener(Section):
    """The keys that both protocols share."""

    endpoint: Endpoint
    """`host:port`. Port 0 takes a free one."""
    tls: ServerTls | None = None
    """Left out, the listener speaks plain text."""
    auth: ServerAuth = ServerAuth()

    @model_validator(mode="after")
    def _is_guarded(self) -> Self:
        mutual_tls = self.tls and self.tls.client_ca_file
        guarded = mutual_tls or self.auth.authenticator
        if self.auth.certificates and not mutual_tls:
            raise ValueError("auth::certificates needs tls::client_ca_file")
        if not (guarded or self.auth.unauthenticated or is_loopback(split_endpoint(self.endpoint)[0])):
            raise ValueError(
                "this listens beyond loopback with no authentication; set auth::authenticator or "
                "tls::client_ca_file, or accept telemetry from anyone with auth::unauthenticated: true"
            )
        return self


class GrpcListener(Listener):
    """OTLP/gRPC."""

    endpoint: Endpoint = "localhost:4317"
    """`host:port`. Port 0 takes a free one."""
    max_recv_msg_size_mib: Annotated[int, Field(gt=0, lt=2048)] = USUAL_LIMIT // MIB
    """The largest request, before and after decompression."""

    @property
    def limit(self) -> int:
        return self.max_recv_msg_size_mib * MIB

    @model_validator(mode="after")
    def _has_usable_tls(self) -> Self:
        _check_grpc_tls(self.tls)
        return self


class HttpListener(Listener):
    """OTLP/HTTP, as protobuf or JSON."""

    endpoint: Endpoint = "localhost:4318"
    """`host:port`. Port 0 takes a free one."""
    max_request_body_size: PositiveInt = USUAL_LIMIT
    """The largest request in bytes, before and after decompression."""

    @property
    def limit(self) -> int:
        return self.max_request_body_size


class Protocols(Section):
    """Only those listed are opened. With none, both listen on localhost."""

    grpc: Listed[GrpcListener] = None
    http: Listed[HttpListener] = None

    @model_validator(mode="before")
    @classmethod
    def _open_what_is_listed(cls, listed: Any) -> Any:
        if not isinstance(listed, dict):
            return listed
        return {name: {} if value is None else value for name, value in listed.items()} or {"grpc": {}, "http": {}}


class OtlpReceiver(Section):
    """An OTLP receiver."""

    protocols: Protocols = Protocols()


class Receivers(Components):
    """Where telemetry comes in."""

    when_empty: ClassVar[dict[str, Any]] = {"otlp": {}}
    otlp: Listed[OtlpReceiver] = None
    """Spans and logs come in here. List more as `otlp/<name>`."""

    def listeners(self) -> Iterator[tuple[str, str, GrpcListener | HttpListener]]:
        """Each listener, after its receiver's id and its protocol."""
        for name, receiver in self.of(OtlpReceiver).items():
            yield from ((name, protocol, listener) for protocol, listener in receiver.protocols if listener)


def _url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("write a URL, such as https://collector:4318")
    if "@" in parts.netloc:
        raise ValueError("give credentials in headers or auth, not in the URL")
    return url


def _target(endpoint: str) -> str:
    split_endpoint(endpoint.rpartition("//")[2].strip("/"))
    return endpoint


Url = Annotated[str, AfterValidator(_url)]


class Exporter(Section):
    """The keys that exporters share."""

    tls: ClientTls = ClientTls()
    auth: ClientAuth = ClientAuth()
    headers: Headers = {}
    """Sent with every request."""
    compression: Annotated[Literal["auto", "gzip", "none"], BeforeValidator(lambda name: name or "none")] = "auto"
    """How requests are compressed. `auto` is gzip, except to a loopback address, where it would only cost time."""
    timeout: Annotated[Duration, Field(gt=0)] = duration("10s")
    """How long one attempt may take."""
    retry_on_failure: dict[str, Any] = Field(default={}, exclude=True)
    """Ignored: the outbox retries without end."""
    sending_queue: dict[str, Any] = Field(default={}, exclude=True)
    """Ignored: the outbox is the queue."""


class OtlpExporter(Exporter):
    """The keys that the OTLP exporters share."""

    format: Literal["records", "spans", "ocsf"] = "records"
    """`records` are the signed log records. `spans` are findings as spans, for a trace back end. `ocsf` are findings
    as OCSF Detection Findings in log records, for a SIEM."""


class GrpcExporter(OtlpExporter):
    """An OTLP/gRPC exporter."""

    endpoint: Annotated[str, AfterValidator(_target)]
    """`host:port`. TLS is used unless `tls::insecure` is set or this starts with `http://`."""

    @model_validator(mode="after")
    def _has_usable_tls(self) -> Self:
        _check_grpc_tls(self.tls)
        return self


class HttpExporter(OtlpExporter):
    """An OTLP/HTTP exporter."""

    logs_endpoint: Url | None = None
    """The whole URL, in place of `endpoint`."""
    traces_endpoint: Url | None = None
    """The same, for `format: spans`."""
    endpoint: Url | None = None
    """The base URL. `/v1/logs` is added, or `/v1/traces` for `format: spans`."""
    encoding: Literal["proto", "json"] = "proto"
    """The format of requests."""

    @field_validator("endpoint")
    @classmethod
    def _has_a_url(cls, endpoint: str | None, earlier: ValidationInfo) -> str | None:
        whole_url = "traces_endpoint" if earlier.data.get("format") == "spans" else "logs_endpoint"
        if not (endpoint or earlier.data.get(whole_url)):
            raise ValueError("this key is required; write a URL, such as https://collector:4318")
        return endpoint

    @field_validator("traces_endpoint")
    @classmethod
    def _is_for_spans(cls, url: str | None, earlier: ValidationInfo) -> str | None:
        if url and earlier.data.get("format") != "spans":
            raise ValueError("only findings as spans go there; add format: spans")
        return url


class AlertmanagerExporter(Exporter):
    """An Alertmanager. It gets one alert for each open incident, and no other records."""

    endpoint: Url
    """The base URL, such as `http://alertmanager:9093`."""
    compression: Literal["none"] = "none"
    """Alertmanager takes no compressed requests."""


class Exporters(Components):
    """Where records go. With none, they are printed."""

    aliases: ClassVar[dict[str, str]] = {"otlp": "otlp_grpc", "otlphttp": "otlp_http"}
    otlp_grpc: Listed[GrpcExporter] = None
    """Records over OTLP/gRPC. List more as `otlp_grpc/<name>`. The old name `otlp` also works."""
    otlp_http: Listed[HttpExporter] = None
    """Records over OTLP/HTTP. List more as `otlp_http/<name>`. The old name `otlphttp` also works."""
    alertmanager: Listed[AlertmanagerExporter] = None
    """Pages for incidents. List more as `alertmanager/<name>`."""


class HealthCheck(Section):
    """Liveness and readiness over HTTP."""

    endpoint: Endpoint = "localhost:13133"
    """`host:port`."""
    path: Annotated[str, Field(pattern="^/")] = "/"
    """The path of the liveness check. Readiness is at `/ready`."""


class Extensions(Components):
    """Authentication and health checks."""

    bearertokenauth: Listed[BearerTokenAuth] = None
    """Bearer tokens for a receiver or exporter. List more as `bearertokenauth/<name>`."""
    health_check: Listed[HealthCheck] = None
