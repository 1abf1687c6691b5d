"""Notes on an event which of its attributes hold a credential."""

from typing import Any

from msgspec import Struct

from otlp_detector.dialects.prefix_cache import PrefixCache
from otlp_detector.dialects.secrets import leaks
from otlp_detector.dialects.values import identifier
from otlp_detector.model.events import MODEL, Event

_MAX_NAMES = 64
_MIN_LONG_TEXT = 2**14  # A shorter text is searched faster than it is looked up.


class _Searched(Struct, gc=False):
    is_clean: bool = False


class CredentialFinder:
    """A model call repeats the one before, so only what follows the text that was found clean is searched."""

    def __init__(self) -> None:
        self._texts = PrefixCache(_Searched)

    def note(self, event: Event, values: dict[str, Any], scope: object = None) -> None:
        searched: dict[str, _Searched] = {}
        for key, text in values.items() if event.kind is MODEL and event.inputs else ():
            if type(text) is str and len(text) >= _MIN_LONG_TEXT:
                values = values if searched else values.copy()
                shared, searched[key] = self._texts.replace((scope, key), text)
                if searched[key].is_clean:  # No credential holds a quotation mark, so none is split.
                    values[key] = text[max(text.rfind('"', 0, shared), 0) :]
                searched[key].is_clean = False
        if names := leaks(values):
            event.facts = {**(event.facts or {}), "secrets": [identifier(name) for name in names[:_MAX_NAMES]]}
        for key in searched:
            searched[key].is_clean = key not in names
