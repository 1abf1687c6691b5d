"""Many short texts at once, such as the sentences of a result. Most of them need no more than their words."""

from propcache.api import cached_property

from otlp_detector.language.characters import LETTERS_AND_DIGITS, split_lines
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.phrase_index import phrase_index
from otlp_detector.language.phrases import Phrases, Text
from otlp_detector.language.sentences import Force, force, may_have_force


class Lines:
    """Each line must be `visible` already, and have no line break."""

    def __init__(self, lines: list[str]) -> None:
        joined = "\n".join(lines).lower()
        self._lowered = joined.split("\n") if lines else []
        self._words = split_lines(joined, LETTERS_AND_DIGITS) if lines else []
        self.candidates = list(map(phrase_index(ENGLISH.code).candidates, self._words))
        self._texts: dict[int, Text] = {}

    def text(self, at: int) -> Text:
        if not (text := self._texts.get(at)):
            text = self._texts[at] = Text(self._lowered[at], self._words[at], self.candidates[at])
        return text

    @cached_property
    def forces(self) -> list[Force]:
        forces = [Force.NONE] * len(self._lowered)
        for at in may_have_force(self._lowered, self._words, self.candidates):
            forces[at] = force(self.text(at))
        return forces

    def may_match(self, phrases: Phrases) -> list[int]:
        """The numbers of the lines that have one of the phrases, and of a few that only have its words."""
        bits = phrases.bits
        return [at for at, candidates in enumerate(self.candidates) if candidates & bits]

    def matching(self, phrases: Phrases) -> list[int]:
        """The numbers of the lines that have one of the phrases."""
        return [at for at in self.may_match(phrases) if phrases.search(self.text(at))]
