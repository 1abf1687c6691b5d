"""Where an event came from, and for whom: the attributes that let a reader tell production from a test."""

from collections.abc import Callable

from otlp_detector.config.model import Records
from otlp_detector.dialects.layouts import RESOURCE_KEYS
from otlp_detector.dialects.values import identifier
from otlp_detector.model.events import Event


def origin_attributes(events: list[Event | None], settings: Records, digest: Callable[[str], str]) -> dict[str, str]:
    """From the first of the events that has each. The prefix puts them under the record's signature."""
    attributes = {}
    for event in filter(None, reversed(events)):
        for name, value in event.resource:
            if name in settings.attributes:
                attributes[f"aidefend.attributes.{name}"] = identifier(value)
            if name in RESOURCE_KEYS:
                attributes[f"aidefend.{name}"] = identifier(value)
        if event.user:
            attributes["aidefend.user.digest"] = user_digest(event.user, digest)
            if settings.user_in_clear:
                attributes["aidefend.user.id"] = identifier(event.user)
    return attributes


def user_digest(user: str, digest: Callable[[str], str]) -> str:
    return digest(f"user\0{user}")[:32]
