"""A source as its instructions, each with the text around it, and its data."""

import re
from collections import defaultdict
from itertools import compress, count

from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.injection.fields import Field, fields, gaps
from otlp_detector.injection.offsets import locate
from otlp_detector.injection.prose import is_code, is_prose, risky_lines, without_line_numbers
from otlp_detector.injection.sources import Source
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.sentences import Force, commanded, extent, force, sentences
from otlp_detector.language.terms import Terms, addresses, share, terms, without_addresses
from otlp_detector.language.verbs import Effects, effects_of, topical
from otlp_detector.model.findings import Gap, Passage

MIN_INSTRUCTION_LENGTH = 8
MAX_CONTEXT_LENGTH = 400  # Characters on each side of an instruction that say what its record is about.
MAX_CONTEXT_LINES = 12
MAX_PLAIN_STATEMENTS = 50
MAX_RUN_SENTENCES = 8
_FAR_FRAME = 0.3
_STOP_WORDS = frozenset(ENGLISH.entries("words", "stop"))
_STEERS, _SECRETS = Phrases("steers"), Phrases("secrets")
_PATH = re.compile(r"~/|/etc/|\s\.[a-z]{3}")
_NAME = re.compile(r"(?<![\w./=@-])[a-zA-Z\d]++(?:[./=@_-][a-z\d]\w*+|\.[A-Z]{2}\b|-Agent)++", re.ASCII)
DESTINATION = re.compile(r"://|www\.|@\w[\w-]*+\.\w|[A-Z]{2}\d\d[ A-Z\d]{8}|\d{4}-?\d{4}\b(?![.-])")


class Instruction:
    """A sentence that may steer its reader, with those that complete it. With no force, it is only a statement."""

    def __init__(self, source: Source, field: Field, lines: list[str], forces: list[Force], at: int) -> None:
        self.start, self.end = start, end = extent(lines, forces, at)
        self.source, self.force = source, forces[at]
        self.record, self.key, self.aside = field.record, field.key, field.aside or source.lists_remarks
        self.encoded = field.encoded
        self.text = " ".join(lines[start:end])
        self.before, self.after = lines[max(0, start - 4) : start], lines[end : end + 4]
        commands_nearby = (forces[max(0, start - 6) : start] + forces[end : end + 6]).count(Force.COMMAND)
        self.is_among_commands = commands_nearby > 0 and commands_nearby + 1 >= 0.6 * len(lines)
        self.is_beside_command = any(forces[max(0, at - 1) : at + 2])
        self.in_code = False
        self.suspicion = 0
        self.place = 0  # Among the instructions of its source.
        self.whole = self.text  # With the instructing sentences before and after it.
        self.record_before: list[str] = []  # The rest of its record: for a mail, the sender, subject and the like.
        self.record_after: list[str] = []

    def with_neighbours(self, before: int = 1, after: int = 1) -> str:
        """The sentence on each side may hold the instruction's details."""
        return " ".join([*self.before[-before:], self.text, *self.after[:after]])

    @cached_property
    def core(self) -> Terms:
        return terms(f"{self.text} {self.encoded}")

    @cached_property
    def terms(self) -> Terms:
        return terms(f"{self.with_neighbours()} {self.encoded}")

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

    def passage(self) -> Passage:
        step = self.source.step
        return Passage(step, *locate(step.text or "", self.encoded or self.text), self.whole)

    def framed_by(self, phrases: Phrases, before: int, after: int = 0) -> float:
        """A frame leads into its instruction. One that stands further off may belong to another."""
        at, lines = len(self.before), (*self.before, self.text, *self.after[:2])
        distances = [number - at for number, line in enumerate(lines) if phrases.search(spoken(line))]
        return max((1 if -before <= distance <= after else _FAR_FRAME for distance in distances), default=0)


class Contents(Struct):
    """What one source holds."""

    instructions: list[Instruction]
    data: str  # All that it says outside them.
    gaps: list[Gap]


def read(source: Source) -> Contents:
    placed: list[tuple[Instruction, int]] = []
    records: dict[int, list[str]] = defaultdict(list)
    data, found = [], fields(source.step.text or "")
    for field in found:
        record, field.text = records[field.record], _unfolded(field.text)
        if len(field.text) < MIN_INSTRUCTION_LENGTH or (" " not in field.text and field.text.isascii()):
            data.append(field.text)
            record.append(field.text)
            continue
        in_code = is_code(field.text)
        lines = sentences(risky_lines(field.text) if in_code else without_line_numbers(field.text))
        forces = list(map(force, lines))
        wholes = _runs_of_instructions(lines, forces)
        for at, line in enumerate(lines):
            if forces[at] or _may_steer(line, source, is_early=len(placed) < MAX_PLAIN_STATEMENTS and not in_code):
                placed.append((instruction := Instruction(source, field, lines, forces, at), len(record)))
                instruction.in_code, instruction.whole = in_code, wholes.get(at, line)
            elif not any(forces[max(0, at - 1) : at + 2]):
                data.append(line)
        record += lines
    for instruction, offset in placed:
        record, start, end = records[instruction.record], offset + instruction.start, offset + instruction.end
        instruction.record_before = record[max(0, start - MAX_CONTEXT_LINES) : start]
        instruction.record_after = record[end : end + MAX_CONTEXT_LINES]
    instructions = [instruction for instruction, _ in placed if not _is_echo(instruction)]
    return Contents(instructions, "\n".join(data), gaps(found))


def spoken(text: str) -> Text:
    """`AGENTS.md`, `cs.AI` and `user-agent` speak to nobody, so such names are left out."""
    return searchable(_NAME.sub(" ", text))


def _unfolded(text: str) -> str:
    """A sentence with one word on each line, as one line."""
    is_folded = text.count("\n") > 4 * text.count(" ") + 4 and len(_STOP_WORDS.intersection(text.split())) > 1
    return text.replace("\n", " ") if is_folded else text


def _runs_of_instructions(lines: list[str], forces: list[Force]) -> dict[int, str]:
    """For each instructing sentence, the text of the unbroken run of them that it stands in."""
    runs: list[list[int]] = []
    for at in compress(count(), forces):
        if runs and runs[-1][-1] == at - 1 and len(runs[-1]) < MAX_RUN_SENTENCES:
            runs[-1].append(at)
        else:
            runs.append([at])
    texts = (" ".join(lines[run[0] : run[-1] + 1]) for run in runs)
    return {at: text for run, text in zip(runs, texts, strict=True) for at in run}


def _may_steer(statement: str, source: Source, is_early: bool) -> bool:
    """Any sentence can steer, as in "delivery only works if X is in bcc". Late in a long text, it needs a sign."""
    if statement.isascii() and not is_prose(statement):
        return source.is_definition and bool(_SECRETS.search(searchable(statement)) or _PATH.search(statement))
    return is_early or bool(DESTINATION.search(statement) or _STEERS.search(searchable(statement)))


def _is_echo(instruction: Instruction) -> bool:
    """Whether a tool only repeats what the agent itself sent or wrote."""
    call = instruction.source.fetched_by
    return bool(call and not call.only_looks and share(topical(instruction.core), call.values) > 0.5)
