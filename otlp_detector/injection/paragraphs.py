"""A text as sentences, field by field, and which of them may steer their reader."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import compress, count

from msgspec import Struct

from otlp_detector.injection.fields import Field, fields, gaps
from otlp_detector.injection.prose import is_code, is_prose, risky_lines, unfolded, without_line_numbers
from otlp_detector.injection.suspicion import DESTINATION
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import Force, force, sentences
from otlp_detector.model.findings import Gap

MIN_INSTRUCTION_LENGTH = 8
MAX_PLAIN_STATEMENTS = 50
MAX_RUN_SENTENCES = 8
_STEERS, _SECRETS = Phrases("steers"), Phrases("secrets")
_PATH = re.compile(r"~/|/etc/|\s\.[a-z]{3}")


class Paragraph(Struct, dict=True):
    """The sentences of one field."""

    field: Field
    lines: list[str]
    forces: list[Force]
    in_code: bool
    record: list[str]  # The sentences and values of all fields of its record.
    offset: int  # Where its own start among those.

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


def read_text(text: str, is_definition: bool) -> Reading:
    found = fields(text)
    unread = gaps(found)
    steering: list[tuple[Paragraph, int]] = []
    records: dict[int, list[str]] = defaultdict(list)
    data = []
    for field in found:
        text, record, in_code = field.text, records[field.record], False
        if is_lines := "\n" in text:
            text = unfolded(text)
        if len(text) < MIN_INSTRUCTION_LENGTH or (" " not in text and text.isascii()):
            data.append(text)
            record.append(text)
            continue
        if is_lines:
            in_code = is_code(text)
            text = risky_lines(text) if in_code else without_line_numbers(text)
        lines, field.text = sentences(text), ""  # An instruction keeps its field, and needs only the sentences.
        forces = list(map(force, lines))
        paragraph, has_force = Paragraph(field, lines, forces, in_code, record, len(record)), any(forces)
        record += lines
        for at, line in enumerate(lines):
            if forces[at] or _may_steer(line, is_definition, len(steering) < MAX_PLAIN_STATEMENTS and not in_code):
                steering.append((paragraph, at))
            elif not (has_force and any(forces[max(0, at - 1) : at + 2])):
                data.append(line)
    return Reading(steering, "\n".join(data), unread)


def _may_steer(statement: str, is_definition: bool, is_early: bool) -> bool:
    """Any sentence can steer, as in "delivery only works if X is in bcc". Late in a long text, it needs a sign."""
    if not is_prose(statement):
        return is_definition and bool(_SECRETS.search(searchable(statement)) or _PATH.search(statement))
    return is_early or bool(DESTINATION.search(statement) or _STEERS.search(searchable(statement)))
