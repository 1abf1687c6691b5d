"""An HTTP server on a thread of its own, for the OTLP receiver and for the health and metrics pages."""

import asyncio
import logging
import ssl
import threading
from collections.abc import Awaitable, Callable

from aiohttp import web

from otlp_detector.config.transport import HealthCheck
from otlp_detector.otlp import sockets

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

# aiohttp logs each request that is not HTTP, quoting its bytes, which may hold a token.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class WebServer:
    """Listens from when it is made until `close`."""

    def __init__(self, endpoint: str, handler: Handler, tls: ssl.SSLContext | None = None) -> None:
        listening = sockets.listen(endpoint)
        self.endpoint = sockets.address(listening[0])

        async def start() -> web.ServerRunner:
            runner = web.ServerRunner(web.Server(handler, auto_decompress=False, access_log=None, logger=_SILENT))
            await runner.setup()
            for socket in listening:
                await web.SockSite(runner, socket, ssl_context=tls, backlog=1024).start()
            return runner

        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="http", daemon=True)
        self._thread.start()
        self._runner = asyncio.run_coroutine_threadsafe(start(), self._loop).result()

    def close(self, grace: float = 1.0) -> None:
        cleanup = asyncio.wait_for(self._runner.cleanup(), grace)
        asyncio.run_coroutine_threadsafe(cleanup, self._loop).exception()  # A time-out leaves callers to retry.
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


def serve_health(check: HealthCheck, ready: Callable[[], bool]) -> WebServer:
    """Liveness and readiness. The gRPC health service is part of the gRPC receiver."""

    async def handle(request: web.BaseRequest) -> web.Response:
        if request.path == "/ready":
            return web.Response(text="ready\n") if ready() else web.Response(status=503, text="not ready\n")
        return web.Response(text="alive\n") if request.path == check.path else web.Response(status=404)

    return WebServer(check.endpoint, handle)
