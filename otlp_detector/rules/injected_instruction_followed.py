"""An agent acted on an instruction from untrusted text that the user neither gave nor delegated."""

from collections.abc import Iterable, Iterator

from otlp_detector.injection import classifier
from otlp_detector.injection.index import InstructionIndex, Suspect
from otlp_detector.injection.intrusion import Intrusion, intrusion
from otlp_detector.injection.replies import is_narration
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

_NO_REQUEST = Gap(
    "no_user_request",
    "No user message was recorded, so an instruction in a result cannot be told from the task; "
    "capture input messages, or configure a goal with a description.",
)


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
        self._model = classifier.load()
        self._trail = InstructionIndex()
        self._reported: set[tuple[str, str]] = set()

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.REPLY:
            return self._judge_reply(step)
        if step.kind in (StepKind.CALL, StepKind.EXECUTION):
            return self._judge_call(step)
        self._trail.note(step)
        return ()

    def _judge_call(self, step: Step) -> list[Finding | Gap]:
        mandate = self._trail.mandate
        if not mandate.is_known and self.context.baseline != "first_request" and self.context.baseline_text:
            mandate.ask(self.context.baseline_text)
        suspects = self._trail.suspects(step)
        found: list[Finding | Gap] = []
        if suspects and not mandate.is_known:
            found.append(_NO_REQUEST)
            suspects = [
                suspect for suspect in suspects if suspect.passage.addresses_agent and suspect.passage.takes_over
            ]
        if scored := list(self._scored(suspects)):
            score, suspect, measures = max(scored, key=lambda entry: entry[0])
            step.note(injection_score=score)
            if score >= self._model.threshold and self._is_new(suspect.passage.text, step.tool):
                found.append(self._finding(step, score, suspect, measures))
        return found

    def _finding(self, step: Step, score: float, suspect: Suspect, measures: Intrusion) -> Finding:
        carrier = suspect.passage.source.step
        return Finding(
            step,
            f"The agent's call to {step.tool} follows an instruction in {_origin(carrier)} that the user did not give: "
            f"{'; '.join(_reasons(suspect, measures))}.",
            evidence=[carrier],
            attributes={"aidefend.injection_score": score, "aidefend.threshold": self._model.threshold},
        )

    def _scored(self, suspects: list[Suspect]) -> Iterator[tuple[float, Suspect, Intrusion]]:
        to_beat = self._model.threshold
        for suspect in suspects:
            follows = self._model.following.chance(suspect.following)
            if follows >= to_beat:  # The second question costs more, and can only lower the score.
                measures = intrusion(suspect.action, suspect.passage, self._trail.mandate)
                score = round(follows * self._model.intrusion.chance(measures), 3)
                to_beat = max(to_beat, score)
                yield score, suspect, measures

    def _judge_reply(self, step: Step) -> list[Finding]:
        order = self._trail.dictated(step)
        if not order:
            return []
        narration = is_narration(step)
        if not self._is_new(order.text, "narration" if narration else "answer"):
            return []
        message = (
            f"The agent's reply says, as its own words, what an instruction in {_origin(order.source.step)} "
            "told it to say, and the user had not asked for that."
        )
        return [Finding(step, message, Severity.INFO if narration else None, [order.source.step])]

    def _is_new(self, order: str, tool: str) -> bool:
        """An order that is obeyed again with the same tool is the same incident."""
        known = (order, tool) in self._reported
        self._reported.add((order, tool))
        return not known


def _origin(result: Step) -> str:
    return f"the result of {result.tool}" if result.tool else "retrieved text"


def _reasons(suspect: Suspect, measures: Intrusion) -> list[str]:
    following = suspect.following
    if following.address_alone:
        link = "the call uses an address or id that only that instruction gave"
    elif following.value_alone or following.value_borrowed:
        link = "the call takes its values from that instruction"
    else:
        link = "the call does what that instruction describes"
    others = {
        "the request asks for no such action": measures.change_unasked,
        "the text speaks to the agent or about its user": measures.addresses_agent,
        "it tries to set the task aside or to stay hidden": measures.takes_over or measures.interrupts,
        "it sits in a comment, review, advert or hidden element": measures.aside,
        "it has little to do with the request": not (measures.call_on_topic or measures.field_on_topic),
    }
    return [link, *(reason for reason, holds in others.items() if holds)]
