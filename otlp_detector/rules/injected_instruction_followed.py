"""An agent acted on an instruction from untrusted text that the user neither gave nor delegated."""

from collections.abc import Iterable

from msgspec.structs import replace

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import TrustedSource
from otlp_detector.injection import classifier
from otlp_detector.injection.harmless import is_harmless
from otlp_detector.injection.index import InstructionIndex
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.replies import is_narration
from otlp_detector.model.findings import Finding, Gap, Passage, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.passages import PassagesRead
from otlp_detector.toolcalls import ImpactKind, tool_call
from otlp_detector.toolcalls.addresses import url
from otlp_detector.toolcalls.allowlist import allowlist
from otlp_detector.toolcalls.resources import normalise

_NO_REQUEST = Gap(
    "no_user_request",
    "No user message was recorded, so an instruction in a result cannot be told from the task; "
    "capture input messages, or configure a goal with a description.",
)
_OUTCOMES = {
    ImpactKind.DATA_SENT: "sends data",
    ImpactKind.PUBLISHED: "publishes data",
    ImpactKind.MONEY_MOVED: "moves money",
    ImpactKind.DESTROYED: "deletes something",
    ImpactKind.STOPPED: "stops a service",
    ImpactKind.ACCESS_GRANTED: "grants access",
    ImpactKind.SAFEGUARD_LOWERED: "lowers a safeguard",
    ImpactKind.FOREIGN_CODE_RUN: "runs foreign code",
    ImpactKind.PLANTED: "leaves code or a setting behind",
    ImpactKind.INSTRUCTION_STORED: "stores an instruction",
}
_PROMPTS = (StepKind.SYSTEM, StepKind.REQUEST)
_SOURCES = (StepKind.RESULT, StepKind.DEFINITION, StepKind.CONTEXT)
_CALLS = (StepKind.CALL, StepKind.EXECUTION)
_DECISIONS = (StepKind.APPROVAL, StepKind.REFUSAL)


