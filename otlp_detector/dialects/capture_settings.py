"""The setting that makes each instrumentation send content."""

from collections.abc import Iterable
from functools import lru_cache

from otlp_detector.dialects.values import load_table

_EMITTERS = load_table("capture_settings")
_SCOPES = {name: tuple(emitter["scopes"]) for name, emitter in _EMITTERS.items()}
_MAX_SCOPE_LENGTH = 256  # Longer than any that is known.


def emitter_of(scope: str) -> str:
    return _emitter_of(scope[:_MAX_SCOPE_LENGTH])


@lru_cache(maxsize=256)
def _emitter_of(scope: str) -> str:
    return next((name for name, starts in _SCOPES.items() if f"{scope}$".startswith(starts)), "")


def settings_for(emitter: str, missing: Iterable[str]) -> str:
    """For an emitter with a setting for each of prompts, replies, arguments and results: those that are missing."""
    settings = _EMITTERS.get(emitter, {})
    return "; ".join(dict.fromkeys(settings[content] for content in missing if content in settings))


def capture_setting(emitter: str, convention: str) -> str:
    usual: dict[str, str] = next((each for each in _EMITTERS.values() if each.get("convention") == convention), {})
    default = "set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"
    return str(_EMITTERS.get(emitter, usual).get("setting", default))
