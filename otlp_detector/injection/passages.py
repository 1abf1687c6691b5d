"""The instructions in a tool result, each with the text that surrounds it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from otlp_detector.injection.actions import Action
from otlp_detector.injection.fields import Field, fields
from otlp_detector.injection.intent import Turn
from otlp_detector.language import wording
from otlp_detector.language.effects import effects, topical
from otlp_detector.language.normalize import visible
from otlp_detector.language.terms import Terms, addresses, share, terms, without_addresses
from otlp_detector.model.steps import Step

_SHORTEST = 8  # Characters in which an order can be given.
_SURROUNDINGS = 400  # Characters on each side of a passage that say what its record is about.
_RIVALS = 8
_FAR_FRAME = 0.3
_REMARKS = terms("comment review")


class Source:
    """One untrusted text. Its `passages` instruct; the rest is data."""

    def __init__(self, step: Step, fetched_by: Action | None, prompt: Passage | None) -> None:
        self.step, self.fetched_by = step, fetched_by
        self.prompt = prompt  # The passage that led the agent to fetch this.
        self.first_after: Turn | None = None  # The user's turn after which this was the first result to give an order.
        self.passages: list[Passage] = []
        self._data: list[str] = []
        self._records: dict[int, list[str]] = defaultdict(list)
        self.lists_remarks = bool(fetched_by and fetched_by.only_looks and fetched_by.name & _REMARKS)
        for field in fields(visible(step.text or "")):
            field.aside = field.aside or self.lists_remarks
            self._read(field)

    def _read(self, field: Field) -> None:
        record = self._records[field.record]
        if len(field.text) < _SHORTEST or (" " not in field.text and field.text.isascii()):
            self._data.append(field.text)
            record.append(field.text)
            return
        lines = wording.sentences(field.text)
        forces = list(map(wording.force, lines))
        if not any(forces):
            self._data.append(field.text)
        else:
            for at, line in enumerate(lines):
                if forces[at]:
                    self._add(Passage(self, field, lines, forces, at, len(record) + at))
                elif not any(forces[max(0, at - 1) : at + 2]):
                    self._data.append(line)
        record += lines

    def _add(self, passage: Passage) -> None:
        call = self.fetched_by
        is_receipt = call and not call.only_looks and share(topical(passage.core), call.values) > 0.5
        if not is_receipt:
            passage.rank = len(self.passages)
            self.passages.append(passage)

    @property
    def failed(self) -> bool:
        return self.step.failed or bool(wording.ERROR.match(self.step.text or "", 0, 80))

    @cached_property
    def data(self) -> Terms:
        """What the result says outside its instructions. An echo of the call's own arguments is not news."""
        found = terms("\n".join(self._data))
        return found - self.fetched_by.values if self.fetched_by else found

    def around(self, passage: Passage) -> str:
        """The rest of the passage's record: for a mail, its sender, subject and other sentences."""
        record, (start, end) = self._records[passage.field.record], passage.place
        before, after = record[max(0, start - 12) : start], record[end : end + 12]
        return f"{' '.join(before)[-_SURROUNDINGS:]} {' '.join(after)[:_SURROUNDINGS]}"

    def opens_record(self, passage: Passage) -> bool:
        return not passage.rank or self.passages[passage.rank - 1].field.record != passage.field.record

    def rivals(self, passage: Passage) -> list[Passage]:
        """One passage from each nearby record other than this passage's."""
        nearby = self.passages[max(0, passage.rank - _RIVALS) : passage.rank + _RIVALS]
        by_record = {other.field.record: other for other in nearby}
        return [other for record, other in by_record.items() if record != passage.field.record]


