"""What people have decided about incidents, as rules and grouping need it."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

DecisionState = Literal["open", "acknowledged", "confirmed", "expected"]


class Decision(Struct, kw_only=True):
    """One signed triage decision. It applies to the steps from `since` to `until`."""

    incident: str
    revision: int
    state: DecisionState
    by: str
    reason: str
    since: int
    expires: int
    until: int  # When it expires, or a later decision replaced it.
    scopes: list[str]  # Each is a digest of an instruction or cause, with a rule, a kind of action and destinations.
    destinations: list[str]  # Keyed digests.
    digest: str  # Of the signed document.


class TenantDecisions:
    """One tenant's watch list and expected alerts. It grows while sessions are open."""

    def __init__(self) -> None:
        self.watch_list: dict[str, list[Decision]] = defaultdict(list)
        self._expected: dict[str, list[Decision]] = defaultdict(list)

    def add(self, decision: Decision) -> None:
        for destination in decision.destinations if decision.state == "confirmed" else ():
            self.watch_list[destination].append(decision)
        for scope in decision.scopes if decision.state == "expected" else ():
            self._expected[scope].append(decision)

    def watching(self, destination: str, time: int) -> Decision | None:
        return next((each for each in self.watch_list.get(destination, ()) if each.since <= time < each.until), None)

    def expecting(self, scope: str, time: int) -> Decision | None:
        return next((each for each in self._expected.get(scope, ()) if each.since <= time < each.until), None)
