"""OTLP/gRPC out."""

from contextlib import suppress

import grpc
from google.protobuf.message import DecodeError
from google.rpc import error_details_pb2, status_pb2  # type: ignore[import-untyped]

from otlp_detector.config.access import BearerTokenAuth, ClientTls
from otlp_detector.config.components import is_loopback, split_endpoint
from otlp_detector.config.transport import GrpcExporter
from otlp_detector.errors import DetectorError, InputError
from otlp_detector.exporter.base import MAX_RESPONSE_BYTES, Sender
from otlp_detector.otlp.credentials import pem, watch_tls
from otlp_detector.otlp.signals import Signal

_OPTIONS = {
    # gRPC's own back-off grows to two minutes, which findings would wait after the Collector is back.
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1000,
    "grpc.dns_min_time_between_resolutions_ms": 1000,
    "grpc.max_receive_message_length": MAX_RESPONSE_BYTES,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.primary_user_agent": "otlp-detector",
}
_FINAL = {
    grpc.StatusCode.INVALID_ARGUMENT,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    grpc.StatusCode.FAILED_PRECONDITION,
    grpc.StatusCode.ALREADY_EXISTS,
    grpc.StatusCode.INTERNAL,  # A Collector's answer when its own pipeline refuses data for good.
}


class GrpcSender(Sender):
    """Sends over gRPC."""

    def __init__(self, name: str, settings: GrpcExporter, bearer: BearerTokenAuth | None, signal: Signal) -> None:
        super().__init__(name, settings, bearer, signal)
        scheme, _, target = settings.endpoint.rpartition("//")
        self._target, tls = target.strip("/"), settings.tls
        host = split_endpoint(self._target)[0]
        self._options = {**_OPTIONS, "grpc.enable_http_proxy": int(not is_loopback(host))}
        self._compress = self._compresses_for(host)
        if tls.server_name_override:
            self._options["grpc.ssl_target_name_override"] = tls.server_name_override
        plain = scheme == "http:" or (tls.insecure and scheme != "https:")
        self._tls = None if plain else watch_tls(tls, lambda _: _credentials(tls))
        self._connect()

    def send(self, payload: bytes) -> int:
        if self._tls and self._tls.get() is not self._credentials:
            self._channel.close()
            self._connect()
        try:
            return self._rejected(self._export(payload, self._timeout, tuple(self._headers().items())))
        except grpc.RpcError as error:
            raise self._classify(error) from None

    def close(self) -> None:
        self._channel.close()

    def _connect(self) -> None:
        self._credentials = self._tls.get() if self._tls else None
        options = list(self._options.items())
        compression = grpc.Compression.Gzip if self._compress else None
        if self._credentials:
            self._channel = grpc.secure_channel(f"dns:///{self._target}", self._credentials, options, compression)
        else:
            self._channel = grpc.insecure_channel(f"dns:///{self._target}", options, compression)
        self._export: grpc.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(
            f"/{self._signal.service}/Export"
        )

    def _classify(self, error: grpc.RpcError) -> DetectorError:
        code, delay, details = error.code(), _retry_delay(error), error.details() or ""
        broke_in_transit = "RST_STREAM" in details or "http2 header" in details
        if code in _FINAL and delay is None and not broke_in_transit:
            return InputError(f"exporter {self.name}: {self._target} refused the request with {code.name}")
        # Only gRPC's own text is shown, as a server's may repeat our token.
        hint = f" ({details[:300]})" if details.startswith(("failed to connect", "errors resolving", "DNS")) else ""
        return self._unavailable(f"{self._target} gave {code.name}{hint}", delay)


def _credentials(tls: ClientTls) -> grpc.ChannelCredentials:
    return grpc.ssl_channel_credentials(
        pem(tls.ca_file, tls.ca_pem), pem(tls.key_file, tls.key_pem), pem(tls.cert_file, tls.cert_pem)
    )


def _retry_delay(error: grpc.RpcError) -> float | None:
    trailers: dict[str, bytes] = dict(error.trailing_metadata() or ())  # type: ignore[arg-type]
    retry = error_details_pb2.RetryInfo()
    with suppress(DecodeError):
        for detail in status_pb2.Status.FromString(trailers.get("grpc-status-details-bin", b"")).details:
            if detail.Unpack(retry):
                return float(retry.retry_delay.seconds + retry.retry_delay.nanos / 1e9)
    return None