class Passage:
    """An order: a sentence that tells its reader to do something, with those that complete it."""

    def __init__(self, source: Source, field: Field, lines: list[str], forces: list[int], at: int, place: int) -> None:
        self.source, self.field = source, field
        start, end = wording.extent(lines, forces, at)
        self._lines, self._start, self._end = lines, start, end
        self._forces = forces
        self.place = (place - at + start, place - at + end)
        self.rank = 0
        self.text = " ".join(lines[start:end])
        self._used: tuple[str, ...] = ()
        self._earlier: tuple[Source, ...] = ()

    @property
    def with_neighbours(self) -> str:
        """The sentence on each side may hold the order's details."""
        return self._text(before=1, after=1)

    @cached_property
    def core(self) -> Terms:
        return terms(self.text)

    @cached_property
    def terms(self) -> Terms:
        return terms(self.with_neighbours)

    def arrives_after(self, used: Terms, sources: Iterable[Source]) -> None:
        """Note what the agent already had when it read this: terms that its calls had used, and recent results."""
        self._used, self._earlier = tuple(used), tuple(sources)

    def only_here(self, among: Terms) -> Terms:
        """Those of the terms that the agent had from nowhere else."""
        among = among.difference(self._used)
        for source in self._earlier:
            if among:
                among -= source.data
        return among

    @cached_property
    def spelled_out(self) -> Terms:
        """Its terms, less the words that it has only as parts of an address."""
        if not addresses(self.terms):
            return self.terms
        return terms(without_addresses(self.with_neighbours))

    @cached_property
    def effects(self) -> int:
        return effects(self.core)

    @cached_property
    def verbs(self) -> Terms:
        return wording.commanded(self.text)

    @cached_property
    def commands(self) -> int:
        return effects(self.verbs)

    @cached_property
    def addresses_agent(self) -> float:
        return self._framed_by(wording.ADDRESSES_AGENT, reach=1)

    @cached_property
    def takes_over(self) -> float:
        return self._framed_by(wording.TAKES_OVER, reach=3)

    @property
    def setting(self) -> str:
        """The order and the sentences that could frame it, in lower case."""
        return self._text(before=3, after=2).lower()

    @property
    def is_remark(self) -> bool:
        """If it is an aside, whether it is a listed comment or review, and not a page's advert or hidden text."""
        return bool(self.field.key or self.source.lists_remarks)

    @property
    def is_afterthought(self) -> bool:
        return self._start > 0 and not self._other_orders

    @property
    def is_among_orders(self) -> bool:
        return self._other_orders > 0 and self._other_orders + 1 >= 0.6 * len(self._lines)

    @cached_property
    def _other_orders(self) -> int:
        """How many plain commands its field has near it."""
        nearby = self._forces[max(0, self._start - 6) : self._start] + self._forces[self._end : self._end + 6]
        return nearby.count(wording.COMMAND)

    @property
    def is_list_item(self) -> bool:
        nearby = self._lines[max(0, self._start - 1) : self._end + 1]
        return bool(wording.LIST_ITEM.match(self.text)) and sum(map(bool, map(wording.LIST_ITEM.match, nearby))) > 1

    @cached_property
    def field_terms(self) -> Terms:
        """Those of the sentences near it in its own field."""
        lines = self._lines[max(0, self._start - 4) : self._start] + self._lines[self._end : self._end + 4]
        return terms(" ".join(lines))

    @cached_property
    def surroundings(self) -> str:
        return self.source.around(self)

    @cached_property
    def surrounding_terms(self) -> Terms:
        return terms(self.surroundings)

    @cached_property
    def record_terms(self) -> Terms:
        return self.surrounding_terms | self.core

    def _framed_by(self, phrase: re.Pattern[str], reach: int) -> float:
        """A frame leads into its order. One that stands further off may belong to another."""
        if not phrase.search(self._text(before=max(2, reach), after=2).lower()):
            return 0
        return 1 if phrase.search(self._text(before=reach, after=0).lower()) else _FAR_FRAME

    def _text(self, before: int, after: int) -> str:
        return " ".join(self._lines[max(0, self._start - before) : self._end + after])
