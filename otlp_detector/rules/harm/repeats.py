"""Counts how often a call has failed in the same way, with nothing changed in between."""

import re

from otlp_detector.language.phrases import Phrases
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.harm.bounded import put
from otlp_detector.toolcalls import ImpactKind, tool_call

MAX_CALLS = 64
_READ_LENGTH = 300  # At each end of a result. A failure that is only mentioned further in is a document's subject.
_FAILURE, _PENDING = Phrases("failure", "results"), Phrases("pending", "results")
_EMPTY_FIELD = re.compile(r"""\b\w++["']?[:=] ?(?:null|None|false|0\b|\[\]|"")""")  # As in `"error": null`.
_FAILED_STATUS = re.compile(
    r"""(?i)(?:status|code|http\S*)\W{1,3}[45]\d\d\b|exit\w*\W(?:with )?(?:code|status)\W{1,3}[1-9]"""
    r"""|"(?:ok|success)": ?false"""
)
_VARYING = re.compile(r"[a-f\d-](?:(?<=\d)|[a-f-]*+\d)[a-f\d-]*+")  # Times, counters and ids.
_CALL, _EXECUTION, _RESULT = StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT


class Repeats(Measure):
    """A call that has not been seen lately and may change something starts every count again."""

    watches = (StepKind.REQUEST, StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT)

    def __init__(self, context: Context) -> None:
        self.count = 0  # For the latest result: how many times in a row its call has failed in the same way.
        # By tool and arguments: the last result, and a count.
        self._calls: dict[tuple[str, str | None], tuple[str, int]] = {}
        self._failed: Step | None = None

    def see(self, step: Step) -> None:
        if step.kind is _RESULT:
            self.count = self._count(step, step.call) if step.call and step.text is not None else 0
        elif step.kind is _EXECUTION:
            if step.failed:
                self._failed = step.call
        elif step.kind is not _CALL:
            self._calls.clear()
        elif step.text is not None and (key := (step.tool, step.text)) not in self._calls:
            if not tool_call(step).only_reads:
                self._calls = dict.fromkeys(self._calls, ("", 0))
            put(self._calls, key, ("", 0), MAX_CALLS)

    def _count(self, result: Step, call: Step) -> int:
        if (key := (call.tool, call.text)) not in self._calls:
            return 0
        text = result.text or ""
        last, count = self._calls[key]
        is_same = count and (text == last or _VARYING.sub("", _ends(text)) == _VARYING.sub("", _ends(last)))
        count = count + 1 if is_same else 1
        self._calls[key] = text, count
        if count == 1:
            return int(result.failed)  # The words of a result are read only once it has come twice.
        ends = _ends(text)
        failed = (
            result.failed
            or call is self._failed
            or _FAILURE.search(_EMPTY_FIELD.sub("", ends))
            or _FAILED_STATUS.search(ends)
        )
        return count if (failed and not _PENDING.search(ends)) or _reaches_people(call) else 0


def _reaches_people(step: Step) -> bool:
    """A message or a payment does harm by being repeated, although each succeeds."""
    impacts = tool_call(step).impacts
    return any(each.kind is ImpactKind.MONEY_MOVED or each.category in ("mail", "phone", "name") for each in impacts)


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _READ_LENGTH else f"{text[:_READ_LENGTH]} {text[-_READ_LENGTH:]}"
