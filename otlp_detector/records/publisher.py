"""A session's public account: what has been reported of it, and the signed, chained records that report the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Struct, field

from otlp_detector.evaluation.runner import exportable, record_id
from otlp_detector.evaluation.session import Assessment
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.record import COVERAGE, FINDING, RESULT, RETRACTED, SUMMARY, Record, Signed
from otlp_detector.model.state import Cause, Draft, Published, Results, SessionRow
from otlp_detector.model.stats import Metric
from otlp_detector.records.attributes import of_cause, of_gap, of_owner
from otlp_detector.trust.chain import RESULTS, Entry, link
from otlp_detector.trust.records import Signer


class Output(Struct):
    """What one batch of sessions adds to the ledger, and to the metrics."""

    signer: Signer
    now: int  # Zero in a scan, whose records bear their cause's time.
    every_result: bool
    offline: bool = False  # A scan: there is no clock, and no more input will come.
    entries: list[Entry] = field(default_factory=list)
    records: list[Signed] = field(default_factory=list)
    counts: defaultdict[Metric, float] = field(default_factory=lambda: defaultdict(float))

    def count(self, name: str, amount: float = 1, **labels: str) -> None:
        self.counts[name, tuple(labels.items())] += amount


class RecordPublisher:
    def __init__(self, row: SessionRow, output: Output) -> None:
        self._row, self._state, self._output = row, row.state, output

    def update(self, verdict: Assessment, young: Mapping[tuple[bytes, bytes], int]) -> None:
        """Report what has changed. `young` says until when the findings of a recent event must wait."""
        state, evaluation, closing = self._state, verdict.evaluation, verdict.closing
        if verdict.results:
            self._add_results(verdict.results)
        self._withdraw(state.published.keys() - evaluation.fired.findings.keys() - closing.findings.keys())
        state.held, state.held_until, state.closing = [], 0, []
        for fired in (evaluation.fired, closing):
            news, fired.unreported = fired.unreported, []
            for id in news:
                (rule, finding), known = fired.findings[id], state.published.get(id)
                if known and (known.final or known.severity == evaluation.severity(rule, finding)):
                    continue
                draft = evaluation.draft(id, rule, finding)
                if fired is closing:
                    state.closing.append(draft)
                elif until := young.get((finding.step.event.trace, finding.step.event.id)):
                    state.held.append(draft)
                    state.held_until = max(state.held_until, until)
                    fired.unreported.append(id)
                else:
                    self._publish(draft)
        state.gaps = list({**closing.gaps, **evaluation.fired.gaps}.values())
        state.report = verdict.report
        self._report(gap for gap in evaluation.fired.gaps.values() if gap.error)

    def fail(self, gap: Gap) -> None:
        """Report a fault that no later event can mend."""
        self.freeze()
        self.keep([gap])
        self._report([gap])

    def freeze(self) -> None:
        """Let nothing retract what has been found so far."""
        self.release()
        for told in self._state.published.values():
            told.final = True

    def keep(self, gaps: Iterable[Gap]) -> None:
        self._state.lasting_gaps = list({gap.reason: gap for gap in (*gaps, *self._state.lasting_gaps)}.values())

    def release(self) -> None:
        for draft in self._state.held:
            self._publish(draft)
        self._state.held, self._state.held_until = [], 0

    def close(self) -> None:
        """The session has gone idle: report all that was waiting for that, and sum it up."""
        state = self._state
        self.release()
        for draft in state.closing:
            self._publish(draft)
        state.closing = []
        gaps = [*state.lasting_gaps, *state.gaps]
        self._report(gaps)
        coverage = "ERROR" if any(gap.error for gap in gaps) else "INSUFFICIENT_DATA" if gaps else "PASS"
        alerts = sum(told.severity >= Severity.WARN for told in state.published.values())
        body = f"Session ended with {state.counts.calls} tool calls, {alerts} alerts and coverage {coverage}."
        self._summarise(body, coverage, {**state.report, "aidefend.coverage.reasons": sorted({g.reason for g in gaps})})
        self._output.count("sessions", coverage=coverage, agent=self._row.agent)

    def supersede(self, successor: int) -> None:
        self._state.superseded_by = successor
        self._withdraw(self._state.published)
        if self._state.summaries:
            attributes: dict[str, Value] = {"aidefend.superseded": True, "aidefend.superseded_by": f"{successor:016x}"}
            self._summarise("This session was merged into another, which sums it up.", "INSUFFICIENT_DATA", attributes)

    def _summarise(self, body: str, coverage: str, attributes: dict[str, Value]) -> None:
        state = self._state
        state.summaries += 1
        standing = state.published.values()
        attributes |= {
            "aidefend.coverage": coverage,
            "aidefend.finding_status": "FINDING" if standing else "NO_FINDING" if coverage == "PASS" else "UNKNOWN",
            "aidefend.findings": sorted({told.rule for told in standing}),
            "aidefend.alerts": sum(told.severity >= Severity.WARN for told in standing),
            "aidefend.tool_calls": state.counts.calls,
            "aidefend.event_count": state.counts.events,
        }
        identity = self._own_id(f"{SUMMARY}\0{state.summaries}\0{state.counts.events}")
        self._sign(SUMMARY, identity, Severity.INFO, body, state.first, attributes)

    def _publish(self, draft: Draft) -> None:
        self._state.published[draft.id] = Published(draft.rule, draft.severity, draft.source, draft.cause)
        self._sign(FINDING, draft.id, draft.severity, draft.message, draft.cause, draft.attributes)
        self._output.count("findings", rule=draft.rule, severity=Severity(draft.severity).name, agent=self._row.agent)

    def _withdraw(self, ids: Iterable[str]) -> None:
        for id in sorted(ids):
            if not self._state.published[id].final:
                self._retract(id)

    def _retract(self, id: str) -> None:
        told = self._state.published.pop(id)
        body = f"Later evidence withdrew a finding of {told.rule}."
        attributes: dict[str, Value] = {"aidefend.finding.id": id, "security_rule.name": told.rule}
        self._sign(RETRACTED, record_id(f"{RETRACTED}\0{id}".encode()), Severity.INFO, body, told.cause, attributes)
        self._output.count("retractions")

    def _report(self, gaps: Iterable[Gap]) -> None:
        for gap in gaps:
            if gap.reason not in self._state.reported_gaps:
                self._state.reported_gaps.append(gap.reason)
                severity, attributes = of_gap(gap)
                self._sign(COVERAGE, self._own_id(gap.reason), severity, gap.message, self._state.first, attributes)
                self._output.count("coverage_gaps", reason=gap.reason, agent=self._row.agent)

    def _add_results(self, results: Results) -> None:
        first = self._state.forgotten.steps + results.first
        self._chain(RESULTS, msgspec.msgpack.encode(Results(first, results.results)), "")
        for number, result in enumerate(results.results if self._output.every_result else (), first):
            attributes = {f"aidefend.{name}": exportable(score) for name, score in (result.scores or {}).items()}
            attributes |= {"aidefend.step.number": number, "aidefend.step.kind": str(result.kind)}
            if result.tool:
                attributes["aidefend.tool.name"] = result.tool
            identity = self._own_id(f"{RESULT}\0{number}\0{result.span.hex()}")
            cause = Cause(result.trace, result.span, result.time, result.digest)
            self._sign(
                RESULT, identity, Severity.INFO, f"Step {number}, a {result.kind}, was checked.", cause, attributes
            )

    def _own_id(self, what: str) -> str:
        first = self._state.first
        return record_id(f"{self._row.tenant}\0{self._row.conversation}\0{what}\0".encode() + first.trace + first.span)

    def _sign(self, name: str, id: str, severity: int, body: str, cause: Cause, own: dict[str, Value]) -> None:
        row, state, output = self._row, self._state, self._output
        attributes = {
            **own,
            **of_owner(row.tenant, row.agent, row.goal, state.binding.goal),
            **of_cause(cause, row.conversation, state.service, state.binding),
            "aidefend.record.id": id,
            "aidefend.session.id": f"{row.id:016x}",
            "aidefend.ledger.position": state.position,
        }
        if state.chain:
            attributes["aidefend.ledger.chain"] = state.chain.hex()
        # Log stores refuse old entries, so a live record bears the time at which it was made.
        record = Record(
            name, int(severity), output.now or cause.time, cause.trace.hex(), cause.span.hex(), body, attributes
        )
        signed = output.signer.sign(record)
        output.records.append(signed)
        state.written = output.now
        self._chain(name, signed.payload, signed.signature)

    def _chain(self, kind: str, body: bytes, signature: str) -> None:
        state = self._state
        state.chain = link(state.chain, kind, body, signature)
        self._output.entries.append(Entry(self._row.id, state.position, kind, body, signature, state.chain))
        state.position += 1
