"""One session laid out: its turns and calls in order, each finding beside its action, and who obeyed what."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any

from msgspec import Struct, field

from otlp_detector.model.state import Result, StepId
from otlp_detector.model.steps import StepKind
from otlp_detector.report.excerpts import Piece, excerpt
from otlp_detector.report.model import Finding, Lookups, Session
from otlp_detector.report.wording import LABELS, instant

LANES = 3
_UNFOLDED = 200  # A longer timeline keeps its ends, and the steps around its findings.
_AROUND = 5
_CONTENT, _CITED_CONTENT = 2_000, 50_000  # Characters.
_QUOTED = 600
_MAX_PARALLEL = 64
_ACTIONS = (StepKind.CALL, StepKind.EXECUTION, StepKind.REPLY)
_LABELS = LABELS["steps"] | LABELS["routine_records"] | LABELS["notable_records"]


class Row(Struct, eq=False):
    """A step. A call's row also stands for the span that ran it."""

    step: Result
    span: bytes  # The one that people look for.
    text: str | None  # Credentials are still in it: show only its `pieces`.
    failed: bool
    scores: dict[str, Any]
    number: int = 0
    turn: int = 0
    findings: list[Finding] = field(default_factory=list)
    cited: bool = False  # A finding names it as evidence.
    obeys: list["Row"] = field(default_factory=list)  # The results whose instructions it followed.
    role: str = ""
    passages: list[tuple[int, int]] = field(default_factory=list)  # The instructions in its text that were obeyed.
    arrows: dict[int, str] = field(default_factory=dict)  # By lane: the piece of an arrow that passes this row.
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
        return self.step.kind in (StepKind.USAGE, StepKind.EVIDENCE) and self.record not in LABELS["notable_records"]

    @property
    def title(self) -> str:
        return f"{self.label} {self.step.tool}".rstrip()

    @property
    def has_finding(self) -> bool:
        return bool(self.findings or self.cited)

    @property
    def colour(self) -> str:
        """The severity that colours it."""
        return self.findings[0].severity.name if self.findings else "ERROR" if self.role else "INFO"

    @property
    def role_in_finding(self) -> str:
        return "Action" if self.step.kind in _ACTIONS else "Found at"

    @property
    def has_alert(self) -> bool:
        return any(finding.is_alert for finding in self.findings)

    def pieces(self, context: int = _CITED_CONTENT // 2) -> list[Piece]:
        """Its text: `context` characters on each side of an obeyed instruction, or else its start."""
        return excerpt(self.text or "", self.passages, context, _CITED_CONTENT if self.has_finding else _CONTENT)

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


class SessionView:
    """A session's steps as rows, with its findings."""

    def __init__(
        self,
        session: Session,
        steps: list[Result],
        findings: list[Finding],
        lookups: Lookups,
        texts: Sequence[str | None] = (),
    ) -> None:
        self.session, self.findings, self._lookups = session, findings, lookups
        self.traces = [trace.hex() for trace in dict.fromkeys(step.trace for step in steps) if trace]
        first = session.row.state.first
        self.trace_url = lookups.trace_url(first.trace.hex(), first.span.hex(), session.row.tenant)
        self.action: dict[str, Row] = {}  # By finding id, like the evidence.
        self.evidence: dict[str, list[Row]] = {}
        self.rows: list[Row] = []
        self._by_step: dict[StepId | None, Row] = {}
        self._not_run: dict[str, deque[Row]] = defaultdict(deque)  # Calls by tool, for format 0005.
        for step, text in zip(steps, texts if len(texts) == len(steps) else [None] * len(steps), strict=True):
            self._add(step, text)
        for finding in findings:
            self._place(finding)
        self.rows = [row for row in self.rows if row.has_finding or not row.is_routine]
        self.turns = 0
        for number, row in enumerate(self.rows, 1):
            self.turns += row.step.kind == StepKind.REQUEST
            row.number, row.turn = number, self.turns
        self.shown = self._folded()
        self._draw_arrows()
        self.has_arrows = any(row.arrows for row in self.shown)

    def url_of(self, row: Row) -> str:
        return self._lookups.trace_url(row.step.trace.hex(), row.span.hex(), self.session.row.tenant)

    def quote(self, finding: Finding) -> str:
        """The instruction that was obeyed, if content is shown."""
        if not (finding.passage and (source := self._source(finding)) and source.text):
            return ""
        pieces = excerpt(source.text, [finding.passage], 0, 0)
        text = "".join(piece.text for piece in pieces if piece.kind == "marked")
        return text if len(text) <= _QUOTED else f"{text[:_QUOTED]}..."

    def as_json(self) -> dict[str, Any]:
        findings, steps = [finding.as_json() for finding in self.findings], [row.as_json() for row in self.rows]
        return self.session.as_json() | {"trace_url": self.trace_url, "findings": findings, "steps": steps}

    def _add(self, step: Result, text: str | None) -> None:
        if (row := self._call_of(step)) and text is None:
            row.span, row.failed, row.scores = step.span, step.failed, row.scores | (step.scores or {})
        else:
            row = Row(step, step.span, text, step.failed, step.scores or {})
            self.rows.append(row)
        self._by_step[step.id] = row
        if step.kind == StepKind.CALL:
            self._not_run[step.tool].append(row)

    def _call_of(self, step: Result) -> Row | None:
        """Format 0005 did not store which call an execution ran. The first with its tool and its scores is taken."""
        if step.call or step.kind != StepKind.EXECUTION or not (calls := self._not_run[step.tool]):
            return self._by_step.get(step.call)
        scores = (step.scores or {}).items()
        row = next((call for call in islice(calls, _MAX_PARALLEL) if scores <= call.scores.items()), calls[0])
        calls.remove(row)
        return row

    def _place(self, finding: Finding) -> None:
        action, *evidence = [self._by_step.get(step) for step in finding.steps or [None]]
        self.evidence[finding.id] = list(dict.fromkeys(filter(None, evidence)))
        for row in self.evidence[finding.id]:
            row.cited = True
        if (source := self._source(finding)) and finding.passage:
            source.passages.append(finding.passage)
        if action:
            self.action[finding.id] = action
            action.findings.append(finding)
            if source and source not in action.obeys:
                action.obeys.append(source)
                action.role, source.role = "obeyed it", "carried an instruction"

    def _source(self, finding: Finding) -> Row | None:
        return self._by_step.get(finding.steps[1]) if finding.has_source and len(finding.steps) > 1 else None

    def _folded(self) -> list[Row]:
        if len(self.rows) <= _UNFOLDED:
            return self.rows
        anchors = [1, len(self.rows), *(row.number for row in self.rows if row.has_finding)]
        kept = {number for anchor in anchors for number in range(anchor - _AROUND, anchor + _AROUND + 1)}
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
            if (lane := next((lane for lane in range(LANES) if lane not in source.arrows), None)) is not None:
                *others, last = followers[source]
                for row in self.shown[places[source] + 1 : places[last]]:
                    row.arrows[lane] = "past"
                for row in others:
                    row.arrows[lane] = "fork"
                source.arrows[lane], last.arrows[lane] = "from", "to"
