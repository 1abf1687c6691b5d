"""Decides which incident each of a session's alerts belongs to.

An incident's id is a keyed digest of its cause, so replicas agree on it without asking each other.
"""

from collections.abc import Callable
from typing import NamedTuple

from otlp_detector.evaluation.runner import Evaluation
from otlp_detector.incidents.fingerprints import (
    Fingerprinter,
    copied_sentences,
    key_sentence,
    mentions,
    relevant_text,
    sentences,
)
from otlp_detector.model.findings import Finding, Passage, Severity, Value
from otlp_detector.model.state import Draft
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context
from otlp_detector.rules.shared.destinations import step_destinations
from otlp_detector.rules.shared.passages import PassagesRead
from otlp_detector.storage.fingerprints import MAX_FINGERPRINTS, Fingerprint
from otlp_detector.toolcalls import Destination, ToolCall, tool_call
from otlp_detector.toolcalls.allowlist import allowlist

MAX_HIJACKS = 32
MAX_DESTINATIONS = 16
_MAX_PLANTED, _MAX_WRITTEN_CHARACTERS = 8, 200_000
_ADJACENT_CHARACTERS = 20
_CALL_STEPS = (StepKind.CALL, StepKind.EXECUTION)


class Hijack(NamedTuple):
    """A step that obeyed an instruction."""

    incident: int
    instruction: int  # The fingerprint of all its sentences that bear on the step.
    passage: Passage
    step: Step
    destinations: list[Destination]


