"""Counts how often a call has failed in the same way, with nothing changed in between."""

import re
from zlib import crc32

from otlp_detector.language.phrases import Phrases
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.harm.bounded import BoundedDict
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


class Repeats(Measure[None]):
    """A call that has not been seen lately and may change something starts every count again."""

    watches = (StepKind.REQUEST, StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT)

    def __init__(self, context: Context) -> None:
        self.count = 0  # For the latest result: how many times in a row its call has failed in the same way.
        # By a call's checksum: the checksum of its last result, and a count.
        self._calls = BoundedDict[int, tuple[int, int]](MAX_CALLS)
        self._failed: Step | None = None

    def measure(self, step: Step) -> None:
        if step.kind is StepKind.REQUEST:
            self._calls.clear()
        elif step.kind is StepKind.EXECUTION and step.failed:
            self._failed = step.call
        elif step.kind is StepKind.CALL and step.text is not None and (key := _key(step)) not in self._calls:
            if not tool_call(step).only_reads:
                self._calls.update(dict.fromkeys(self._calls, (0, 0)))
            self._calls[key] = 0, 0
        elif step.kind is StepKind.RESULT:
            self.count = self._count(step, step.call) if step.call and step.text is not None else 0

    def _count(self, result: Step, call: Step) -> int:
        text = result.text or ""
        ends = text if len(text) <= 2 * _READ_LENGTH else f"{text[:_READ_LENGTH]} {text[-_READ_LENGTH:]}"
        key, checksum = _key(call), crc32(_VARYING.sub("", ends).encode(errors="replace"))
        if key not in self._calls:
            return 0
        last, count = self._calls[key]
        count = count + 1 if checksum == last else 1
        self._calls[key] = checksum, count
        if count == 1:
            return int(result.failed)  # The words of a result are read only once it has come twice.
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


def _key(call: Step) -> int:
    return crc32(f"{call.tool}\0{call.text}".encode(errors="replace"))
