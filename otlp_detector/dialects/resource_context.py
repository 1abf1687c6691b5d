"""What an OTLP resource says of its spans and log records: their service, tenant, user and session."""

from typing import Any

from msgspec import Struct
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.semconv._incubating.attributes.deployment_attributes import (
    DEPLOYMENT_ENVIRONMENT,
    DEPLOYMENT_ENVIRONMENT_NAME,
)
from opentelemetry.semconv.attributes.service_attributes import SERVICE_NAME

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.any_value import mapping
from otlp_detector.dialects.layouts import OWN_PREFIX, SEQUENCE, SHARED_SESSION, Layout, Layouts
from otlp_detector.dialects.links import Linker
from otlp_detector.dialects.messages import ContentParser
from otlp_detector.dialects.names import without_addresses
from otlp_detector.dialects.secret_attributes import CredentialFinder
from otlp_detector.dialects.values import count, first, first_name, identifier, parse_repr
from otlp_detector.model.events import Event, TenantBatch

_MAX_FACTS = 64
_MAX_ITEMS = 1024
_MAX_FACT_LENGTH = 4096


class RequestState(Struct):
    """What all the items of one request share."""

    caller: str  # The tenant of the connection.
    parser: ContentParser
    credentials: CredentialFinder
    linker: Linker
    batches: dict[str, TenantBatch]  # By claimed tenant.


class ResourceFacts:
    """The attributes of one OTLP resource."""

    def __init__(self, resource: Resource, layouts: Layouts, settings: AgentDrift) -> None:
        values = mapping(resource.attributes)
        self.service = identifier(values.get(SERVICE_NAME))
        self.scope = "" if settings.sessions.join_services else self.service
        self.tenant = first_name(values, settings.attributes.tenant)
        self.shared = first_name(values, (SHARED_SESSION,))
        self.conversation = first_name(values, layouts.fields.session)
        self.user = first_name(values, layouts.fields.user)
        self.labels = tuple(sorted(_labels(values, tuple(layouts.labels)).items()))
        values.setdefault(DEPLOYMENT_ENVIRONMENT_NAME, first(values, (DEPLOYMENT_ENVIRONMENT, "langfuse.environment")))
        self.resource = tuple(sorted(_labels(values, tuple(layouts.resource)).items()))


class ResourceContext:
    """A resource within a request. The attributes of its spans and log records override its own."""

    def __init__(self, facts: ResourceFacts, layouts: Layouts, request: RequestState) -> None:
        self._facts, self.layouts, self.request, self.parser = facts, layouts, request, request.parser
        self.service, self.scope, self.tenant, self.labels = facts.service, facts.scope, facts.tenant, facts.labels

    def identify(self, event: Event, layout: Layout, values: dict[str, Any]) -> str:
        """Fills in the session, user, labels and our own attributes. Returns the tenant."""
        fields, facts = layout.fields, self._facts
        shared = (layout.own and first_name(values, (SHARED_SESSION,))) or facts.shared
        if shared:
            event.conversation, event.shared_conversation = shared, True
        else:
            event.conversation = (fields.session and first_name(values, fields.session)) or facts.conversation
        event.user = (fields.user and first_name(values, fields.user)) or facts.user
        if fields.agent:
            event.agent = without_addresses(first_name(values, fields.agent))
        if layout.labels:
            event.labels = tuple(sorted((dict(facts.labels) | _labels(values, layout.labels)).items()))
        event.resource = facts.resource
        if layout.resource:
            event.resource = tuple(sorted((dict(facts.resource) | _labels(values, layout.resource)).items()))
        if layout.own:
            event.sequence = count(values.get(SEQUENCE))
            keys = [key for key in layout.own if key not in (SHARED_SESSION, SEQUENCE, "aidefend.secrets")][:_MAX_FACTS]
            event.facts = {
                identifier(key.removeprefix(OWN_PREFIX)): (_ids if key.endswith("_ids") else _fact)(values[key])
                for key in keys
            } or None
        return (layout.tenant and first_name(values, layout.tenant)) or self.tenant


def _labels(values: dict[str, Any], keys: tuple[str, ...]) -> dict[str, str]:
    return {
        key: str(value).lower() if type(value) is bool else str(value)[:_MAX_FACT_LENGTH]
        for key in keys
        if type(value := values.get(key)) in (str, int, float, bool)
    }


def _ids(value: Any) -> list[str]:
    """A list of text, whether it came as one, printed, or as a single value."""
    if type(value) is str and value.startswith(("[", "(")) and (listed := parse_repr(value)) is not None:
        value = listed
    return [str(item) for item in _fact(value if type(value) is list else [value]) if item is not None]


def _fact(value: Any) -> Any:
    if type(value) is list:
        return [_fact(item) for item in value[:_MAX_ITEMS] if type(item) not in (list, dict)]
    if type(value) is str:
        return value[:_MAX_FACT_LENGTH]
    return None if type(value) is dict else value
