"""Liveness and readiness over HTTP. The gRPC health service is part of the gRPC receiver."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from otlp_detector.config.model import Config
from otlp_detector.config.transport import HealthCheck

if TYPE_CHECKING:
    from otlp_detector.telemetry.pages import Pages


class Health:
    def __init__(self, config: Config, ready: Callable[[], bool]) -> None:
        self._checks, self._ready = config.extensions.of(HealthCheck), ready
        self._servers: list[Pages] = []
        self.endpoint: str | None = None

    def start(self) -> None:
        for check in self._checks.values():
            from otlp_detector.telemetry.pages import Pages

            self._servers.append(Pages(check.endpoint, {check.path: self._liveness, "/ready": self._readiness}))
            self.endpoint = self._servers[0].endpoint

    def stop(self) -> None:
        while self._servers:
            self._servers.pop().close()

    def _liveness(self) -> tuple[int, str, bytes]:
        return 200, "text/plain", b"alive\n"

    def _readiness(self) -> tuple[int, str, bytes]:
        return (200, "text/plain", b"ready\n") if self._ready() else (503, "text/plain", b"not ready\n")
