"""Opens and closes every listener of the configuration. A protocol's library, about 10 MiB, is loaded only if used."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.model import Config
from otlp_detector.config.transport import USUAL_LIMIT, GrpcListener
from otlp_detector.otlp.sockets import max_connections
from otlp_detector.receiver.callers import Authenticator
from otlp_detector.receiver.handler import Accept, RequestHandler
from otlp_detector.telemetry.metrics import Metrics

_GRACE_SECONDS = 10.0  # For the requests in flight to finish.


class _Server(Protocol):
    endpoint: str

    def close(self, grace: float, /) -> None: ...


@contextmanager
def listening(config: Config, accept: Accept, metrics: Metrics, ready: Callable[[], bool]) -> Iterator[dict[str, str]]:
    """Gives `host:port` by protocol: `grpc` and `http`, or `grpc/x` for the receiver `otlp/x`."""
    listeners = list(config.receivers.listeners())
    handler = RequestHandler(accept, max(USUAL_LIMIT, *(listener.limit for _, _, listener in listeners)), metrics)
    connections = max_connections(len(listeners))
    servers: dict[str, _Server] = {}
    try:
        for receiver, protocol, listener in listeners:
            name = protocol + receiver.removeprefix("otlp")
            callers = Authenticator(listener.auth, config.extensions.of(BearerTokenAuth))
            if isinstance(listener, GrpcListener):
                from otlp_detector.receiver.grpc_server import GrpcServer  # noqa: PLC0415

                servers[name] = GrpcServer(listener, callers, handler, connections, ready)
            else:
                from otlp_detector.receiver.http_server import HttpServer  # noqa: PLC0415

                servers[name] = HttpServer(listener, callers, handler, connections)
        yield {name: server.endpoint for name, server in servers.items()}
    finally:
        with ThreadPoolExecutor() as together:
            list(together.map(lambda server: server.close(_GRACE_SECONDS), servers.values()))
