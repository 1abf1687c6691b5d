"""Opens and closes every listener of the configuration."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.model import Config
from otlp_detector.config.transport import USUAL_LIMIT, GrpcListener, HttpListener
from otlp_detector.receiver.callers import Authenticator
from otlp_detector.receiver.grpc_server import GrpcServer
from otlp_detector.receiver.handler import Accept, RequestHandler
from otlp_detector.receiver.http_server import HttpServer
from otlp_detector.telemetry.metrics import Metrics

_GRACE_SECONDS = 10.0


class Receivers:
    """All the listeners."""

    def __init__(
        self, config: Config, accept: Accept, metrics: Metrics | None = None, ready: Callable[[], bool] = lambda: True
    ) -> None:
        self._config, self._ready = config, ready
        largest = max(listener.limit for _, _, listener in config.receivers.listeners())
        self._handler = RequestHandler(accept, max(largest, USUAL_LIMIT), metrics)
        self._running: list[GrpcServer | HttpServer] = []
        self.endpoints: dict[str, str] = {}
        """`host:port` by protocol: `grpc` and `http`, or `grpc/x` for the receiver `otlp/x`."""

    def start(self) -> None:
        try:
            for receiver, protocol, listener in self._config.receivers.listeners():
                server = self._server(listener)
                self.endpoints[protocol + receiver.removeprefix("otlp")] = server.start()
                self._running.append(server)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        """Takes no new request, and lets those in flight finish."""
        running, self._running = self._running, []
        with ThreadPoolExecutor() as together:
            list(together.map(lambda server: server.stop(_GRACE_SECONDS), running))

    def _server(self, listener: GrpcListener | HttpListener) -> GrpcServer | HttpServer:
        callers = Authenticator(listener.auth, self._config.extensions.of(BearerTokenAuth))
        if isinstance(listener, GrpcListener):
            return GrpcServer(listener, callers, self._handler, self._ready)
        return HttpServer(listener, callers, self._handler)
