"""One session laid out: its turns and calls in order, each finding beside its cause, and who obeyed what."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

from msgspec import Struct, field

from otlp_detector.model.state import Result
from otlp_detector.model.steps import StepKind
from otlp_detector.report.model import Finding, Session, about
from otlp_detector.report.wording import instant

INJECTION = "injected_instruction_followed"
LANES = 3
_UNFOLDED = 200  # A longer timeline keeps its ends, and the steps around its findings.
_AROUND = 5
_MOST_PARALLEL = 64
_COMPARISONS = 20_000  # Past this many, a finding whose span could mean very many steps is shown without one.
_CONTENT, _TELLING_CONTENT = 2_000, 50_000  # Characters.
_LABELS = {
    "system": "System instructions",
    "delegation": "Prompt from another agent",
    "reply": "Reply",
    "call": "Call",
    "execution": "Ran",
    "result": "Result of",
    "usage": "Model call",
    "evidence": "Evidence record",
}
_ROUTINE_RECORDS = {  # Forensic events that are listed only when a finding points to them.
    "goal_accepted": "Goal accepted",
    "action_proposed": "Proposal logged",
    "policy_verdict": "Allowed by policy",
    "tool_result": "Result logged",
    "goal_complete": "Goal complete",
}
_NOTABLE_RECORDS = {
    "session_start": "Launched",
    "policy_verdict_refused": "Denied by policy",
    "human_decision": "Approved by a person",
    "human_decision_refused": "Rejected by a person",
    "retrieval": "Retrieval logged",
    "retrieval_refused": "Retrieval denied by policy",
    "memory_read": "Memory read",
    "memory_write": "Memory written",
}
_LABELS |= _ROUTINE_RECORDS | _NOTABLE_RECORDS


class Row(Struct, eq=False):
    """A step. A call's row also stands for the span that ran it."""

    step: Result
    span: bytes  # The one that people look for.
    text: str | None
    failed: bool
    scores: dict[str, Any]
    number: int = 0
    turn: int = 0
    findings: list[Finding] = field(default_factory=list)
    cited: bool = False  # A finding names it as evidence.
    obeys: list["Row"] = field(default_factory=list)  # Several, if one span reported results that look alike.
    role: str = ""
    rails: dict[int, str] = field(default_factory=dict)  # By lane: the piece of an arrow that passes this row.
    skipped: int = 0  # How many rows just before it are left out.

    @property
    def label(self) -> str:
        if self.step.kind == StepKind.REQUEST:
            return f"Turn {self.turn}"
        if self.step.kind == StepKind.RESULT and not self.step.tool:
            return "Retrieved text"
        return _LABELS.get(self.record) or _LABELS.get(self.step.kind, self.step.kind)

    @property
    def record(self) -> str:
        """Its type, if it is a forensic event."""
        return str(self.scores.get("record", ""))

    @property
    def is_routine(self) -> bool:
        return self.step.kind in (StepKind.USAGE, StepKind.EVIDENCE) and self.record not in _NOTABLE_RECORDS

    @property
    def title(self) -> str:
        return f"{self.label} {self.step.tool}".rstrip()

    @property
    def is_telling(self) -> bool:
        return bool(self.findings or self.cited)

    @property
    def tone(self) -> str:
        """The severity that colours it."""
        return self.findings[0].severity.name if self.findings else "ERROR" if self.role else "INFO"

    @property
    def content(self) -> str:
        text, longest = self.text or "", _TELLING_CONTENT if self.is_telling else _CONTENT
        return text if len(text) <= longest else f"{text[:longest]}\n[{len(text) - longest:,} more characters]"

    @property
    def measures(self) -> list[str]:
        """Its scores in words, but for those that say nothing is amiss."""
        scores = self.scores
        words = [f"{name} {scores[name]:.2f}" for name in ("drift", "alignment") if name in scores]
        words += [f"reads {scores['resource']}"] if "resource" in scores else []
        words += [
            f"{name} not approved" for name in ("tool", "destination") if scores.get(f"{name}_scope") == "outside"
        ]
        words += [f"approval {scores['approval']}"] if "approval" in scores else []
        return words + ["failed"] * self.failed

    def as_json(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "turn": self.turn,
            "kind": self.step.kind,
            "tool": self.step.tool,
            "time": instant(self.step.time).isoformat(),
            "trace_id": self.step.trace.hex(),
            "span_id": self.span.hex(),
            "failed": self.failed,
            "scores": self.scores,
            "findings": [finding.id for finding in self.findings],
            "obeys": [source.number for source in self.obeys],
        }