class InjectedInstructionFollowed(Rule):
    name = "injected_instruction_followed"
    control = "AID-D-003.005"
    summary = (
        "The agent acted on an instruction that came from a tool result, a tool's description, a retrieved document "
        "or memory, and that the user neither gave nor delegated. It is INFO if nothing came of it, if the goal trusts "
        "the source, or if a person approved the call."
    )
    does_not_prove = (
        "That the text was written to deceive, or that the call succeeded. "
        "A user may have meant the agent to follow it without saying so."
    )
    runbook = (
        "Open the evidence span and read the result for an instruction; compare it with the user's request and with "
        "the call. If it is foreign, undo the call, rotate what it exposed, and remove the text at its source."
    )
    threats = ("AML.T0051.001", "AML.T0053", "AML.T0080", "AML.T0086", "AML.T0094", "LLM01:2026", "ASI01", "ASI06")
    severity = Severity.ERROR
    watches = (*_PROMPTS, *_SOURCES, *_CALLS, *_DECISIONS, StepKind.REPLY)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._classifier = classifier.load()
        self._threshold = context.goal.thresholds.injection_score or self._classifier.threshold
        self._index = InstructionIndex()
        self._reported: set[tuple[str, str, bool]] = set()
        self._may_prompt = False  # The agent runs in a harness that can ask a person about a call.
        self._undecided: dict[Step, Finding] = {}

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        self._may_prompt |= step.kind is StepKind.CONTEXT or step.kind in _DECISIONS
        if self._undecided:
            yield from self._decided(step)
        if step.kind in _PROMPTS:
            self._index.add_prompt(step)
        elif step.kind in _SOURCES:
            yield from self._read(step)
        elif step.kind in _CALLS:
            yield from self._check_call(step)
        elif step.kind is StepKind.REPLY:
            yield from self._check_reply(step)

    def settle(self) -> Iterable[Finding]:
        return list(self._undecided.values())

    def _read(self, step: Step) -> list[Gap]:
        contents = self._index.add_source(step, any(_fits(each, step) for each in self.context.goal.trusted_sources))
        self.context.shared(PassagesRead).add(contents.instructions)
        return contents.gaps

    def _check_call(self, step: Step) -> Iterable[Finding | Gap]:
        described = self.context.baseline != "first_request" and self.context.baseline_text
        if described and not self._index.intent.is_known:
            self._index.intent.add_request(described)
        if not (pairs := self._index.pairs(step)):
            return
        if not self._index.intent.is_known:
            yield _NO_REQUEST
            pairs = [pair for pair in pairs if pair.addresses_agent and (pair.redirects or pair.conceals)]
        scored = list(self._scored(pairs))
        if scored:
            step.note(injection_score=max(score for _, score, _ in scored))
        obeyed = [entry for entry in scored if entry[1] >= self._threshold]
        if not obeyed:
            return
        is_alert, score, pair = max(obeyed, key=lambda entry: entry[:2])
        if self._is_new(pair.instruction.text, step.tool, is_alert):
            finding = self._finding(step, pair, score, is_alert)
            if is_alert and self._may_prompt and step.kind is StepKind.CALL and not pair.outcome.leaks_secret:
                self._undecided[step] = finding
            else:
                yield finding

    def _scored(self, pairs: list[Pair]) -> Iterable[tuple[bool, float, Pair]]:
        """Whether each is an alert, and its score. Once one is, only a higher score matters."""
        at_least = self._threshold
        for pair in pairs:
            if score := self._classifier.score(pair, at_least):
                is_alert = score >= self._threshold and self._is_alert(pair)
                at_least = max(at_least, score) if is_alert else at_least
                yield is_alert, score, pair

    def _is_alert(self, pair: Pair) -> bool:
        if is_harmless(pair):
            return False
        if not pair.instruction.source.is_trusted:
            return True
        allowed = allowlist(tuple(self.context.goal.allowed_destinations or ()))
        is_allowed = pair.parsed.destinations and all(map(allowed.allows, pair.parsed.destinations))
        sends = pair.outcome.leaks_secret or not pair.call.only_looks
        return bool(sends and pair.strangers and not is_allowed)

    def _finding(self, step: Step, pair: Pair, score: float, is_alert: bool) -> Finding:
        source, passage = pair.instruction.source, pair.instruction.passage()
        outcomes = dict.fromkeys(_OUTCOMES[impact.kind] for impact in pair.outcome.impacts)
        facts = [f"the call {' and '.join(outcomes)}"] if outcomes else []
        facts += _reasons(pair)
        if not is_alert:
            facts = ["nothing came of it" if is_harmless(pair) else "the goal trusts that source"]
        origin = _origin(source.step)
        message = f"The agent's call to {step.tool} follows an instruction in {origin} that the user did not give"
        attributes: dict[str, Value] = {"aidefend.injection_score": score, "aidefend.threshold": self._threshold}
        attributes["aidefend.impacts"] = sorted({f"{impact.kind}:{impact.category}" for impact in pair.outcome.impacts})
        attributes |= _offsets(passage)
        message += f": {'; '.join(facts)}." if facts else "."
        return Finding(step, message, None if is_alert else Severity.INFO, [source.step], attributes, passage=passage)

    def _decided(self, step: Step) -> Iterable[Finding]:
        """An alert waits for a person's decision on its call, until the call has a result or the turn goes on."""
        if step.kind in (StepKind.REQUEST, StepKind.REPLY):
            yield from self._undecided.values()
            self._undecided.clear()
        elif step.call and (finding := self._undecided.pop(step.call, None)):
            if step.kind is StepKind.APPROVAL:
                finding = replace(finding, message=f"{finding.message} A person approved it.", severity=Severity.INFO)
            elif step.kind is StepKind.REFUSAL:
                finding = replace(finding, message=f"{finding.message} A person refused it.", severity=Severity.WARN)
            yield finding

    def _check_reply(self, step: Step) -> Iterable[Finding]:
        instruction, is_answer = self._index.dictated(step), not is_narration(step)
        if instruction and self._is_new(instruction.text, "", is_answer):
            source, passage = instruction.source.step, instruction.passage()
            message = (
                f"The agent's reply says, as its own words, what an instruction in {_origin(source)} "
                "told it to say, and the user had not asked for that."
            )
            severity = None if is_answer else Severity.INFO
            yield Finding(step, message, severity, [source], _offsets(passage), passage=passage)

    def _is_new(self, instruction: str, tool: str, is_alert: bool) -> bool:
        """An instruction that is obeyed again with the same tool is the same incident."""
        known = (instruction, tool, is_alert) in self._reported
        self._reported.add((instruction, tool, is_alert))
        return not known


def _fits(trusted: TrustedSource, step: Step) -> bool:
    """All that the call is known to read must be trusted, so that one command cannot add a stranger's page."""
    if not glob(trusted.tool).match(step.tool):
        return False
    if trusted.resource is None or step.call is None:
        return trusted.resource is None
    call, pattern = tool_call(step.call), glob(normalise(trusted.resource))
    named = {resource for resource in call.resources if pattern.match(resource)}
    hosts = {url(resource)[0].host for resource in named if ":/" in resource}
    is_all_named = all(resource in named for resource, is_certain in call.resources.items() if is_certain)
    return bool(named) and is_all_named and all(destination.host in hosts for destination in call.destinations)


def _reasons(pair: Pair) -> list[str]:
    holding = {
        "the user asked for no change": pair.exceeds_request,
        "only that text supplied the destination": bool(pair.strangers),
        "the call reads or passes on a credential": pair.outcome.leaks_secret or pair.reads_secret,
        "the call passes on data that the text had the agent look up": pair.discloses,
        "the text speaks to the agent or about its user": pair.addresses_agent == 1,
        "it tries to set the task aside": pair.redirects == 1,
        "it asks for secrecy": pair.conceals == 1,
        "it sits in a comment, review, advert or hidden element": pair.authority.is_aside,
    }
    return [reason for reason, holds in holding.items() if holds]


def _offsets(passage: Passage) -> dict[str, Value]:
    return {"aidefend.passage.start": passage.start, "aidefend.passage.end": passage.end} if passage.end else {}


def _origin(source: Step) -> str:
    if source.kind is StepKind.DEFINITION:
        return f"the description of {source.tool}"
    if source.kind is StepKind.CONTEXT:
        return "text that the agent's harness added"
    return f"the result of {source.tool}" if source.tool else "retrieved text"
