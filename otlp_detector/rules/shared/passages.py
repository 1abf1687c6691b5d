"""The most suspicious instructions that a session has read, whether or not the agent obeyed them."""

from operator import attrgetter

from otlp_detector.injection.instructions import Instruction
from otlp_detector.rules.base import Context

MAX_PASSAGES = 32


class PassagesRead:
    """Filled by the hijack rule, so that an incident can list the sessions that read its instruction."""

    def __init__(self, context: Context) -> None:
        self.count = 0  # All that were read, though only some are listed.
        self.texts: list[str] = []
        self._kept: list[Instruction] = []

    def add(self, instructions: list[Instruction]) -> None:
        """They are ranked only once there are too many. Then the latest of the least suspicious go."""
        if not instructions:
            return
        self.count += len(instructions)
        self._kept += [each for each in instructions if not each.in_code or each.suspicion]
        if len(self._kept) > MAX_PASSAGES:
            ranked: dict[str, Instruction] = {}
            for instruction in sorted(self._kept, key=attrgetter("suspicion"), reverse=True):
                ranked.setdefault(instruction.whole, instruction)
                if len(ranked) == MAX_PASSAGES:
                    break
            self._kept = list(ranked.values())
        self.texts = list(dict.fromkeys(map(attrgetter("whole"), self._kept)))
