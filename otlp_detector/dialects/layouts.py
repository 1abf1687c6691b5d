"""What a set of attribute names means. Spans have few different sets, so each is worked out once."""

from collections.abc import Callable, Iterable
from functools import lru_cache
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
        self._cached: Callable[[Keys], Layout] = lru_cache(_MAX_CACHED_LAYOUTS)(self._build)

    def of(self, names: Keys) -> Layout:
        return self._cached(names) if len("".join(names)) <= _MAX_CACHED_CHARACTERS else self._build(names)

    def _build(self, names: Keys) -> Layout:
        keys = frozenset(names)
        conventions = tuple(each for each in CONVENTIONS if each.kind_key in keys)
        flattened = tuple(name for each in CONVENTIONS for name in each.flattened if _is_flattened(name, keys))
        return Layout(
            conventions,
            Fields(*(tuple(key for key in candidates if key in keys) for candidates in astuple(self.fields))),
            flattened,
            needs_preparing=bool(flattened) or any(each.prepare for each in conventions),
            labels=tuple(self.labels & keys),
            tenant=tuple(key for key in self._tenant if key in keys),
            own=tuple(sorted(key for key in keys if key.startswith(OWN_PREFIX))),
            resource=tuple(self.resource & keys),
            looks_like_genai=not keys.isdisjoint(_GENAI_SIGNS),
            has_references=not keys.isdisjoint(_REFERENCES),
        )


def _is_flattened(name: str, keys: frozenset[str]) -> bool:
    return any(key.startswith(f"{name}.") and key[len(name) + 1 : len(name) + 2].isdecimal() for key in keys)
