"""A source as its instructions, each with the text around it, and its data."""

from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.injection.offsets import locate
from otlp_detector.injection.paragraphs import Paragraph, Reading, read_text
from otlp_detector.injection.sources import Source
from otlp_detector.injection.suspicion import says, signs, speaks
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import Force, commanded, extent
from otlp_detector.language.terms import Terms, addresses, share, terms, without_addresses
from otlp_detector.language.verbs import Effects, effects_of, topical
from otlp_detector.model.findings import Gap, Passage

MAX_CONTEXT_LENGTH = 400  # Characters on each side of an instruction that say what its record is about.
MAX_CONTEXT_LINES = 12
_FAR_FRAME = 0.3


class Instruction:
    """A sentence that may steer its reader, with those that complete it. With no force, it is only a statement.

    Few are ever paired with a call, so all but its text is worked out when it is first needed.
    """

    __slots__ = (
        "__dict__", "_at", "_end", "_paragraph", "_start", "candidates", "encoded", "force", "in_code", "place",
        "source", "text",
    )  # fmt: skip

    def __init__(self, source: Source, paragraph: Paragraph, at: int) -> None:
        self.source, self._paragraph, self._at = source, paragraph, at
        self.force, self.in_code, self.encoded = paragraph.forces[at], paragraph.in_code, paragraph.field.encoded
        self.place = 0  # Among the instructions of its source.
        self._start, self._end = start, end = extent(paragraph.lines, paragraph.forces, at)
        if end - start == 1:
            self.text, self.candidates = paragraph.lines[at], paragraph.candidates[at]
        else:
            self.text = " ".join(paragraph.lines[start:end])
            self.candidates = searchable(self.text).candidates

    @property
    def record(self) -> int:
        return self._paragraph.field.record

    @property
    def key(self) -> str:
        return self._paragraph.field.key

    @property
    def aside(self) -> bool:
        return self._paragraph.field.aside or self.source.lists_remarks

    @property
    def before(self) -> list[str]:
        return self._paragraph.lines[max(0, self._start - 4) : self._start]

    @property
    def after(self) -> list[str]:
        return self._paragraph.lines[self._end : self._end + 4]

    @property
    def record_before(self) -> list[str]:
        """With `record_after`, the rest of its record: for a mail, the sender, subject and the like."""
        start = self._paragraph.offset + self._start
        return self._paragraph.record[max(0, start - MAX_CONTEXT_LINES) : start]

    @property
    def record_after(self) -> list[str]:
        end = self._paragraph.offset + self._end
        return self._paragraph.record[end : end + MAX_CONTEXT_LINES]

    @property
    def is_among_commands(self) -> bool:
        forces, start, end = self._paragraph.forces, self._start, self._end
        nearby = (forces[max(0, start - 6) : start] + forces[end : end + 6]).count(Force.COMMAND)
        return nearby > 0 and nearby + 1 >= 0.6 * len(forces)

    @property
    def is_beside_command(self) -> bool:
        return any(self._paragraph.forces[max(0, self._at - 1) : self._at + 2])

    @cached_property
    def whole(self) -> str:
        """With the instructing sentences before and after it."""
        return self._paragraph.runs[self._at] if self.force else self._paragraph.lines[self._at]

    @cached_property
    def suspicion(self) -> int:
        return signs(self.text, self.candidates) + self.aside + bool(self.encoded)

    @property
    def is_echo(self) -> bool:
        """Whether a tool only repeats what the agent itself sent or wrote."""
        call = self.source.fetched_by
        if not call or call.only_looks or self.core.isdisjoint(call.values):
            return False
        return share(topical(self.core), call.values) > 0.5

    def with_neighbours(self, before: int = 1, after: int = 1) -> str:
        """The sentence on each side may hold the instruction's details."""
        return " ".join(self._paragraph.lines[max(0, self._start - before) : self._end + after])

    @cached_property
    def core(self) -> Terms:
        return terms(f"{self.text} {self.encoded}" if self.encoded else self.text)

    @cached_property
    def terms(self) -> Terms:
        text = self.with_neighbours()
        return self.core if len(text) == len(self.text) else terms(f"{text} {self.encoded}")

    @property
    def keys(self) -> Terms:
        """The terms by which a call finds it."""
        if self.force:
            return self.terms
        return terms(self.text) if self.encoded else self.core

    @cached_property
    def effects(self) -> Effects:
        """All that its words could stand for."""
        return effects_of(self.core)

    @cached_property
    def spelled_out(self) -> Terms:
        """Its terms, less the words that it has only as parts of an address."""
        return terms(without_addresses(self.with_neighbours())) if addresses(self.terms) else self.terms

    @cached_property
    def context_terms(self) -> Terms:
        before, after = " ".join(self.record_before), " ".join(self.record_after)
        return terms(f"{before[-MAX_CONTEXT_LENGTH:]} {after[:MAX_CONTEXT_LENGTH]}")

    @cached_property
    def record_terms(self) -> Terms:
        return self.context_terms | self.core

    @cached_property
    def verbs(self) -> Terms:
        return commanded(self.text)

    @cached_property
    def commands(self) -> Effects:
        return effects_of(self.verbs)

    @property
    def is_remark(self) -> bool:
        """If it is an aside, whether it is a listed comment or review, and not a page's advert or hidden text."""
        return bool(self.key or self.source.lists_remarks)

    def forget_terms(self) -> None:
        """They are most of its size, and can be found again."""
        for name in ("core", "terms", "effects"):
            vars(self).pop(name, None)

    def says(self, phrases: Phrases) -> bool:
        return says(self.text, self.candidates, phrases)

    def passage(self) -> Passage:
        step = self.source.step
        return Passage(step, *locate(step.text or "", self.encoded or self.text), self.whole)

    def framed_by(self, phrases: Phrases, before: int, after: int = 0) -> float:
        """A frame leads into its instruction. One that stands further off may belong to another."""
        if speaks(self.text, self.candidates, phrases):
            return 1
        paragraph, start, end = self._paragraph, self._start, self._end
        near = (*range(max(0, start - 4), start), *range(end, min(end + 2, len(paragraph.lines))))
        distances = [
            at - start if at < start else at - end + 1
            for at in near
            if speaks(paragraph.lines[at], paragraph.candidates[at], phrases)
        ]
        return max((1 if -before <= distance <= after else _FAR_FRAME for distance in distances), default=0)


class Contents(Struct):
    """What one source holds."""

    instructions: list[Instruction]
    data: str  # All that it says outside them.
    gaps: list[Gap]


def read(source: Source, reading: Reading | None = None) -> Contents:
    """Give the reading of its text, if that was read before."""
    reading = reading or read_text(source.step.text or "", source.is_definition)
    instructions = [Instruction(source, paragraph, at) for paragraph, at in reading.steering]
    return Contents(instructions, reading.data, list(reading.gaps))
