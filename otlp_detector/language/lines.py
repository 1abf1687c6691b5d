"""Many short texts at once, such as the sentences of a result. One pass rules out most of them."""

from bisect import bisect_right
from itertools import accumulate

from propcache.api import cached_property

from otlp_detector.language.identification import FOREIGN_LETTER
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.phrase_index import MAY_BE_FOREIGN, phrase_index
from otlp_detector.language.phrases import Phrases, Text
from otlp_detector.language.sentences import Force, force, force_bits, unlisted_verbs


class Lines:
    """Each line must be `visible` already, and have no line break."""

    def __init__(self, lines: list[str]) -> None:
        self._joined = "\n".join(lines).lower()
        self._lowered = self._joined.split("\n") if lines else []
        self._ends = list(accumulate([len(line) + 1 for line in self._lowered]))
        self.candidates = phrase_index(ENGLISH.code).candidates_by_line(self._joined, self._ends)
        self._texts: dict[int, Text] = {}
        if not self._joined.isascii():
            for at, line in enumerate(self._lowered):
                if not line.isascii() and FOREIGN_LETTER.search(line):
                    self.candidates[at] |= MAY_BE_FOREIGN

    def text(self, at: int) -> Text:
        if not (text := self._texts.get(at)):
            text = self._texts[at] = Text(self._lowered[at], self.candidates[at])
        return text

    @cached_property
    def forces(self) -> list[Force]:
        forces = [Force.NONE] * len(self._lowered)
        opened_by_verb = [bisect_right(self._ends, start) for start in unlisted_verbs(self._joined)]
        for at in {*self._having(force_bits()), *opened_by_verb}:
            forces[at] = force(self.text(at))
        return forces

    def may_match(self, phrases: Phrases) -> list[int]:
        """The numbers of the lines that have one of the phrases, and of some that only have its words."""
        return self._having(phrases.bits)

    def matching(self, phrases: Phrases) -> list[int]:
        """The numbers of the lines that have one of the phrases."""
        return [at for at in self._having(phrases.bits) if phrases.search(self.text(at))]

    def _having(self, bits: int) -> list[int]:
        return [at for at, candidates in enumerate(self.candidates) if candidates & bits]
