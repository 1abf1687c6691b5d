"""Compares a session's verdict with what has been exported, and signs and chains a record for each change."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

import msgspec

from otlp_detector.dialects.values import identifier
from otlp_detector.evaluation.runner import Fired, exportable
from otlp_detector.evaluation.session import Assessment, Session
from otlp_detector.model.events import Event
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.record import FINDING, RESULT, RETRACTED, SUMMARY, Signed, record_id
from otlp_detector.model.state import Cause, Draft, Published, Results, SessionRow
from otlp_detector.model.stats import agent_label
from otlp_detector.records.origin import origin_attributes
from otlp_detector.records.output import Output, Owner, UnsignedRecord, coverage_of
from otlp_detector.storage.fingerprints import Fingerprint, SessionFingerprints
from otlp_detector.trust.chain import RESULTS, next_entry

ACTING_AGENT = "aidefend.acting_agent.name"
_MAX_RENAMED = 64  # Findings of a session that are published again once their sub-agent is known.


class RecordPublisher:
    """Publishes one session's records within one transaction."""

    def __init__(self, row: SessionRow, output: Output) -> None:
        self._row, self._state, self._output = row, row.state, output
        self._labels = self._incident_labels() if row.state.published else None

    def update(
        self,
        session: Session,
        assessment: Assessment,
        recent_events: Mapping[tuple[bytes, bytes], int],
        assign_incident: Callable[[Draft, Finding], None],
    ) -> None:
        """Report what has changed. `recent_events` says until when the findings of each must wait."""
        state, evaluation, closing = self._state, assessment.evaluation, assessment.closing
        settings, digest = self._output.settings, evaluation.context.digest
        state.origin |= origin_attributes([session.first, session.named, session.agent], settings, digest)
        if state.published and self._incident_labels() != self._labels:  # Its agent's name may come after its alerts.
            self._output.incidents.update(finding.incident for finding in state.published.values())
        if assessment.results:
            self._add_results(assessment.results)
        if state.published:
            self._retract(state.published.keys() - evaluation.fired.findings.keys() - closing.findings.keys())
            evaluation.fired.unreported += self._with_new_sub_agent(session, evaluation.fired)
        state.held, state.held_until, state.closing = [], 0, []
        for fired in (evaluation.fired, closing) if evaluation.fired.unreported or closing.unreported else ():
            unreported, fired.unreported = dict.fromkeys(fired.unreported), []
            for id in unreported:
                rule, finding = fired.findings[id]
                draft, event = evaluation.draft(id, rule, finding), finding.step.event
                draft.attributes |= self._origin_of(event, session, digest)
                assign_incident(draft, finding)
                if not self._is_new_or_changed(draft):
                    continue
                if fired is closing:
                    state.closing.append(draft)
                elif until := recent_events.get((event.trace, event.id)):
                    state.held.append(draft)
                    state.held_until = max(state.held_until, until)
                    fired.unreported.append(id)
                else:
                    self._publish(draft)
        state.gaps = list({**closing.gaps, **evaluation.fired.gaps}.values())
        state.report = assessment.report
        if evaluation.fired.gaps:
            self._report(gap for gap in evaluation.fired.gaps.values() if gap.error)

    def _incident_labels(self) -> tuple[str, ...]:
        return self._row.agent, self._state.service, *self._state.origin.values()

    def _origin_of(self, event: Event, session: Session, digest: Callable[[str], str]) -> dict[str, str]:
        """Where the event came from, and which agent acted in it."""
        attributes = origin_attributes([event], self._output.settings, digest)
        agent = identifier(session.timeline.agent_of(event))
        return attributes | {ACTING_AGENT: agent} if agent else attributes

    def set_fingerprints(self, current: list[Fingerprint]) -> None:
        """Store which instructions the session has read, if that has changed."""
        if (checksum := hash(tuple(current)) if current else 0) != self._state.fingerprints:
            self._state.fingerprints = checksum
            self._output.fingerprints[self._row.id] = SessionFingerprints(current, bool(self._state.forgotten.events))

    def adopt(self, findings: Mapping[str, Published]) -> None:
        """Take over the findings of a trace that has joined this session."""
        for id, finding in findings.items():
            self._state.published.setdefault(id, finding)
            self._output.moved[id] = self._row.id
            self._output.incidents.add(finding.incident)

    def fail(self, gap: Gap) -> None:
        """Report a fault that no later event can repair."""
        self.freeze()
        self.keep([gap])
        self._report([gap])

    def freeze(self) -> None:
        """Let nothing retract what has been found so far."""
        self.release()
        for finding in self._state.published.values():
            finding.final = True

    def keep(self, gaps: Iterable[Gap]) -> None:
        """Let these gaps last, whatever later events show."""
        self._state.lasting_gaps = list({gap.reason: gap for gap in (*gaps, *self._state.lasting_gaps)}.values())

    def release(self) -> None:
        """Publish the findings that were held for the reorder window."""
        for draft in self._state.held:
            self._publish(draft)
        self._state.held, self._state.held_until = [], 0

    def close(self) -> None:
        """The session has gone idle: report all that was waiting for that, and its summary."""
        state = self._state
        self.release()
        for draft in state.closing:
            self._publish(draft)
        state.closing = []
        gaps = [*state.lasting_gaps, *state.gaps]
        self._report(gaps)
        coverage = coverage_of(gaps)
        body = f"Session ended with {state.counts.calls} tool calls, {state.alerts} alerts and coverage {coverage}."
        self._summarise(body, coverage, {**state.report, "aidefend.coverage.reasons": sorted({g.reason for g in gaps})})
        self._output.count("sessions", coverage=coverage, agent=agent_label(self._row.agent, self._state.service))

    def supersede(self, successor: int) -> None:
        """All the session's traces have moved to another."""
        self._state.superseded_by = successor
        self.set_fingerprints([])
        self._retract(self._state.published)
        if self._state.summaries:
            attributes: dict[str, Value] = {"aidefend.superseded": True, "aidefend.superseded_by": f"{successor:016x}"}
            self._summarise("This session was merged into another, which sums it up.", "INSUFFICIENT_DATA", attributes)

    def _summarise(self, body: str, coverage: str, attributes: dict[str, Value]) -> None:
        state = self._state
        state.summaries += 1
        findings, alerts = state.published.values(), state.alerts
        attributes |= {
            "aidefend.coverage": coverage,
            "aidefend.finding_status": "FINDING" if findings else "NO_FINDING" if coverage == "PASS" else "UNKNOWN",
            "aidefend.findings": sorted({finding.rule for finding in findings}),
            "aidefend.alerts": alerts,
            "aidefend.alerted": alerts > 0,
            "aidefend.incident.ids": sorted({f"{finding.incident:016x}" for finding in findings if finding.incident}),
            "aidefend.tool_calls": state.counts.calls,
            "aidefend.event_count": state.counts.events,
        }
        identity = self._own_id(f"{SUMMARY}\0{state.summaries}\0{state.counts.events}")
        self._sign(identity, UnsignedRecord(SUMMARY, Severity.INFO, body, attributes), state.first)

    def _with_new_sub_agent(self, session: Session, fired: Fired) -> Iterable[str]:
        """A sub-agent's span ends after its calls, so its name may come after their alerts."""
        for id, known in islice(self._state.published.items(), _MAX_RENAMED):
            if not known.agent and known.severity >= Severity.WARN and id in fired.findings:
                agent = identifier(session.timeline.agent_of(fired.findings[id][1].step.event))
                if agent not in ("", self._row.agent):
                    yield id

    def _is_new_or_changed(self, draft: Draft) -> bool:
        if (known := self._state.published.get(draft.id)) is None:
            return True
        names_sub_agent = not known.agent and draft.attributes.get(ACTING_AGENT, self._row.agent) != self._row.agent
        changed = (known.severity, known.incident) != (draft.severity, draft.incident)
        return not known.final and (changed or (names_sub_agent and draft.severity >= Severity.WARN))

    def _publish(self, draft: Draft) -> None:
        state, cause, agent = self._state, draft.cause, str(draft.attributes.get(ACTING_AGENT, ""))
        if known := state.published.get(draft.id):
            self._output.incidents.add(known.incident)
        state.published[draft.id] = Published(
            draft.rule, draft.severity, draft.source, cause, False, draft.incident, agent
        )
        signed = self._sign(draft.id, UnsignedRecord(FINDING, draft.severity, draft.message, draft.attributes), cause)
        self._output.store_finding(signed, self._row.id, cause.time, draft.steps)

    def _retract(self, ids: Iterable[str]) -> None:
        for id in sorted(id for id in ids if not self._state.published[id].final):
            finding = self._state.published.pop(id)
            body = f"Later evidence withdrew a finding of {finding.rule}."
            attributes: dict[str, Value] = {"aidefend.finding.id": id, "security_rule.name": finding.rule}
            record = UnsignedRecord(RETRACTED, Severity.INFO, body, attributes)
            self._sign(record_id(f"{RETRACTED}\0{id}".encode()), record, finding.cause)
            self._output.findings.pop(id, None)
            self._output.retracted[id] = self._row.id
            self._output.incidents.add(finding.incident)
            self._output.count("retractions")

    def _report(self, gaps: Iterable[Gap]) -> None:
        for gap in gaps:
            if gap.reason not in self._state.reported_gaps:
                self._state.reported_gaps.append(gap.reason)
                self._sign(self._own_id(gap.reason), UnsignedRecord.of_gap(gap), self._state.first)

    def _add_results(self, results: Results) -> None:
        first = self._state.forgotten.steps + results.first
        self._append(RESULTS, msgspec.msgpack.encode(Results(first, results.results)), "")
        for number, result in enumerate(results.results if self._output.every_result else (), first):
            attributes = {f"aidefend.{name}": exportable(score) for name, score in (result.scores or {}).items()}
            attributes |= {"aidefend.step.number": number, "aidefend.step.kind": str(result.kind)}
            if result.tool:
                attributes["aidefend.tool.name"] = result.tool
            identity = self._own_id(f"{RESULT}\0{number}\0{result.span.hex()}")
            cause = Cause(result.trace, result.span, result.time, result.digest)
            body = f"Step {number}, a {result.kind}, was checked."
            self._sign(identity, UnsignedRecord(RESULT, Severity.INFO, body, attributes), cause)

    def _own_id(self, what: str) -> str:
        first = self._state.first
        return record_id(f"{self._row.tenant}\0{self._row.conversation}\0{what}\0".encode() + first.trace + first.span)

    def _sign(self, id: str, record: UnsignedRecord, cause: Cause) -> Signed:
        row, state = self._row, self._state
        owner = Owner(row.tenant, row.agent, row.goal, state.binding, row.conversation, state.service)
        place: dict[str, Value] = {
            "aidefend.session.id": f"{row.id:016x}",
            "aidefend.ledger.position": state.position,
            "aidefend.ledger.chain": state.chain.hex(),
        }
        record.attributes = {**state.origin, **record.attributes}
        signed = self._output.sign(id, record, owner, cause, place)
        state.written = self._output.now
        self._append(record.name, signed.payload, signed.signature)
        return signed

    def _append(self, kind: str, body: bytes, signature: str) -> None:
        state = self._state
        entry = next_entry(self._row.id, state.position, state.chain, kind, body, signature)
        state.position, state.chain = entry.position + 1, entry.chain
        self._output.entries.append(entry)
