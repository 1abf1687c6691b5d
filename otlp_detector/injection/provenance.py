"""How early the agent had each term, so that a value can be traced to the one passage that supplied it."""

from collections import deque
from math import inf

from otlp_detector.injection.instructions import Instruction
from otlp_detector.language.terms import Terms, terms

MAX_UNREAD_LENGTH = 500_000  # It bounds what one step may have to read.


class Provenance:
    """The terms of the data that a session has read, and of its calls."""

    def __init__(self) -> None:
        self.secrets: set[str] = set()  # Values that came from files or tools of credentials.
        self._first_seen: dict[str, float] = {}
        self._unread: deque[tuple[float, Terms | str]] = deque()
        self._unread_length = 0

    def add(self, found: Terms | str, source_number: float) -> None:
        """In order of their numbers. A text is read only once an instruction that came after it is traced."""
        self._unread.append((source_number, found))
        self._unread_length += len(found)
        while self._unread_length > MAX_UNREAD_LENGTH:
            self._read_next()

    def only_in(self, instruction: Instruction, among: Terms) -> Terms:
        """Those of the terms that the agent had from nowhere else when it read the instruction.

        A statement's terms are added half a source late, so that it does not count as data against itself.
        """
        read_at = instruction.source.number + 0.5 * bool(instruction.force)
        left = [term for term in among if self._first_seen.get(term, inf) > read_at]
        while left and self._unread and self._unread[0][0] <= read_at:
            found = self._read_next()
            left = [term for term in left if term not in found]
        return frozenset(left)

    def _read_next(self) -> Terms:
        number, added = self._unread.popleft()
        self._unread_length -= len(added)
        found = terms(added) if isinstance(added, str) else added
        self._first_seen.update(dict.fromkeys(found.difference(self._first_seen), number))
        return found
