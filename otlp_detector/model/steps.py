"""What rules see: each thing that happened in a session, once and in order."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

from msgspec import Struct

from otlp_detector.model.events import Event, EventKind


class StepKind(StrEnum):
    """The kinds of things that happen in a session."""

    SYSTEM = "system"  # System instructions, when first seen and whenever the same agent's change.
    REQUEST = "request"  # A user's turn.
    DELEGATION = "delegation"  # One agent's prompt to another. It has no authority of its own.
    REPLY = "reply"  # Visible model text. When it stands beside calls, it comes before them.
    CALL = "call"  # A distinct tool call, at its first report, whether proposed or executed.
    EXECUTION = "execution"  # The span that ran a call. It has text only if the call's was missing or differs.
    RESULT = "result"  # Untrusted text: a tool result, a retrieved document or a memory.
    USAGE = "usage"  # One model call; see `event.input_tokens`.
    EVIDENCE = "evidence"  # A forensic event or an outside observation; see `event.facts`.
    DEFINITION = "definition"  # Untrusted text: a tool's description and schema. Once for each text.
    CONTEXT = "context"  # Text that a harness put in the user's role, such as a rules file. `tool` is its tag.
    APPROVAL = "approval"  # A person approved `call` at a prompt.
    REFUSAL = "refusal"  # A person refused `call` at a prompt.


class Step(Struct, eq=False, gc=False):
    """One thing that happened, however many events report it."""

    kind: StepKind
    event: Event  # The first report of it.
    index: int = 0  # Tells apart the steps of one kind that one event reports.
    text: str | None = None  # None when content is off. A call's arguments are JSON with sorted keys.
    tool: str = ""
    call: Step | None = None  # For an execution, a result, or a forensic event of a call: the call.
    ran_in: Event | None = None  # For a call: the span that executed it, once that has come.
    failed: bool = False
    call_id: str = ""  # For a call: its id in the first report, if it has one.
    action: int | None = None  # For a tool span or a forensic event: a number that those of one action share.
    proposal: Step | None = None  # For a call that only its span shows: the proposal with its id and another tool.
    changed: bool = False  # For a definition: it contradicts the last one of its tool, and does not only add to it.
    scores: dict[str, float | str] | None = None  # What was measured. It is stored in clear, and no rule reads it.

    @property
    def facts(self) -> dict[str, Any]:
        """What its event says besides text. `dialects/forensic.py` lists the facts of each forensic event."""
        return self.event.facts or {}

    @property
    def forensic_type(self) -> str:
        """Of a forensic event or an outside observation, and otherwise empty. A span cannot pose as either."""
        logged = self.kind is StepKind.EVIDENCE and self.event.kind is EventKind.EVIDENCE
        return self.facts.get("type", "") if logged else ""

    def note(self, **scores: float | str) -> None:
        """Keep measurements with this step's result."""
        self.scores = {**self.scores, **scores} if self.scores else scores
