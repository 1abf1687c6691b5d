"""Notes on an event which of its attributes hold a credential."""

from typing import Any

from otlp_detector.dialects.secrets import leaks
from otlp_detector.dialects.values import identifier
from otlp_detector.model.events import Event

_MIN_CACHED_LENGTH = 256
_MAX_NAMES = 64


class CredentialScanner:
    """Searches one request. A trace's history grows at its end, so only that is searched again."""

    def __init__(self) -> None:
        self._clean: dict[tuple[bytes, str], str] = {}

    def note(self, event: Event, values: dict[str, Any], repeated: tuple[str, ...] = ()) -> None:
        texts = {}
        for key in repeated:
            if type(text := values.get(key)) is str and len(text) > _MIN_CACHED_LENGTH:
                texts[key] = text
        if texts:
            values = {**values, **{key: self._unsearched((event.trace, key), text) for key, text in texts.items()}}
        if names := leaks(values):
            event.facts = {**(event.facts or {}), "secrets": [identifier(name) for name in names[:_MAX_NAMES]]}
        for key, text in texts.items():
            if key not in names:
                self._clean[event.trace, key] = text

    def _unsearched(self, key: tuple[bytes, str], text: str) -> str:
        clean = self._clean.get(key, "")
        if clean == text:
            return ""
        # From the end of the last message, so that no credential is split.
        return text[len(clean) - 2 :] if clean.endswith("}]") and text.startswith(clean[:-1]) else text
