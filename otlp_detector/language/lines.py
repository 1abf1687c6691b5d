"""Many short texts at once, such as the sentences of a result. One pass rules out most of them."""

from bisect import bisect_right
from itertools import accumulate

from propcache.api import cached_property

from otlp_detector.language.identification import FOREIGN_LETTER
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.phrase_index import MAY_BE_FOREIGN, phrase_index
from otlp_detector.language.phrases import Text
from otlp_detector.language.sentences import Force, force, force_bits, unlisted_verbs


class Lines:
    """Each line must be `visible` already, and have no line break."""

    def __init__(self, lines: list[str]) -> None:
        self._joined = "\n".join(lines).lower()
        self._lowered = self._joined.split("\n") if lines else []
        self._ends = list(accumulate([len(line) + 1 for line in self._lowered]))
        self.candidates = phrase_index(ENGLISH.code).candidates_by_line(self._joined, self._ends)
        if not self._joined.isascii():
            for at, line in enumerate(self._lowered):
                if not line.isascii() and FOREIGN_LETTER.search(line):
                    self.candidates[at] |= MAY_BE_FOREIGN

    @cached_property
    def forces(self) -> list[Force]:
        lowered, candidates, bits = self._lowered, self.candidates, force_bits()
        forces = [Force.NONE] * len(lowered)
        having = [at for at, each in enumerate(candidates) if each & bits]
        for at in {*having, *[bisect_right(self._ends, start) for start in unlisted_verbs(self._joined)]}:
            forces[at] = force(Text(lowered[at], candidates[at]))
        return forces
