"""An HTTP server on a thread of its own, for the OTLP receiver and for the health and metrics pages."""

import asyncio
import logging
import socket
import ssl
import threading
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from aiohttp import web

from otlp_detector.config.transport import HealthCheck
from otlp_detector.otlp import sockets
from otlp_detector.otlp.sockets import MIN_CONNECTIONS
from otlp_detector.telemetry.logs import RateLimitedLog

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

_warnings = RateLimitedLog(logging.getLogger(__name__))
# aiohttp logs each request that is not HTTP, quoting its bytes, which may hold a token.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class WebServer:
    """Listens from when it is made until `close`. At its limit, it closes the connection that was idle longest."""

    def __init__(
        self, endpoint: str, handler: Handler, tls: ssl.SSLContext | None = None, connections: int = MIN_CONNECTIONS
    ) -> None:
        self._listening = sockets.listen(endpoint)
        self.endpoint = sockets.address(self._listening[0])
        self._respond, self._tls, self._max_connections = handler, tls, connections
        self._connections: OrderedDict[int, socket.socket] = OrderedDict()  # By descriptor, the least recent first.
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="http", daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    def close(self, grace: float = 1.0) -> None:
        stopping = asyncio.wait_for(self._stop(), grace)
        asyncio.run_coroutine_threadsafe(stopping, self._loop).exception()  # A time-out leaves callers to retry.
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self) -> None:
        self._server = web.Server(self._on_request, auto_decompress=False, access_log=None, logger=_SILENT)
        self._runner = web.ServerRunner(self._server)
        await self._runner.setup()
        for listener in self._listening:
            listener.setblocking(False)
            self._spawn(self._accept(listener))

    async def _stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        for listener in self._listening:
            listener.close()
        await self._runner.cleanup()

    def _spawn(self, coroutine: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := self._loop.create_task(coroutine))
        task.add_done_callback(self._tasks.discard)

    async def _accept(self, listener: socket.socket) -> None:
        """asyncio's own server has no limit on connections, and logs every failed accept."""
        while True:
            try:
                connection, _ = await self._loop.sock_accept(listener)
            except OSError as error:
                _warnings.warn("accept", f"cannot accept a connection on {self.endpoint}: {error.strerror}")
                await asyncio.sleep(0.1)
                continue
            self._make_room()
            self._connections.pop(connection.fileno(), None)
            self._connections[connection.fileno()] = connection
            self._spawn(self._serve(connection))
            await asyncio.sleep(0)  # So that closed connections give back their files.

    async def _serve(self, connection: socket.socket) -> None:
        with suppress(OSError):  # Such as a failed TLS handshake.
            await self._loop.connect_accepted_socket(self._server, connection, ssl=self._tls)

    def _make_room(self) -> None:
        if len(self._connections) >= self._max_connections:
            self._connections = OrderedDict(item for item in self._connections.items() if item[1].fileno() >= 0)
        if len(self._connections) >= self._max_connections:
            _warnings.warn("connections", f"{self.endpoint} has too many connections, and closes the idle ones")
            with suppress(OSError):
                self._connections.popitem(last=False)[1].shutdown(socket.SHUT_RDWR)

    async def _on_request(self, request: web.BaseRequest) -> web.StreamResponse:
        if (connection := request.get_extra_info("socket")) and connection.fileno() in self._connections:
            self._connections.move_to_end(connection.fileno())
        return await self._respond(request)


def serve_health(check: HealthCheck, ready: Callable[[], bool]) -> WebServer:
    """Liveness and readiness. The gRPC health service is part of the gRPC receiver."""

    async def handle(request: web.BaseRequest) -> web.Response:
        if request.path == "/ready":
            return web.Response(text="ready\n") if ready() else web.Response(status=503, text="not ready\n")
        return web.Response(text="alive\n") if request.path == check.path else web.Response(status=404)

    return WebServer(check.endpoint, handle)
