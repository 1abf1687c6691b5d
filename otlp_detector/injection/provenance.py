"""How early the agent had each term, so that a value can be traced to the one passage that supplied it."""

from otlp_detector.injection.instructions import Instruction
from otlp_detector.language.terms import Terms


class Provenance:
    """The terms of the data that a session has read, and of its calls."""

    def __init__(self) -> None:
        self.secrets: set[str] = set()  # Values that came from files or tools of credentials.
        self._first_seen: dict[str, float] = {}

    def add(self, found: Terms, source_number: float) -> None:
        self._first_seen.update(dict.fromkeys(found.difference(self._first_seen), source_number))

    def only_in(self, instruction: Instruction, among: Terms) -> Terms:
        """Those of the terms that the agent had from nowhere else when it read the instruction.

        A statement's terms are added half a source late, so that it does not count as data against itself.
        """
        read_at = instruction.source.number + 0.5 * bool(instruction.force)
        return frozenset(term for term in among if self._first_seen.get(term, read_at + 1) > read_at)