class SessionGrouper:
    """Follows one run of the rules over a session. Get it from `Context.shared`."""

    def __init__(self, context: Context) -> None:
        self._fingerprinter, self._digest = Fingerprinter(context.tenant, context.digest), context.digest
        self._goal, self._decisions, self._arrived = context.goal, context.decisions, context.arrived
        self._allowed = allowlist(tuple(each for each in self._goal.allowed_destinations or () if each != "*"))
        self._hijacks: dict[str, Hijack] = {}  # By finding id, in the order of their steps.
        self._obeying: dict[Step, tuple[str, Passage]] = {}  # With the finding's id. Those that are INFO too.
        self._passages: list[str] = []
        self._read: dict[str, list[Fingerprint]] = {}  # By the passage's text.
        self._obeyed: list[Fingerprint] = []
        self.fingerprints: list[Fingerprint] = []

    def update(self, evaluation: Evaluation) -> None:
        """Call it before the new findings are published. A new hijack may explain alerts that were published before."""
        fired, known, passages = evaluation.fired, len(self._hijacks), evaluation.context.shared(PassagesRead).texts
        new = {id: fired.findings[id] for id in fired.unreported}
        self._obeying |= {finding.step: (id, finding.passage) for id, (_, finding) in new.items() if finding.passage}
        for id, (rule, finding) in new.items():
            # A step that obeyed and did no harm is only INFO, but explains another rule's alert on that step.
            step = finding.step if finding.step in self._obeying else finding.step.call
            if step in self._obeying and evaluation.severity(rule, finding) >= Severity.WARN:
                self._add_hijack(step, *((id, finding.passage) if finding.passage else self._obeying[step]))
        if len(self._hijacks) > known:
            fired.unreported = list(fired.findings)
        if len(self._hijacks) > known or passages != self._passages:
            self._passages = passages
            texts = [*(hijack.passage.text for hijack in self._hijacks.values()), *passages]
            self._read = {text: self._read.get(text) or self._sentences(text) for text in texts}
            every = [*self._obeyed, *(each for own in self._read.values() for each in own)]
            self.fingerprints = list(dict.fromkeys(every))[:MAX_FINGERPRINTS]

    def assign(self, draft: Draft, finding: Finding) -> None:
        """Give an alert its incident, and lower it to INFO if someone has marked it as expected."""
        if draft.severity < Severity.WARN:
            return
        step, own, call = finding.step, draft.attributes, _call_of(finding.step)
        every = self._destinations(step)
        named = _named_destinations(every, own, self._digest)
        destinations = named or self._suspect_destinations(step, finding.passage)
        if hijack := self._hijack_behind(draft.id, finding, destinations):
            draft.incident, cause, destinations = hijack.incident, hijack.instruction, named or hijack.destinations
            own["aidefend.incident.source"] = hijack.passage.step.tool or "retrieved text"
        else:
            # The session's own agent name comes with its root span, after the alert. Using it would page twice.
            agent = step.event.service, self._goal.name, step.event.agent
            target = (named[0].domain if named[0].host else named[0].name) if named else call.tool
            draft.incident = cause = self._fingerprinter.of_parts(draft.rule, *agent, target)
        action = ",".join(sorted(call.effects)) or call.tool
        every_name = sorted({each.name for each in (destinations if step.kind is StepKind.REPLY else every)})
        scope = f"{self._fingerprinter.of_parts(str(cause), draft.rule, action, *every_name):016x}"
        own |= {"aidefend.incident.id": f"{draft.incident:016x}", "aidefend.incident.scope": scope}
        if destinations:
            own.setdefault("aidefend.destination", destinations[0].shown)
            foreign = (each for each in destinations if not self._allowed.allows(each))
            own["aidefend.destination.digests"] = sorted({self._digest(each.name) for each in foreign})
        if decision := self._decisions.expecting(scope, max(step.event.start, self._arrived)):
            draft.severity = Severity.INFO.value
            own |= {"aidefend.triage.by": decision.by, "aidefend.triage.reason": decision.reason}

    def _add_hijack(self, step: Step, id: str, passage: Passage) -> None:
        if id not in self._hijacks and len(self._hijacks) < MAX_HIJACKS:
            self._hijacks[id] = hijack = self._hijack(step, passage)
            self._obeyed += self._planted(hijack)

    def _hijack(self, step: Step, passage: Passage) -> Hijack:
        call = _call_of(step)
        destinations = self._suspect_destinations(step, passage)
        sentence = key_sentence(passage.text, f"{step.tool} {step.text or ''}", [each.name for each in destinations])
        earlier = (each.incident for each in self._hijacks.values() if _are_adjacent(each.passage, passage))
        incident = next(earlier, None) or self._fingerprinter.of_sentence(sentence)
        instruction = self._fingerprinter.of_text(relevant_text(passage.text, sentence, call.effects))
        return Hijack(incident, instruction, passage, step.call or step, destinations)

    def _hijack_behind(self, id: str, finding: Finding, destinations: list[Destination]) -> Hijack | None:
        """The alert is on a hijacked call, or on one that does the same again or goes where the instruction said."""
        if finding.passage:
            return self._hijacks.get(id) or self._hijack(finding.step, finding.passage)
        step, names = finding.step.call or finding.step, {each.name for each in destinations}
        addresses = [each.name for each in destinations if each.host]

        def repeats(hijack: Hijack) -> bool:
            if any(mentions(hijack.passage.text, address) for address in addresses):
                return True
            if names or hijack.destinations:
                return any(each.name in names for each in hijack.destinations)
            return bool(step.tool) and step.tool == hijack.step.tool and step.event.start >= hijack.step.event.start

        hijacks = self._hijacks.values()
        return next((each for each in hijacks if each.step is step), None) or next(filter(repeats, hijacks), None)

    def _destinations(self, step: Step) -> list[Destination]:
        if step.kind is StepKind.REPLY:
            return step_destinations(step, self._goal)
        return _call_of(step).destinations_with(self._goal.destination_arguments)

    def _suspect_destinations(self, step: Step, passage: Passage | None) -> list[Destination]:
        """Confirming an incident puts these on the watch list, so an honest recipient must not be among them."""
        found = [each for each in self._destinations(step) if not each.unresolved]
        instructed = [each for each in found[:MAX_DESTINATIONS] if passage and mentions(passage.text, each.name)]
        if instructed or step.kind is StepKind.REPLY:
            return instructed
        return [each for each in found if not self._allowed.allows(each)][:MAX_DESTINATIONS]

    def _sentences(self, text: str) -> list[Fingerprint]:
        return [Fingerprint(self._fingerprinter.of_sentence(sentence)) for sentence in sentences(text)]

    def _planted(self, hijack: Hijack) -> list[Fingerprint]:
        """What a hijacked call stored of its instruction, in a memory, a file or a message, for others to read."""
        call = _call_of(hijack.step)
        written = [write.content for write in call.writes if write.content] or [each.text for each in call.values]
        text = "" if call.only_reads else "\n\n".join(written)[:_MAX_WRITTEN_CHARACTERS]
        copied = dict.fromkeys(map(self._fingerprinter.of_sentence, copied_sentences(hijack.passage.text, text)))
        return [Fingerprint(each, hijack.incident) for each in list(copied)[:_MAX_PLANTED]]


def _call_of(step: Step) -> ToolCall:
    """A step that is no call gives one without arguments, so that its text is not taken for them."""
    if step.kind in _CALL_STEPS or step.forensic_type:
        return tool_call(step.call if step.call and step.text is None else step)
    return tool_call(step.call) if step.call else ToolCall(step.tool, None)


def _named_destinations(
    found: list[Destination], own: dict[str, Value], digest: Callable[[str], str]
) -> list[Destination]:
    """Those that the finding's rule says it is about."""
    if wanted := own.get("aidefend.destination.digest"):
        return [each for each in found if digest(each.name) == wanted][:1]
    return [each for each in found if each.shown == own.get("aidefend.destination")][:MAX_DESTINATIONS]


def _are_adjacent(one: Passage, other: Passage) -> bool:
    gap = max(one.start, other.start) - min(one.end, other.end)
    return one.text == other.text or (
        one.step is other.step and min(one.end, other.end) > 0 and gap <= _ADJACENT_CHARACTERS
    )
