"""What the gRPC and HTTP senders share."""

from abc import ABC, abstractmethod

from google.protobuf.message import DecodeError

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.components import is_loopback
from otlp_detector.config.transport import Exporter
from otlp_detector.errors import UnavailableError
from otlp_detector.otlp.credentials import watch_tokens
from otlp_detector.otlp.signals import Signal

MAX_RESPONSE_BYTES = 4 * 2**20
_DEFAULT_DELAY, MAX_DELAY = 1.0, 300.0


class Sender(ABC):
    """A connection to one OTLP destination."""

    def __init__(self, name: str, settings: Exporter, bearer: BearerTokenAuth | None, signal: Signal) -> None:
        self.name = name
        self._signal, self._timeout, self._compression = signal, settings.timeout, settings.compression
        self._fixed_headers = {key: value.get_secret_value() for key, value in settings.headers.items()}
        self._bearer = (bearer, watch_tokens(bearer)) if bearer else None

    @abstractmethod
    def send(self, payload: bytes) -> int:
        """Makes one attempt, and returns how many records a partial success rejected.

        Raises `InputError` if the payload is refused for good, and otherwise `UnavailableError`. Unlike a Collector,
        we also retry what a change of settings would fix, such as a wrong token: findings must not be lost to it.
        """

    @abstractmethod
    def close(self) -> None: ...

    def _compresses_for(self, host: str) -> bool:
        return self._compression == "gzip" or (self._compression == "auto" and not is_loopback(host))

    def _headers(self) -> dict[str, str]:
        if not self._bearer:
            return self._fixed_headers
        bearer, tokens = self._bearer
        if not (current := tokens.get()):
            raise self._unavailable(f"{bearer.filename} holds no token")
        return self._fixed_headers | {bearer.header: f"{bearer.scheme} {current[0]}".strip()}

    def _rejected(self, response: bytes) -> int:
        try:
            return max(
                0, int(getattr(self._signal.response.FromString(response).partial_success, self._signal.rejected))
            )
        except DecodeError:
            return 0  # The status has already said that the request was taken.

    def _unavailable(self, cause: str, delay: float | None = None) -> UnavailableError:
        retry_after = min(delay, MAX_DELAY) if delay and delay > 0 else _DEFAULT_DELAY
        return UnavailableError(f"exporter {self.name}: {cause}", retry_after)
