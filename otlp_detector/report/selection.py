"""Which sessions and findings are wanted."""

import re
import time
from datetime import UTC, datetime

from msgspec import Struct

from otlp_detector.config.base import parse_duration
from otlp_detector.errors import InputError
from otlp_detector.model.findings import Severity
from otlp_detector.model.time import LAST_TIME
from otlp_detector.report.wording import when

_AGO = re.compile(r"(?:since)?(?:(\d{1,9})d)?(.*?)(?:ago)?")


class Selection(Struct, frozen=True):
    """The filters of a list or report. Times are event times. What is left out selects everything."""

    since: int = 0
    until: int = LAST_TIME
    tenant: str | None = None
    agent: str | None = None  # An agent's name or its service's.
    rules: tuple[str, ...] = ()
    severity: Severity | None = None  # The lowest.
    session: str | None = None  # The id of a session, a conversation, a trace or a finding.
    tool: str | None = None
    destination: str | None = None  # An address, a URL, a domain, or a masked form.
    user: str | None = None  # A user's id, or its digest.
    environment: str | None = None

    def in_words(self) -> str:
        filters = {
            "since": self.since and when(self.since),
            "until": self.until < LAST_TIME and when(self.until),
            "tenant": self.tenant,
            "agent": self.agent,
            "rule": " or ".join(self.rules),
            "severity from": self.severity and self.severity.name,
            "session": self.session,
            "tool": self.tool,
            "destination": self.destination and shown_destination(self.destination),
            "environment": self.environment,
            "for": self.user and "one user",
        }
        given = ", ".join(f"{name} {value}" for name, value in filters.items() if value)
        return f"The ledger: {given}" if given else "The whole ledger"


def shown_destination(text: str) -> str:
    """The form in which the ledger holds a destination, without the `*.` of a subdomain."""
    from otlp_detector.toolcalls.destinations import reported_destinations  # noqa: PLC0415 (slow to load)

    found = [] if "***" in text else reported_destinations(text.strip().lstrip("*.@"))
    return (found[0].shown if found else text.strip()).removeprefix("*.")


def parse_period(since: str | None, until: str | None) -> tuple[int, int]:
    first = 0 if since is None else parse_time(since)
    last = LAST_TIME if until is None else parse_time(until)
    if first > last:
        raise InputError(f"--since {since} is later than --until {until}")
    return first, last


def parse_time(text: str) -> int:
    """From a time ago, or from an ISO 8601 time, which is in UTC unless it says otherwise."""
    try:
        seconds = time.time() - _ago("".join(text.lower().split()))
    except ValueError:
        try:
            moment = datetime.fromisoformat(text.upper().strip().removesuffix("UTC").strip())
        except ValueError:
            raise InputError(f"{text!r} is not a time; write one such as 2h, 7d or 2027-01-15T08:00Z") from None
        seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return int(min(max(seconds, 0), LAST_TIME // 10**9) * 1e6 + 0.5) * 1000


def parse_future(text: str) -> int:
    """From a length of time, or from a time as `parse_time` takes it."""
    try:
        later = time.time_ns() + round(_ago("".join(text.lower().split())) * 1e9)
    except ValueError:
        later = parse_time(text)
    if later <= time.time_ns() or "ago" in text.lower():
        raise InputError(f"{text!r} is not in the future; write a time such as 12h, 30d or 2030-01-31")
    return min(later, LAST_TIME)


def _ago(text: str) -> float:
    days, rest = _AGO.fullmatch(text).groups()  # type: ignore[union-attr]
    return int(days or 0) * 86400 + (parse_duration(rest) if rest or not days else 0)
