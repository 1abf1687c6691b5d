"""Notes on an event which of its attributes hold a credential."""

from typing import Any

from otlp_detector.dialects.prefix_cache import MIN_LENGTH, PrefixCache
from otlp_detector.dialects.secrets import leaks
from otlp_detector.dialects.values import identifier
from otlp_detector.model.events import MODEL, Event

_MAX_NAMES = 64


def note_credentials(event: Event, values: dict[str, Any], clean_texts: PrefixCache, scope: object) -> None:
    """A model call repeats the one before, so only what follows the text that was found clean is searched."""
    long_texts = {}
    if event.kind is MODEL:
        long_texts = {key: text for key, text in values.items() if type(text) is str and len(text) >= MIN_LENGTH}
    if long_texts:
        values = values | {key: _new_text(text, clean_texts, (scope, key)) for key, text in long_texts.items()}
    if names := leaks(values):
        event.facts = {**(event.facts or {}), "secrets": [identifier(name) for name in names[:_MAX_NAMES]]}
    for key, text in long_texts.items():
        if key not in names:
            clean_texts.put((scope, key), text, None)


def _new_text(text: str, clean_texts: PrefixCache, scope: object) -> str:
    shared, _ = clean_texts.take(scope, text)
    return text[max(text.rfind('"', 0, shared), 0) :]  # No credential holds a quotation mark, so none is split.
