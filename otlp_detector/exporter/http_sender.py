"""OTLP/HTTP out, as protobuf or JSON, and alerts to Alertmanager."""

import gzip
import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from google.protobuf import json_format

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.components import is_loopback
from otlp_detector.config.transport import AlertmanagerExporter, HttpExporter
from otlp_detector.errors import InputError
from otlp_detector.exporter.base import MAX_RESPONSE_BYTES, Sender
from otlp_detector.otlp import otlp_json
from otlp_detector.otlp.credentials import watch_tls
from otlp_detector.otlp.signals import JSON, LOGS, PROTOBUF, TRACES, Signal

_ALERTS_PATH = "/api/v2/alerts"
_FINAL = {400, 409, 413, 422, 500}  # 500 is a Collector's answer when its own pipeline refuses data for good.


class HttpSender(Sender):
    """Sends over HTTP."""

    def __init__(self, name: str, settings: HttpExporter, bearer: BearerTokenAuth | None, signal: Signal) -> None:
        super().__init__(name, settings, bearer, signal)
        whole_url = settings.traces_endpoint if signal is TRACES else settings.logs_endpoint
        self._url = whole_url or f"{(settings.endpoint or '').rstrip('/')}{signal.path}"
        self._host = urlsplit(self._url).netloc  # Messages leave out the path and query, which may hold a key.
        self._compress = self._compresses_for(urlsplit(self._url).hostname or "")
        self._content_type = JSON if settings.encoding == "json" else PROTOBUF
        self._server_name = settings.tls.server_name_override
        self._pools = watch_tls(settings.tls, self._pool)

    def send(self, payload: bytes) -> int:
        if self._content_type == JSON:
            payload = otlp_json.dump(self._signal.request.FromString(payload))
        response, body = self._post(payload)
        content_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
        if 200 <= response.status < 300:
            if content_type == "text/html" and body:  # A login page, say.
                raise self._unavailable(f"{self._host} answered with a web page; check the endpoint")
            return self._rejected(self._from_json(body) if content_type == JSON else body)
        # Go and nginx answer plain HTTP on a TLS port with 400.
        if response.status in _FINAL and b"HTTPS" not in body:
            raise InputError(f"exporter {self.name}: {self._host} refused the request with {response.status}")
        raise self._unavailable(f"{self._host} gave {response.status}", _retry_delay(response))

    def close(self) -> None:
        self._pools.get().clear()

    def _post(self, payload: bytes) -> tuple[urllib3.BaseHTTPResponse, bytes]:
        headers = {"user-agent": "otlp-detector", **self._headers(), "content-type": self._content_type}
        if self._compress:
            payload, headers["content-encoding"] = gzip.compress(payload, 1), "gzip"
        try:
            # A redirect is not followed, as it would take our token elsewhere.
            response = self._pools.get().request(
                "POST", self._url, body=payload, headers=headers, redirect=False, preload_content=False
            )
            body = response.read(MAX_RESPONSE_BYTES)
        except urllib3.exceptions.HTTPError as error:
            cause = error.__cause__ or error.__context__
            why = cause.strerror if isinstance(cause, OSError) and cause.strerror else type(error).__name__
            raise self._unavailable(f"cannot reach {self._host} ({why})") from None
        if len(body) == MAX_RESPONSE_BYTES:
            response.close()
        response.release_conn()
        return response, body

    def _from_json(self, body: bytes) -> bytes:
        try:
            return json_format.Parse(body, self._signal.response(), ignore_unknown_fields=True).SerializeToString()
        except (json_format.ParseError, UnicodeError):
            return b""

    def _pool(self, context: ssl.SSLContext) -> urllib3.PoolManager:
        url = urlsplit(self._url)
        host = url.hostname or ""
        proxy = None if is_loopback(host) or proxy_bypass(host) else getproxies().get(url.scheme)
        pool = urllib3.ProxyManager(proxy if "://" in proxy else f"http://{proxy}") if proxy else urllib3.PoolManager()
        pool.connection_pool_kw |= {"retries": False, "timeout": urllib3.Timeout(total=self._timeout)}
        if url.scheme == "https":
            pool.connection_pool_kw |= {
                "ssl_context": context,
                "cert_reqs": context.verify_mode,
                "server_hostname": self._server_name,
            }
        return pool


class AlertmanagerSender(HttpSender):
    """Posts JSON alerts to Alertmanager's API."""

    def __init__(self, name: str, settings: AlertmanagerExporter, bearer: BearerTokenAuth | None) -> None:
        url = f"{settings.endpoint.rstrip('/').removesuffix(_ALERTS_PATH)}{_ALERTS_PATH}"
        super().__init__(
            name, HttpExporter.model_construct(**dict(settings), logs_endpoint=url, encoding="json"), bearer, LOGS
        )

    def send(self, payload: bytes) -> int:
        response, body = self._post(payload)
        if response.status in (400, 422) and b"HTTPS" not in body:
            raise InputError(f"exporter {self.name}: {self._host} refused the alerts with {response.status}")
        if response.status != 200 or body.lstrip().startswith(b"<"):  # A login page is no success either.
            raise self._unavailable(f"{self._host} gave {response.status}, and took no alerts", _retry_delay(response))
        return 0


def _retry_delay(response: urllib3.BaseHTTPResponse) -> float | None:
    try:
        return urllib3.Retry().get_retry_after(response)
    except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return None
