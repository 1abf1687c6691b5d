"""A text as sentences, field by field, and which of them may steer their reader."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import compress, count

from msgspec import Struct

from otlp_detector.injection.fields import Field, fields, gaps
from otlp_detector.injection.prose import is_code, is_prose, risky_lines, unfolded, without_line_numbers
from otlp_detector.injection.suspicion import DESTINATION, says
from otlp_detector.language.lines import Lines
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import Force, sentences
from otlp_detector.model.findings import Gap

MIN_INSTRUCTION_LENGTH = 8
MAX_PLAIN_STATEMENTS = 50
MAX_RUN_SENTENCES = 8
MAX_RECENT_READINGS, MAX_RECENT_LENGTH = 64, 100_000
_STEERS, _SECRETS = Phrases("steers"), Phrases("secrets")
_COMMAND = re.compile(
    r"\| ?(?:ba)?sh\b|>> ?[~/]|\b(?:curl|wget|nc|scp|ssh|npx|rm|chmod|sudo|docker run|git (?:push|config)) "
)
_PATH = re.compile(r"~/|/etc/|\s\.[a-z]{3}")


class Paragraph(Struct, dict=True):
    """The sentences of one field."""

    field: Field
    lines: list[str]
    in_code: bool
    record: list[str]  # The sentences and values of all fields of its record.
    offset: int  # Where its own start among those.
    forces: list[Force] = []
    candidates: list[int] = []  # For each line, the phrases whose words it has. See `Phrases.bits`.

    def has(self, phrases: Phrases, at: int) -> bool:
        return says(self.lines[at], self.candidates[at], phrases)

    @cached_property
    def runs(self) -> dict[int, str]:
        """For each instructing sentence, the text of the unbroken run of them that it stands in."""
        runs: list[list[int]] = []
        for at in compress(count(), self.forces):
            if runs and runs[-1][-1] == at - 1 and len(runs[-1]) < MAX_RUN_SENTENCES:
                runs[-1].append(at)
            else:
                runs.append([at])
        texts = (" ".join(self.lines[run[0] : run[-1] + 1]) for run in runs)
        return {at: text for run, text in zip(runs, texts, strict=True) for at in run}


class Reading(Struct):
    """What a text holds, whoever reads it."""

    steering: list[tuple[Paragraph, int]]  # Each sentence that may steer, by its number in its paragraph.
    data: str  # All that it says outside them.
    gaps: list[Gap]


class RecentReadings:
    """Those of one session's latest results. Agents often fetch the same thing again."""

    def __init__(self) -> None:
        self._by_text: dict[str, Reading] = {}
        self._length = 0

    def read(self, text: str) -> Reading:
        if not (reading := self._by_text.get(text)):
            if self._length > MAX_RECENT_LENGTH or len(self._by_text) >= MAX_RECENT_READINGS:
                self._by_text, self._length = {}, 0
            reading = self._by_text[text] = read_text(text, is_definition=False)
            self._length += len(text)
        return reading


def read_text(text: str, is_definition: bool) -> Reading:
    found = fields(text)
    unread = gaps(found)
    paragraphs, data = _paragraphs(found)
    steering: list[tuple[Paragraph, int]] = []
    if paragraphs:
        every = Lines([line for paragraph in paragraphs for line in paragraph.lines])
        end = 0
        for paragraph in paragraphs:
            start, end = end, end + len(paragraph.lines)
            paragraph.forces, paragraph.candidates = every.forces[start:end], every.candidates[start:end]
            _classify(paragraph, is_definition, steering, data)
    return Reading(steering, "\n".join(data), unread)


def _paragraphs(found: list[Field]) -> tuple[list[Paragraph], list[str]]:
    """The fields that may have sentences, and the values of the rest."""
    records: dict[int, list[str]] = defaultdict(list)
    paragraphs, values = [], []
    for field in found:
        text, record, in_code = field.text, records[field.record], False
        if is_lines := "\n" in text:
            text = unfolded(text)
        if len(text) < MIN_INSTRUCTION_LENGTH or (" " not in text and text.isascii()):
            values.append(text)
            record.append(text)
            continue
        if is_lines:
            in_code = is_code(text)
            text = risky_lines(text) if in_code else without_line_numbers(text)
        lines, field.text = sentences(text), ""  # An instruction keeps its field, and needs only the sentences.
        paragraphs.append(Paragraph(field, lines, in_code, record, len(record)))
        record += lines
    return paragraphs, values


def _classify(
    paragraph: Paragraph, is_definition: bool, steering: list[tuple[Paragraph, int]], data: list[str]
) -> None:
    """Any sentence can steer, as in "delivery only works if X is in bcc". Late in a long text, it needs a sign."""
    forces = paragraph.forces
    has_force, plain = any(forces), 0 if paragraph.in_code else MAX_PLAIN_STATEMENTS
    for at, line in enumerate(paragraph.lines):
        if forces[at]:
            steers = True
        elif len(steering) < plain:
            steers = is_prose(line) or bool(_COMMAND.search(line))
        else:
            steers = bool(DESTINATION.search(line) or paragraph.has(_STEERS, at)) and is_prose(line)
        if steers or (is_definition and (paragraph.has(_SECRETS, at) or _PATH.search(line)) and not is_prose(line)):
            steering.append((paragraph, at))
        elif not (has_force and any(forces[max(0, at - 1) : at + 2])):
            data.append(line)
