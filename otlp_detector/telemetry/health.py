"""Liveness and readiness over HTTP. The gRPC health service is part of the gRPC receiver."""

from collections.abc import Callable

from aiohttp import web

from otlp_detector.config.transport import HealthCheck
from otlp_detector.telemetry.web_server import WebServer


def serve_health(check: HealthCheck, ready: Callable[[], bool]) -> WebServer:
    async def handle(request: web.BaseRequest) -> web.Response:
        if request.path == "/ready":
            return web.Response(text="ready\n") if ready() else web.Response(status=503, text="not ready\n")
        return web.Response(text="alive\n") if request.path == check.path else web.Response(status=404)

    return WebServer(check.endpoint, handle)
