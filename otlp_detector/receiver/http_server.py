"""OTLP/HTTP, as protobuf or JSON."""

import asyncio
import io
import math
import ssl
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web
from aiohttp.http import HttpProcessingError
from google.protobuf.message import Message

from otlp_detector.config.access import ServerTls
from otlp_detector.config.transport import HttpListener
from otlp_detector.otlp import bodies, otlp_json
from otlp_detector.otlp.bodies import Reserve
from otlp_detector.otlp.credentials import watch_tls
from otlp_detector.otlp.refusals import Reason, RefusedError, too_large
from otlp_detector.otlp.signals import JSON, PROTOBUF, SIGNALS, Signal
from otlp_detector.receiver.admission import MAX_REQUESTS
from otlp_detector.receiver.callers import Authenticator
from otlp_detector.receiver.handler import READ_SECONDS, RequestHandler
from otlp_detector.telemetry.web_server import WebServer

MAX_PAUSE_SECONDS = 10.0  # Between two pieces of a body.
_SIGNALS = {signal.path: signal for signal in SIGNALS}
_PLAIN = ("", "identity")
_COMPRESSED = ("gzip", "x-gzip", "deflate", "zlib")


class HttpServer(WebServer):
    """One HTTP listener."""

    def __init__(
        self, listener: HttpListener, callers: Authenticator, handler: RequestHandler, connections: int
    ) -> None:
        self._limit, self._callers, self._handler = listener.limit, callers, handler
        self._threads = ThreadPoolExecutor(MAX_REQUESTS, "http")
        super().__init__(listener.endpoint, self._handle, _context(listener.tls) if listener.tls else None, connections)

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        try:
            with self._handler.refusals():
                return _reply(request, 200, await self._export(request))
        except RefusedError as refusal:
            response = _reply(request, refusal.reason.http_status, refusal.status())
            if refusal.reason.is_retried:
                response.headers["Retry-After"] = str(math.ceil(refusal.retry_after))
            elif refusal.reason is Reason.UNAUTHENTICATED:
                response.headers["WWW-Authenticate"] = "Bearer"
            elif refusal.reason is Reason.WRONG_METHOD:
                response.headers["Allow"] = "POST"
            return response

    async def _export(self, request: web.BaseRequest) -> Message:
        caller = self._callers.identify(request.headers, _certificate_names(request))
        signal, content_type, compressed = _signal(request), request.content_type, _is_compressed(request)
        with self._handler.admit(caller.tenant, requests=0) as reserve:  # An upload holds no thread, only its bytes.
            body = await self._read(request, reserve)

            def export() -> Message:
                plain = bodies.inflate(body, self._limit, reserve) if compressed and body else body
                return self._handler.export(bodies.Body(signal, plain, content_type), caller)

            with self._handler.admit(caller.tenant):
                return await self._loop.run_in_executor(self._threads, export)

    async def _read(self, request: web.BaseRequest, reserve: Reserve) -> bytes:
        if (request.content_length or 0) > self._limit:
            raise too_large(self._limit)
        body = io.BytesIO()
        try:
            async with asyncio.timeout(READ_SECONDS), asyncio.timeout(MAX_PAUSE_SECONDS) as pause:
                if request.headers.get("Expect", "").lower() == "100-continue":
                    await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
                    request.writer.output_size = 0
                async for piece in request.content.iter_any():
                    if body.tell() + len(piece) > self._limit:
                        raise too_large(self._limit)
                    reserve(len(piece))
                    body.write(piece)
                    pause.reschedule(self._loop.time() + MAX_PAUSE_SECONDS)
        except (OSError, HttpProcessingError, web.RequestPayloadError):
            raise RefusedError(Reason.INCOMPLETE, "the request broke off, or took too long to arrive") from None
        return body.getvalue()


def _signal(request: web.BaseRequest) -> Signal:
    if request.path not in _SIGNALS:
        raise RefusedError(Reason.UNKNOWN_PATH, "send spans to /v1/traces and log records to /v1/logs")
    if request.method != "POST":
        raise RefusedError(Reason.WRONG_METHOD, "use POST")
    if request.content_type not in (PROTOBUF, JSON):
        raise RefusedError(Reason.UNSUPPORTED, f"set Content-Type to {PROTOBUF} or {JSON}")
    return _SIGNALS[request.path]


def _is_compressed(request: web.BaseRequest) -> bool:
    encoding = request.headers.get("Content-Encoding", "").strip().lower()
    if encoding not in _PLAIN + _COMPRESSED:
        raise RefusedError(Reason.UNSUPPORTED, "set the exporter's compression to gzip or none")
    return encoding in _COMPRESSED


def _certificate_names(request: web.BaseRequest) -> list[str]:
    certificate = request.get_extra_info("peercert") or {}
    common = [value for part in certificate.get("subject", ()) for key, value in part if key == "commonName"]
    return [value for _, value in certificate.get("subjectAltName", ())] + common


def _reply(request: web.BaseRequest, status: int, message: Message) -> web.Response:
    if request.content_type == PROTOBUF:
        return web.Response(status=status, body=message.SerializeToString(), content_type=PROTOBUF)
    return web.Response(status=status, body=otlp_json.dump(message), content_type=JSON)


def _context(tls: ServerTls) -> ssl.SSLContext:
    watched = watch_tls(tls, lambda context: context)

    def use_the_newest(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, _: object) -> None:
        connection.context = watched.get()

    first = watched.get()
    first.sni_callback = use_the_newest  # Called in every handshake, with or without a server name.
    return first
