"""OTLP/gRPC, and the gRPC health service."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import grpc
from grpc_health.v1.health_pb2 import HealthCheckResponse  # type: ignore[import-untyped]

from otlp_detector.config.access import ServerTls
from otlp_detector.config.transport import GrpcListener
from otlp_detector.errors import ConfigError
from otlp_detector.otlp import bodies, sockets
from otlp_detector.otlp.credentials import pem, watch_tls
from otlp_detector.otlp.refusals import Reason, RefusedError, overloaded
from otlp_detector.otlp.signals import SIGNALS, Signal
from otlp_detector.receiver.admission import MAX_REQUESTS
from otlp_detector.receiver.callers import Authenticator, Caller
from otlp_detector.receiver.handler import READ_SECONDS, RequestHandler

_OPTIONS = {
    "grpc.so_reuseport": 0,  # Or a second detector would silently share the port.
    "grpc.per_message_decompression": 0,  # We inflate, within the memory budget.
    # Collectors may be set to ping every few seconds, and would be sent away for it.
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.http2.min_ping_interval_without_data_ms": 1000,
    "grpc.http2.max_ping_strikes": 0,
    "grpc.server_handshake_timeout_ms": 5000,  # A connection that says nothing makes room for others.
    "grpc.keepalive_time_ms": 60_000,
    # A Collector looks for new replicas only when a connection closes.
    "grpc.max_connection_age_ms": 300_000,
    "grpc.max_connection_age_grace_ms": 120_000,
}
_CODES = {code.value[0]: code for code in grpc.StatusCode}
_SPARE_THREADS = 8  # They refuse requests and answer health checks when all others are busy.
_READERS = 4  # Per tenant. A message's size is not known until all of it is in memory.
_READER_WAIT_SECONDS = 2.0
_UNREAD = (  # gRPC answers these itself, and does not tell us which it was.
    "gRPC could not read the request. Either it is compressed with zstd or snappy (set the exporter's compression to "
    "gzip or none), or it is over max_recv_msg_size_mib, or its sender stopped"
)
_COMPRESSED = (b"\x1f", b"\x78")  # No OTLP request starts with gzip's or zlib's first byte.


class GrpcServer:
    """One gRPC listener."""

    def __init__(
        self,
        listener: GrpcListener,
        callers: Authenticator,
        handler: RequestHandler,
        connections: int,
        ready: Callable[[], bool],
    ) -> None:
        self._listener, self._callers, self._handler, self._ready = listener, callers, handler, ready
        self._readers: dict[str, threading.Semaphore] = defaultdict(partial(threading.Semaphore, _READERS))
        self._reading: dict[grpc.ServicerContext, tuple[str, float]] = {}  # Whose request, and since when.
        self._stopped = threading.Event()
        limits = {
            "grpc.max_receive_message_length": listener.limit,
            "grpc.max_allowed_incoming_connections": connections,
        }
        threads = ThreadPoolExecutor(MAX_REQUESTS + _SPARE_THREADS, "grpc")
        self._server = grpc.server(threads, self._handlers(), options=list((_OPTIONS | limits).items()))
        self.endpoint = self._bind()
        self._server.start()
        threading.Thread(target=self._cancel_slow_requests, name="grpc-timeouts", daemon=True).start()

    def _bind(self) -> str:
        credentials = _credentials(self._listener.tls) if self._listener.tls else None
        # gRPC gives no reason when it cannot bind, and is content with one of a host's addresses. So we try first.
        probes = sockets.listen(self._listener.endpoint)
        addresses = [sockets.address(probe) for probe in probes]
        for probe in probes:
            probe.close()
        # To gRPC, either wildcard stands for both.
        for address in addresses[:1] if addresses[0].startswith("0.0.0.0:") else addresses:
            try:
                if credentials:
                    self._server.add_secure_port(address, credentials)
                else:
                    self._server.add_insecure_port(address)
            except RuntimeError:
                raise ConfigError(f"cannot listen on {address}; free it, or set another endpoint") from None
        return addresses[0]

    def close(self, grace: float) -> None:
        self._server.stop(grace).wait()
        self._stopped.set()

    def _cancel_slow_requests(self) -> None:
        """A timer for each would start a thread for each."""
        while not self._stopped.wait(READ_SECONDS / 60):
            for context, (_, since) in self._reading.copy().items():
                if since + READ_SECONDS < time.monotonic():
                    context.cancel()

    def _handlers(self) -> list[grpc.GenericRpcHandler]:
        # On the wire, a stream of one message is a unary call. As a stream it can be refused before it is read.
        services = {signal.service: {"Export": partial(self._export, signal)} for signal in SIGNALS}
        services["grpc.health.v1.Health"] = {"Check": self._check}  # type: ignore[dict-item]
        return [
            grpc.method_handlers_generic_handler(
                service, {name: grpc.stream_unary_rpc_method_handler(method) for name, method in methods.items()}
            )
            for service, methods in services.items()
        ]

    def _check(self, messages: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        """Open to all, as a kubelet has no token; so the request is never read."""
        status = HealthCheckResponse.SERVING if self._ready() else HealthCheckResponse.NOT_SERVING
        return bytes(HealthCheckResponse(status=status).SerializeToString())

    def _export(self, signal: Signal, messages: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        try:
            with self._handler.refusals():
                caller = self._identify(context)
                with self._handler.admit(caller.tenant) as reserve:
                    body = self._read(messages, context, caller)
                    reserve(len(body))
                    if body.startswith(_COMPRESSED):
                        body = bodies.inflate(body, self._listener.limit, reserve)
                    return self._handler.export(bodies.Body(signal, body), caller).SerializeToString()
        except RefusedError as refusal:
            _refuse(context, refusal)
            return b""

    def _identify(self, context: grpc.ServicerContext) -> Caller:
        headers = {key: value for key, value in context.invocation_metadata() if isinstance(value, str)}
        peer = context.auth_context() if self._listener.auth.certificates else {}
        names = [*peer.get("x509_subject_alternative_name", ()), *peer.get("x509_common_name", ())]
        return self._callers.identify(headers, [name.decode(errors="replace") for name in names])

    def _read(self, messages: Iterator[bytes], context: grpc.ServicerContext, caller: Caller) -> bytes:
        readers = self._readers[caller.tenant]
        if not readers.acquire(blocking=False):
            self._cancel_slow_readers(caller.tenant)
            if not readers.acquire(timeout=_READER_WAIT_SECONDS):
                raise overloaded()
        self._reading[context] = caller.tenant, time.monotonic()
        try:
            return next(messages)
        except (StopIteration, grpc.RpcError):
            raise RefusedError(Reason.INCOMPLETE, _UNREAD) from None
        finally:
            del self._reading[context]
            readers.release()

    def _cancel_slow_readers(self, tenant: str) -> None:
        """Stalled uploads must not lock a tenant out. The oldest go on, so that a slow link still works."""
        own = [(context, since) for context, (owner, since) in self._reading.copy().items() if owner == tenant]
        for context, since in own[_READERS // 2 :]:
            if since + _READER_WAIT_SECONDS < time.monotonic():
                context.cancel()


def _refuse(context: grpc.ServicerContext, refusal: RefusedError) -> None:
    status, trailers = refusal.status(), []
    if refusal.reason.is_retried:
        status.details.add().Pack(refusal.retry_info())
        # Collectors read the delay from the status; Python's SDK reads it only from here.
        trailers.append(("google.rpc.retryinfo-bin", refusal.retry_info().SerializeToString()))
    context.set_trailing_metadata((*trailers, ("grpc-status-details-bin", status.SerializeToString())))
    context.set_code(_CODES[status.code])
    context.set_details(status.message)


def _credentials(tls: ServerTls) -> grpc.ServerCredentials:
    def configure(_: object) -> grpc.ServerCertificateConfiguration:
        pair = pem(tls.key_file, tls.key_pem) or b"", pem(tls.cert_file, tls.cert_pem) or b""
        return grpc.ssl_server_certificate_configuration([pair], pem(tls.client_ca_file))

    watched = watch_tls(tls, configure)
    current = watched.get()

    def changed() -> grpc.ServerCertificateConfiguration | None:
        nonlocal current
        previous, current = current, watched.get()
        return None if current is previous else current

    return grpc.dynamic_ssl_server_credentials(current, changed, tls.client_ca_file is not None)  # type: ignore[arg-type]
