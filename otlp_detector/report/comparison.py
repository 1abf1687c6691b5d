"""Which alerts come and go when the same files are scanned under another configuration."""

from collections.abc import Sequence
from typing import Any

from otlp_detector.report.model import Finding
from otlp_detector.report.screen import Screen
from otlp_detector.report.terminal import list_findings
from otlp_detector.report.wording import counted


class Comparison:
    """An alert's id comes from its rule and its cause, so it is the same under both configurations."""

    def __init__(self, before: Sequence[Finding], after: Sequence[Finding]) -> None:
        old, new = {alert.id: alert.severity for alert in before}, {alert.id for alert in after}
        self.added = [alert for alert in after if alert.id not in old]
        self.removed = [alert for alert in before if alert.id not in new]
        self.changed = [alert for alert in after if old.get(alert.id, alert.severity) != alert.severity]
        self.unchanged = len(after) - len(self.added) - len(self.changed)

    def as_json(self) -> dict[str, Any]:
        lists = {"added": self.added, "removed": self.removed, "changed_severity": self.changed}
        return {name: [alert.as_json() for alert in alerts] for name, alerts in lists.items()} | {
            "unchanged": self.unchanged
        }

    def show(self, screen: Screen, limit: int) -> None:
        summary = f"adds {counted(len(self.added), 'alert')}, removes {len(self.removed):,}"
        screen.line((f"The new configuration {summary} and keeps {len(self.changed) + self.unchanged:,}.", "bold"))
        for title, alerts in (("Added", self.added), ("Removed", self.removed), ("Changed severity", self.changed)):
            if alerts:
                screen.heading(title)
                list_findings(screen, alerts[:limit])
            if rest := alerts[limit:]:
                screen.line(f"And {len(rest):,} more: raise --limit, or use --format json.")
