"""Tokens and certificates, read from the configuration and read again when their files change."""

import logging
import ssl
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import SecretStr

from otlp_detector.config.access import BearerTokenAuth, ClientTls, ServerTls, Tls
from otlp_detector.errors import ConfigError

T = TypeVar("T")

_TOKEN_CHECK_SECONDS = 1.0
_log = logging.getLogger(__name__)


class Watched(Generic[T]):
    """A value made from files. While they are unusable, as in the middle of a rotation, the last good one stands."""

    def __init__(self, paths: Iterable[Path | None], interval: float, load: Callable[[], T]) -> None:
        self._paths, self._interval, self._load = [path for path in paths if path], interval, load
        self._seen: list[bytes] | None = [*map(read, self._paths)]
        self._value, self._checked = load(), time.monotonic()

    def get(self) -> T:
        if self._paths and self._interval and time.monotonic() - self._checked >= self._interval:
            self._checked = time.monotonic()
            self._refresh()
        return self._value

    def _refresh(self) -> None:
        before, contents = self._seen, None
        try:
            contents = [*map(read, self._paths)]
            if contents != before:
                self._value = self._load()
                _log.info("reloaded credentials", extra={"file": self._paths[0]})
        except ConfigError as error:
            if contents != before:
                _log.warning("keeping the previous credentials: %s", error)
        self._seen = contents


def read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ConfigError(f"cannot read {path} ({error.strerror}); check the path") from None


def pem(path: Path | None, inline: SecretStr | None = None) -> bytes | None:
    return read(path) if path else inline.get_secret_value().encode() if inline else None


def watch_tokens(auth: BearerTokenAuth) -> Watched[list[str]]:
    def load() -> list[str]:
        if not auth.filename:
            return [token.get_secret_value() for token in ([auth.token] if auth.token else auth.tokens)]
        # As in the Collector, what follows a token on its line is a comment.
        lines = map(str.split, read(auth.filename).decode("utf-8-sig", "replace").splitlines())
        tokens = [words[0] for words in lines if words and not words[0].startswith("#")]
        if not all(token.isascii() and token.isprintable() for token in tokens):
            raise ConfigError(f"{auth.filename} holds a token that is not printable ASCII; save it as UTF-8")
        return tokens

    watched = Watched([auth.filename], _TOKEN_CHECK_SECONDS, load)
    if not watched.get():  # Emptied later, the file revokes every token.
        raise ConfigError(f"{auth.filename} holds no token; write one a line")
    return watched


def watch_tls(tls: ServerTls | ClientTls, build: Callable[[ssl.SSLContext], T]) -> Watched[T]:
    """gRPC takes the PEM text and not the context, but only making a context shows whether that text is usable."""
    authorities = tls.client_ca_file if isinstance(tls, ServerTls) else tls.ca_file
    return Watched([tls.cert_file, tls.key_file, authorities], tls.reload_interval, lambda: build(_context(tls)))


def _context(tls: ServerTls | ClientTls) -> ssl.SSLContext:
    if isinstance(tls, ServerTls):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # A resumed session would outlive the removal of its authority.
        context.options |= ssl.OP_NO_TICKET
        context.num_tickets = 0
        if tls.client_ca_file:
            context.verify_mode = ssl.CERT_REQUIRED
            _load_authorities(context, tls.client_ca_file, None)
    else:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if tls.insecure_skip_verify:
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        elif tls.ca_file or tls.ca_pem:
            _load_authorities(context, tls.ca_file, tls.ca_pem)
        else:
            context.load_default_certs()
    context.minimum_version = ssl.TLSVersion.TLSv1_3 if tls.min_version == "1.3" else ssl.TLSVersion.TLSv1_2
    if tls.has_certificate:
        _load_certificate(context, tls)
    return context


def _load_authorities(context: ssl.SSLContext, path: Path | None, inline: SecretStr | None) -> None:
    try:
        context.load_verify_locations(cadata=(pem(path, inline) or b"").decode("ascii", "ignore"))
    except (ssl.SSLError, ValueError):
        raise ConfigError(f"{path or 'ca_pem'} holds no certificate; give the authority's in PEM form") from None


def _load_certificate(context: ssl.SSLContext, tls: Tls) -> None:
    with ExitStack() as stack:

        def as_file(inline: SecretStr | None) -> str:
            """The ssl module reads only files. This one is private, and gone at once."""
            file = stack.enter_context(tempfile.NamedTemporaryFile(buffering=0))
            file.write(pem(None, inline) or b"")
            return file.name

        try:
            # The empty password keeps OpenSSL from asking for one on the terminal.
            context.load_cert_chain(tls.cert_file or as_file(tls.cert_pem), tls.key_file or as_file(tls.key_pem), "")
        except OSError:
            names = f"{tls.cert_file or 'cert_pem'} and {tls.key_file or 'key_pem'}"
            raise ConfigError(f"{names} are not a certificate and its unencrypted key, in PEM form") from None
