"""What the Collector-shaped sections share: `type/name` ids and `host:port` endpoints."""

import ipaddress
import re
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from otlp_detector.config.base import Section

T = TypeVar("T")

Listed = Annotated[T | None, Field(exclude_if=lambda value: value is None)]
"""A component that exists if its key does. An absent one is never written out, since a bare key would switch it on."""


class Components(Section):
    """Each field is a type of component. More of one type are listed under ids such as `otlp_grpc/siem`."""

    model_config = ConfigDict(extra="allow")
    aliases: ClassVar[dict[str, str]] = {}
    when_empty: ClassVar[dict[str, Any]] = {}

    @model_validator(mode="before")
    @classmethod
    def _read_ids(cls, listed: Any) -> Any:
        if not isinstance(listed, dict):
            return listed
        components: dict[str, Any] = {}
        for name, settings in (listed or cls.when_empty).items():
            kind = name.partition("/")[0]
            field = cls.model_fields.get(cls.aliases.get(kind, kind))
            if field is None:
                raise ValidationError.from_exception_data(
                    cls.__name__, [{"type": "extra_forbidden", "loc": (name,), "input": None}]
                )
            section: Any = get_args(field.annotation)[0]
            # Checked as a map of one entry, so that a mistake's path holds the id.
            components |= TypeAdapter(dict[str, section]).validate_python({name: {} if settings is None else settings})
        return components

    def of(self, kind: type[T]) -> dict[str, T]:
        """The listed components of one kind, by id."""
        return {name: component for name, component in self if isinstance(component, kind)}


def split_endpoint(endpoint: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([\w:.%]+)\]|([\w.-]*)):([0-9]{1,5})", endpoint)
    if not found or int(found[3]) > 65535:
        raise ValueError("write a host and a port, such as localhost:4317 or [::1]:4317")
    return found[1] or found[2], int(found[3])


def join_endpoint(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


Endpoint = Annotated[str, AfterValidator(lambda endpoint: join_endpoint(*split_endpoint(endpoint)))]
