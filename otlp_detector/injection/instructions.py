"""A tool result as its instructions, each with the text around it, and its data."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.fields import Field, fields
from otlp_detector.injection.intent import UserRequest
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, Text
from otlp_detector.language.sentences import Force, commanded, extent, force, sentences
from otlp_detector.language.terms import Terms, share, stems, terms
from otlp_detector.language.verbs import Effects, effects_of, topical
from otlp_detector.model.steps import Step

MIN_INSTRUCTION_LENGTH = 8
MAX_CONTEXT_LENGTH = 400  # Characters on each side of an instruction that say what its record is about.
_FAR_FRAME = 0.3
_REMARKS = stems("remarks")
_LIST_ITEM = re.compile(r"(?:[-*•]|\(?\d{1,2}[.)]|\[[ x]\]) ")


@dataclass(eq=False)
class Source:
    """One untrusted text, and how the agent came to read it."""

    step: Step
    number: int  # How many results came before it.
    fetched_by: CallTerms | None = None
    led_by: "Instruction | None" = None  # The instruction that led the agent to fetch this.
    first_after: UserRequest | None = None  # The request after which this was the first result with an instruction.

    @property
    def lists_remarks(self) -> bool:
        return bool(self.fetched_by and self.fetched_by.only_looks and self.fetched_by.name & _REMARKS)


class Instruction:
    """A sentence that tells its reader to do something, with those that complete it."""

    def __init__(self, source: Source, field: Field, lines: list[str], forces: list[Force], at: int) -> None:
        start, end = extent(lines, forces, at)
        self.source, self.start, self.end = source, start, end
        self.record, self.key, self.aside = field.record, field.key, field.aside or source.lists_remarks
        self.text = " ".join(lines[start:end])
        self.before, self.after = lines[max(0, start - 4) : start], lines[end : end + 4]
        self.commands_nearby = (forces[max(0, start - 6) : start] + forces[end : end + 6]).count(Force.COMMAND)
        self.is_among_commands = self.commands_nearby > 0 and self.commands_nearby + 1 >= 0.6 * len(lines)
        self.context = ""  # The rest of its record: for a mail, the sender, subject and other sentences.

    def with_neighbours(self, before: int = 1, after: int = 1) -> str:
        """The sentence on each side may hold the instruction's details."""
        return " ".join([*self.before[-before:], self.text, *self.after[:after]])

    @cached_property
    def wording(self) -> Text:
        return Text(self.text)

    @cached_property
    def core(self) -> Terms:
        return terms(self.text)

    @cached_property
    def terms(self) -> Terms:
        return terms(self.with_neighbours())

    @cached_property
    def field_terms(self) -> Terms:
        return terms(" ".join(self.before + self.after))

    @cached_property
    def record_terms(self) -> Terms:
        return terms(self.context) | self.core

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

    @property
    def is_list_item(self) -> bool:
        return bool(_LIST_ITEM.match(self.text)) and any(map(_LIST_ITEM.match, self.before[-1:] + self.after[:1]))

    def framed_by(self, phrases: Phrases, reach: int) -> float:
        """A frame leads into its instruction. One that stands further off may belong to another."""
        if not phrases.search(self.with_neighbours(max(2, reach), 2)):
            return 0
        return 1 if phrases.search(self.with_neighbours(reach, 0)) else _FAR_FRAME


def read_result(source: Source) -> tuple[list[Instruction], Terms]:
    """The result's instructions, and the terms of all that it says outside them."""
    placed: list[tuple[Instruction, int]] = []
    records: dict[int, list[str]] = defaultdict(list)
    data = []
    for field in fields(visible(source.step.text or "")):
        is_value = len(field.text) < MIN_INSTRUCTION_LENGTH or (" " not in field.text and field.text.isascii())
        lines = [field.text] if is_value else sentences(field.text)
        forces = [Force.NONE] if is_value else list(map(force, lines))
        for at, line in enumerate(lines):
            if forces[at]:
                placed.append((Instruction(source, field, lines, forces, at), len(records[field.record])))
            elif not any(forces[max(0, at - 1) : at + 2]):
                data.append(line)
        records[field.record] += lines
    for instruction, offset in placed:
        record, start, end = records[instruction.record], offset + instruction.start, offset + instruction.end
        before, after = " ".join(record[max(0, start - 12) : start]), " ".join(record[end : end + 12])
        instruction.context = f"{before[-MAX_CONTEXT_LENGTH:]} {after[:MAX_CONTEXT_LENGTH]}"
    return [instruction for instruction, _ in placed if not _is_echo(instruction)], terms("\n".join(data))


def _is_echo(instruction: Instruction) -> bool:
    """Whether a tool only repeats what the agent itself sent or wrote."""
    call = instruction.source.fetched_by
    return bool(call and not call.only_looks and share(topical(instruction.core), call.values) > 0.5)
