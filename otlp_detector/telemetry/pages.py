"""A small HTTP server for probes and scrapes."""

import socket
import threading
from collections.abc import Callable, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from otlp_detector.otlp import sockets

Page = Callable[[], tuple[int, str, bytes]]
"""Gives a status, a content type and a body."""


class Pages:
    def __init__(self, endpoint: str, pages: Mapping[str, Page]) -> None:
        class Handler(BaseHTTPRequestHandler):
            timeout = 10

            def do_GET(self) -> None:
                page = pages.get(self.path.partition("?")[0])
                status, content_type, body = page() if page else (404, "text/plain", b"not found\n")
                self.send_response(status)
                self.send_header("Content-Type", content_type)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                if self.command == "GET":
                    self.wfile.write(body)

            do_HEAD = do_GET  # noqa: N815

            def log_message(self, format: str, *args: object) -> None:
                """Probes come every few seconds."""

        self._servers = [_Server(opened, Handler) for opened in sockets.listen(endpoint)]
        self.endpoint = sockets.address(self._servers[0].socket)
        for server in self._servers:
            threading.Thread(target=server.serve_forever, args=(0.2,), name="pages", daemon=True).start()

    def close(self) -> None:
        for server in self._servers:
            server.shutdown()
            server.server_close()


class _Server(ThreadingHTTPServer):
    def __init__(self, opened: socket.socket, handler: type[BaseHTTPRequestHandler]) -> None:
        super().__init__(opened.getsockname(), handler, bind_and_activate=False)
        self.socket.close()
        self.socket = opened

    def handle_error(self, request: object, client_address: object) -> None:
        """A caller that hangs up is no news, and a page that fails shows as a failed probe."""
