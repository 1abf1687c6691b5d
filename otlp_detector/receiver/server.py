"""Opens and closes every listener of the configuration."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.model import Config
from otlp_detector.config.transport import USUAL_LIMIT, GrpcListener
from otlp_detector.receiver.callers import Authenticator
from otlp_detector.receiver.grpc_server import GrpcServer
from otlp_detector.receiver.handler import Accept, RequestHandler
from otlp_detector.receiver.http_server import HttpServer
from otlp_detector.telemetry.metrics import Metrics
from otlp_detector.telemetry.web_server import max_connections

_GRACE_SECONDS = 10.0  # For the requests in flight to finish.


@contextmanager
def listening(config: Config, accept: Accept, metrics: Metrics, ready: Callable[[], bool]) -> Iterator[dict[str, str]]:
    """Gives `host:port` by protocol: `grpc` and `http`, or `grpc/x` for the receiver `otlp/x`."""
    listeners = list(config.receivers.listeners())
    handler = RequestHandler(accept, max(USUAL_LIMIT, *(listener.limit for _, _, listener in listeners)), metrics)
    connections = max_connections(len(listeners))
    servers: dict[str, GrpcServer | HttpServer] = {}
    try:
        for receiver, protocol, listener in listeners:
            name = protocol + receiver.removeprefix("otlp")
            callers = Authenticator(listener.auth, config.extensions.of(BearerTokenAuth))
            if isinstance(listener, GrpcListener):
                servers[name] = GrpcServer(listener, callers, handler, connections, ready)
            else:
                servers[name] = HttpServer(listener, callers, handler, connections)
        yield {name: server.endpoint for name, server in servers.items()}
    finally:
        with ThreadPoolExecutor() as together:
            list(together.map(lambda server: server.close(_GRACE_SECONDS), servers.values()))
