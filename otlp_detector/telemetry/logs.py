"""Structured logs on standard error. Fields are given as `extra`."""

import json
import logging
import os
import time
import traceback
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_FRAMES = 8
_QUIET_SECONDS = 60.0


def configure_logging(config: Config) -> None:
    """Call it before gRPC is first used."""
    settings = config.service.telemetry.logs
    level = logging.getLevelNamesMapping()[settings.level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=settings.encoding == "json"))
    # Libraries' logs quote URLs, headers and SQL parameters, so they stay off at every level.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("otlp_detector").setLevel(level)
    logging.captureWarnings(True)
    # gRPC's core would write a line of its own for every failed handshake.
    os.environ.setdefault("GRPC_VERBOSITY", "INFO" if level == logging.DEBUG else "NONE")


class RateLimitedLog:
    """Logs what may happen thousands of times: a line a minute for each key, with the count since the last."""

    def __init__(self, log: logging.Logger) -> None:
        self._log = log
        self._counts: Counter[str] = Counter()
        self._quiet_until: dict[str, float] = {}

    def warn(self, key: str, message: str, error: BaseException | None = None) -> None:
        self._counts[key] += 1
        if (now := time.monotonic()) >= self._quiet_until.get(key, now):
            self._quiet_until[key] = now + _QUIET_SECONDS
            self._log.warning("%s", message, exc_info=error, extra={"reason": key, "count": self._counts.pop(key, 1)})


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        level = "warn" if record.levelno == logging.WARNING else record.levelname.lower()
        fields = {key: value for key, value in vars(record).items() if key not in _BUILT_IN}
        if record.exc_info and record.exc_info[1]:
            fields |= _describe(record.exc_info[1])
        if self._as_json:
            line = {"ts": when, "level": level, "logger": record.name, "msg": record.getMessage()}
            return json.dumps(fields | line, default=str)
        message = "".join(
            character if character.isprintable() else repr(character)[1:-1] for character in record.getMessage()
        )
        return "\t".join([when, level, message, *([json.dumps(fields, default=str)] if fields else [])])


def _describe(error: BaseException) -> dict[str, object]:
    """Where an error arose. Only our own errors' text is known to hold no content or secret."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
    name = f"{type(error).__name__}: {error}" if isinstance(error, DetectorError) else type(error).__name__
    return {"error": name, "stack": [f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames]}
