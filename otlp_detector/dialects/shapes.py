"""What a set of attribute names means. Spans come in few shapes, so each is worked out once."""

from collections.abc import Iterable

from msgspec import Struct

from otlp_detector.config.model import Attributes
from otlp_detector.dialects.convention import Convention, Fields, Keys
from otlp_detector.dialects.genai import GENAI, MCP, VERTEX
from otlp_detector.dialects.openinference import OPENINFERENCE
from otlp_detector.dialects.openllmetry import OPENLLMETRY, OPENLLMETRY_MODEL
from otlp_detector.dialects.vercel import VERCEL
from otlp_detector.model.events import EventKind

CONVENTIONS = (GENAI, OPENINFERENCE, VERCEL, OPENLLMETRY, OPENLLMETRY_MODEL, VERTEX, MCP)
"""Where a span has the marks of several, the first that knows its kind reads it."""

OURS = "aidefend."
SHARED_SESSION = "aidefend.session_id"
SEQUENCE = "aidefend.sequence"
GOAL = "aidefend.goal_id"

_MODEL_CALL = frozenset(("gen_ai.request.model", "gen_ai.output.messages"))  # Both, whatever the operation is named.
_UNMARKED = {
    **dict.fromkeys((*_MODEL_CALL, "gen_ai.input.messages", "gen_ai.prompt", "gen_ai.prompt.0.role"), EventKind.MODEL),
    "gen_ai.tool.name": EventKind.TOOL,
}
"""What gives away a span that predates `gen_ai.operation.name`. The first that it has decides."""
_ELSEWHERE = ("gen_ai.input.messages_ref", "gen_ai.output.messages_ref")
_MOST_SHAPES = 2048
_LONGEST_CACHED = 8192


class Shape(Struct, frozen=True):
    conventions: tuple[Convention, ...]
    fields: Fields  # Only names that may be there.
    flattened: Keys
    prepared: bool  # Its attributes need work before the fields can be looked up.
    labels: Keys
    tenant: Keys
    ours: Keys
    implied: EventKind  # What it is, if no convention knows its kind.
    elsewhere: bool  # Its content was uploaded to another store.


class Shapes:
    def __init__(self, own: Attributes, labels: Iterable[str]) -> None:
        self.labels = frozenset(labels)
        self._tenant = tuple(own.tenant)
        sources = [Fields(session=tuple(own.session), user=tuple(own.user)), *(each.fields for each in CONVENTIONS)]
        self.fields = Fields(
            *(
                tuple(dict.fromkeys(key for each in sources for key in getattr(each, fact)))
                for fact in Fields.__struct_fields__
            )
        )
        self.telling = frozenset(
            (*(each.kind_key for each in CONVENTIONS), *_UNMARKED, *self.fields.session, *self.fields.user)
        ) | {*self.labels, *self._tenant, SHARED_SESSION, SEQUENCE, "aidefend.tool.params_sha256"}
        """A span with none of these names is passed over."""
        self._known: dict[Keys, Shape] = {}

    def of(self, keys: Keys) -> Shape:
        if (shape := self._known.get(keys)) is None:
            shape = self._work_out(frozenset(keys))
            if len(self._known) >= _MOST_SHAPES:
                self._known = {}
            if sum(map(len, keys)) <= _LONGEST_CACHED:
                self._known[keys] = shape
        return shape

    def _work_out(self, keys: frozenset[str]) -> Shape:
        conventions = tuple(each for each in CONVENTIONS if each.kind_key in keys)
        flattened = tuple(
            name for each in CONVENTIONS for name in each.flattened if any(key.startswith(f"{name}.") for key in keys)
        )
        fields = self.fields
        if not any(each.prepare for each in conventions):
            present = keys.union(flattened)
            fields = Fields(
                *(tuple(filter(present.__contains__, getattr(fields, fact))) for fact in fields.__struct_fields__)
            )
        return Shape(
            conventions,
            fields,
            flattened,
            prepared=bool(flattened) or any(each.prepare for each in conventions),
            labels=tuple(self.labels & keys),
            tenant=tuple(key for key in self._tenant if key in keys),
            ours=tuple(sorted(key for key in keys if key.startswith(OURS))),
            implied=_implied(keys, conventions),
            elsewhere=not keys.isdisjoint(_ELSEWHERE),
        )


def _implied(keys: frozenset[str], conventions: tuple[Convention, ...]) -> EventKind:
    if conventions:
        return EventKind.MODEL if keys >= _MODEL_CALL else EventKind.OTHER
    return next((kind for key, kind in _UNMARKED.items() if key in keys), EventKind.OTHER)
