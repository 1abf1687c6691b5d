"""What a set of attribute names means. Spans have few different sets, so each is worked out once."""

import re
from collections.abc import Iterable
from itertools import chain

from msgspec import Struct
from msgspec.structs import astuple
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv._incubating.attributes.deployment_attributes import DEPLOYMENT_ENVIRONMENT_NAME
from opentelemetry.semconv._incubating.attributes.k8s_attributes import K8S_NAMESPACE_NAME, K8S_POD_NAME
from opentelemetry.semconv._incubating.attributes.service_attributes import SERVICE_NAMESPACE, SERVICE_VERSION

from otlp_detector.config.model import Attributes
from otlp_detector.dialects.conventions import CONVENTIONS
from otlp_detector.dialects.conventions.base import Convention, Fields, Keys
from otlp_detector.dialects.secrets import is_secret_name

OWN_PREFIX = "aidefend."
SHARED_SESSION = "aidefend.session_id"
SEQUENCE = "aidefend.sequence"
GOAL = "aidefend.goal_id"

_GENAI_SIGNS = (
    *(gen_ai.GEN_AI_REQUEST_MODEL, gen_ai.GEN_AI_SYSTEM, gen_ai.GEN_AI_PROVIDER_NAME, gen_ai.GEN_AI_AGENT_NAME),
    *(gen_ai.GEN_AI_INPUT_MESSAGES, gen_ai.GEN_AI_OUTPUT_MESSAGES, gen_ai.GEN_AI_PROMPT, "gen_ai.prompt.0.role"),
    *(gen_ai.GEN_AI_TOOL_NAME, "llm.model_name", "llm.model", "ai.model.id"),
)
"""A span with one of these comes from a model client or an agent, whatever its convention."""
RESOURCE_KEYS = (DEPLOYMENT_ENVIRONMENT_NAME, SERVICE_VERSION, SERVICE_NAMESPACE, K8S_NAMESPACE_NAME, K8S_POD_NAME)
_REFERENCES = ("gen_ai.input.messages_ref", "gen_ai.output.messages_ref")
_CONTENT_WORDS = frozenset(
    {"messages", "prompt", "completion", "input", "inputs", "output", "outputs", "arguments", "result", "response"}
)
_FLATTENED = tuple(name for each in CONVENTIONS for name in each.flattened)
_NUMBERED = re.compile(rf"({'|'.join(map(re.escape, _FLATTENED))})\.\d")
_MAX_CACHED_LAYOUTS = 2048
_MAX_CACHED_CHARACTERS = 8192


class Layout(Struct, frozen=True):
    """Which of a span's or log record's attributes hold each fact."""

    conventions: tuple[Convention, ...]
    fields: Fields
    flattened: Keys
    needs_preparing: bool
    labels: Keys
    tenant: Keys
    own: Keys  # Those that start with `aidefend.`.
    resource: Keys  # Those that override the resource's in `Event.resource`.
    looks_like_genai: bool
    has_references: bool  # Its content was uploaded to another store.
    content_like: Keys  # Those whose names suggest content.
    has_secret_name: bool


class Layouts:
    """The layout of any set of attribute names, under one configuration."""

    def __init__(self, configured: Attributes, labels: Iterable[str], resource: Iterable[str] = ()) -> None:
        self.resource = frozenset((*RESOURCE_KEYS, *resource))
        self.labels = frozenset(labels)
        self._tenant = tuple(configured.tenant)
        sources = [Fields(tuple(configured.session), tuple(configured.user)), *(each.fields for each in CONVENTIONS)]
        self.fields = Fields(*(tuple(chain(*names)) for names in zip(*map(astuple, sources), strict=True)))
        self.relevant = frozenset(
            (*(each.kind_key for each in CONVENTIONS), *_GENAI_SIGNS, *self.fields.session, *self.fields.user)
        ) | {*self.labels, *self._tenant, SHARED_SESSION, SEQUENCE, "aidefend.tool.params_sha256"}
        """A span with none of these attributes is skipped."""
        self._cached: dict[Keys, Layout] = {}

    def of(self, names: Keys) -> Layout:
        if (layout := self._cached.get(names)) is None:
            layout = self._build(names)
            if len(self._cached) >= _MAX_CACHED_LAYOUTS:
                self._cached.clear()
            if len("".join(names)) <= _MAX_CACHED_CHARACTERS:
                self._cached[names] = layout
        return layout

    def _build(self, names: Keys) -> Layout:
        keys = frozenset(names)
        conventions = tuple(each for each in CONVENTIONS if each.kind_key in keys)
        numbered = {found[1] for found in map(_NUMBERED.match, keys) if found}
        flattened = tuple(name for name in _FLATTENED if name in numbered)
        return Layout(
            conventions,
            Fields(*(tuple(filter(keys.__contains__, candidates)) for candidates in astuple(self.fields))),
            flattened,
            needs_preparing=bool(flattened) or any(each.prepare for each in conventions),
            labels=tuple(self.labels & keys),
            tenant=tuple(key for key in self._tenant if key in keys),
            own=tuple(sorted(key for key in keys if key.startswith(OWN_PREFIX))),
            resource=tuple(self.resource & keys),
            looks_like_genai=not keys.isdisjoint(_GENAI_SIGNS),
            has_references=not keys.isdisjoint(_REFERENCES),
            content_like=tuple(key for key in keys if key.rpartition(".")[2].rpartition("_")[2] in _CONTENT_WORDS),
            has_secret_name=any(map(is_secret_name, keys)),
        )
