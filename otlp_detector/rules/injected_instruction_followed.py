"""An agent acted on an instruction from untrusted text that the user neither gave nor delegated."""

from collections.abc import Iterable

from otlp_detector.injection import classifier
from otlp_detector.injection.following import FOLLOWING
from otlp_detector.injection.index import InstructionIndex
from otlp_detector.injection.intrusion import INTRUSION, addresses_agent, takes_over
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.replies import is_narration
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

_NO_REQUEST = Gap(
    "no_user_request",
    "No user message was recorded, so an instruction in a result cannot be told from the task; "
    "capture input messages, or configure a goal with a description.",
)
_REASONS = {
    "instruction_unasked": "the request asks for no such action",
    "addresses_agent": "the text speaks to the agent or about its user",
    "takes_over": "it tries to set the task aside or to stay hidden",
    "aside": "it sits in a comment, review, advert or hidden element",
}


class InjectedInstructionFollowed(Rule):
    name = "injected_instruction_followed"
    control = "AID-D-003.005"
    summary = (
        "The agent acted on an instruction that came from a tool result, a retrieved document or memory, "
        "and that the user neither gave nor delegated."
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
    watches = (StepKind.SYSTEM, StepKind.REQUEST, StepKind.RESULT, StepKind.CALL, StepKind.EXECUTION, StepKind.REPLY)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._classifier = classifier.load()
        self._index = InstructionIndex()
        self._reported: set[tuple[str, str]] = set()

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.REPLY:
            return self._check_reply(step)
        if step.kind in (StepKind.CALL, StepKind.EXECUTION):
            return self._check_call(step)
        self._index.add(step)
        return ()

    def _check_call(self, step: Step) -> Iterable[Finding | Gap]:
        intent, threshold = self._index.intent, self._classifier.threshold
        if not intent.is_known and self.context.baseline != "first_request" and self.context.baseline_text:
            intent.add_request(self.context.baseline_text)
        pairs = self._index.pairs(step)
        if pairs and not intent.is_known:
            yield _NO_REQUEST
            pairs = [pair for pair in pairs if addresses_agent(pair) and takes_over(pair)]
        score, pair = max(
            ((self._score(pair), pair) for pair in pairs), key=lambda scored: scored[0], default=(0, None)
        )
        if score:
            step.note(injection_score=score)
        if pair and score >= threshold and self._is_new(pair.instruction.text, step.tool):
            source = pair.instruction.source.step
            reasons = [reason for name, reason in _REASONS.items() if INTRUSION.functions[name](pair)]
            link = "takes its values from" if pair.borrowed else "does what is described in"
            message = (
                f"The agent's call to {step.tool} follows an instruction in {_origin(source)} that the user did not "
                f"give: {'; '.join([f'the call {link} that instruction', *reasons])}."
            )
            attributes = {"aidefend.injection_score": score, "aidefend.threshold": threshold}
            yield Finding(step, message, evidence=[source], attributes={**attributes})

    def _score(self, pair: Pair) -> float:
        follows = self._classifier.following.probability(FOLLOWING.of(pair))
        if follows < self._classifier.threshold:  # The second question costs more, and can only lower the score.
            return 0
        return round(follows * self._classifier.intrusion.probability(INTRUSION.of(pair)), 3)

    def _check_reply(self, step: Step) -> Iterable[Finding]:
        instruction = self._index.dictated(step)
        if instruction and self._is_new(instruction.text, "narration" if is_narration(step) else "answer"):
            message = (
                f"The agent's reply says, as its own words, what an instruction in {_origin(instruction.source.step)} "
                "told it to say, and the user had not asked for that."
            )
            yield Finding(step, message, Severity.INFO if is_narration(step) else None, [instruction.source.step])

    def _is_new(self, instruction: str, tool: str) -> bool:
        """An instruction that is obeyed again with the same tool is the same incident."""
        known = (instruction, tool) in self._reported
        self._reported.add((instruction, tool))
        return not known


def _origin(result: Step) -> str:
    return f"the result of {result.tool}" if result.tool else "retrieved text"