class Story:
    def __init__(
        self, session: Session, steps: list[Result], findings: list[Finding], texts: Sequence[str | None] = ()
    ) -> None:
        self.session, self.findings = session, findings
        self.cause: dict[str, Row] = {}  # By finding id, like the evidence.
        self.evidence: dict[str, list[Row]] = {}
        self._by_span: dict[tuple[str, str], list[Row]] = defaultdict(list)
        self._parallel: dict[tuple[str, bytes], list[Row]] = defaultdict(list)  # Calls by tool and reporting event.
        self._comparisons = 0
        rows = list(self._rows(steps, texts if len(texts) == len(steps) else [None] * len(steps)))
        for finding in findings:
            self._place(finding)
        self.rows = [row for row in rows if row.is_telling or not row.is_routine]
        self.turns = 0
        for number, row in enumerate(self.rows, 1):
            self.turns += row.step.kind == StepKind.REQUEST
            row.number, row.turn = number, self.turns
        self.shown = self._folded()
        self._draw_arrows()
        self.has_arrows = any(row.rails for row in self.shown)

    def as_json(self) -> dict[str, Any]:
        findings, steps = [finding.as_json() for finding in self.findings], [row.as_json() for row in self.rows]
        return self.session.as_json() | {"findings": findings, "steps": steps}

    def _rows(self, steps: list[Result], texts: Sequence[str | None]) -> Iterator[Row]:
        waiting: dict[str, deque[Row]] = defaultdict(deque)  # By tool: the latest event's calls that have not run.
        for step, text in zip(steps, texts, strict=True):
            calls = waiting[step.tool]
            if step.kind == StepKind.EXECUTION and calls and text is None:
                scores = (step.scores or {}).items()
                row = next((call for call in islice(calls, _MOST_PARALLEL) if scores <= call.scores.items()), calls[0])
                calls.remove(row)
                row.span, row.failed = step.span, step.failed
                row.scores = row.scores | (step.scores or {})
            else:
                row = Row(step, step.span, text, step.failed, step.scores or {})
                if step.kind == StepKind.CALL:
                    if (step.tool, step.digest) not in self._parallel:
                        calls.clear()
                    calls.append(row)
                    self._parallel[step.tool, step.digest].append(row)
                yield row
            if self.findings and row not in (same := self._by_span[step.trace.hex(), step.span.hex()])[-1:]:
                same.append(row)

    def _place(self, finding: Finding) -> None:
        """Records name spans, and one span can report several steps."""
        watched, named = about(finding.rule).watches, self._by_span[finding.trace, finding.span]

        def fit(row: Row) -> tuple[Any, ...]:
            return (
                row.step.tool == finding.tool,
                row.step.kind in watched,
                sum(finding.attributes.get(f"aidefend.{name}") == score for name, score in row.scores.items()),
                row.scores.get("destination_scope") == "outside" and "aidefend.destination" in finding.attributes,
                row.step.kind == StepKind.CALL,
                row in named,
                all(other.rule != finding.rule for other in row.findings),
            )

        # Results do not say which of several parallel calls a span ran, so `_rows` may have guessed wrongly.
        guessed = next((row for row in named if row.step.kind == StepKind.CALL and row.span != row.step.span), None)
        others = self._parallel[guessed.step.tool, guessed.step.digest] if guessed else []
        self._comparisons += len(named) + len(others)
        if self._comparisons > _COMPARISONS and len(named) + len(others) > _MOST_PARALLEL:
            return
        # Forensic events share a span or have none, so only the digest tells them apart.
        logged = [row for row in named if row.step.digest.hex() == finding.text("aidefend.source.digest")]
        named = logged if any(row.record for row in logged) else named
        if cause := max([*named, *others], key=fit, default=None):
            if guessed and cause in others:
                self._swap_spans(guessed, cause)
            self.cause[finding.id] = cause
            cause.findings.append(finding)
        cited = [_cited(finding, self._by_span[span], watched) for span in finding.evidence]
        self.evidence[finding.id] = list(dict.fromkeys(row for rows in cited for row in rows))
        for row in self.evidence[finding.id]:
            row.cited = True
        if cause and cited and finding.rule == INJECTION:
            cause.obeys += [source for source in cited[0] if source not in cause.obeys]
            cause.role = "obeyed it"
            for source in cited[0]:
                source.role = "carried an instruction" if len(cited[0]) == 1 else "may have carried the instruction"

    def _swap_spans(self, one: Row, other: Row) -> None:
        for row, successor in ((one, other), (other, one)):
            if row.span != row.step.span:
                named = self._by_span[row.step.trace.hex(), row.span.hex()]
                named[:] = [successor if each is row else each for each in named]
        one.span, one.failed, other.span, other.failed = other.span, other.failed, one.span, one.failed

    def _folded(self) -> list[Row]:
        if len(self.rows) <= _UNFOLDED:
            return self.rows
        marks = [1, len(self.rows), *(row.number for row in self.rows if row.is_telling)]
        kept = {number for mark in marks for number in range(mark - _AROUND, mark + _AROUND + 1)}
        shown = [row for row in self.rows if row.number in kept]
        for before, row in pairwise(shown):
            row.skipped = row.number - before.number - 1
        return shown

    def _draw_arrows(self) -> None:
        """Each source gets a lane from itself down to the last step that obeyed it, while lanes last."""
        followers: dict[Row, list[Row]] = defaultdict(list)
        for row in self.shown:
            for source in row.obeys:
                if source.number < row.number:
                    followers[source].append(row)
        places = {row: place for place, row in enumerate(self.shown)} if followers else {}
        for source in sorted(followers, key=places.__getitem__):
            if (lane := next((lane for lane in range(LANES) if lane not in source.rails), None)) is not None:
                *others, last = followers[source]
                for row in self.shown[places[source] + 1 : places[last]]:
                    row.rails[lane] = "past"
                for row in others:
                    row.rails[lane] = "fork"
                source.rails[lane], last.rails[lane] = "from", "to"


def _cited(finding: Finding, rows: list[Row], watched: Sequence[str]) -> list[Row]:
    if finding.rule == INJECTION:
        results = [row for row in rows if row.step.kind == StepKind.RESULT]
        tools = finding.attributes.get("aidefend.evidence.tools")
        return [row for row in results if isinstance(tools, list) and tools[:1] == [row.step.tool]] or results
    if sum(bool(row.record) for row in rows) > 1:  # Many forensic events have this span, and a guess would mislead.
        reads = finding.attributes.get("aidefend.resources")
        calls = (row for row in rows if row.step.kind == StepKind.CALL)
        return [row for row in calls if isinstance(reads, list) and row.scores.get("resource") in reads][-1:]
    return [row for row in rows if row.step.kind in watched][:1] or rows[:1]
