"""Text to token ids, without the padding and the cut at 128 tokens that tokenizer files ask for."""

from functools import cached_property
from typing import Any

from otlp_detector.errors import ModelError


class Tokenizer:
    """A model's `tokenizer.json`, which is parsed at the first text."""

    def __init__(self, definition: bytes) -> None:
        self._definition = definition

    @cached_property
    def _compiled(self) -> Any:
        import tokenizers  # noqa: PLC0415 (large, and only a worker that reads text needs it)

        tokenizers.set_max_threads(1)
        try:
            compiled = tokenizers.Tokenizer.from_str(self._definition.decode()).compile()
        except Exception as error:  # The library raises plain exceptions.
            raise ModelError("the manifest's tokenizer is not a tokenizer.json; pin the model's own") from error
        self._definition = b""
        return compiled

    def ids(self, text: str, framed: bool = False) -> list[int]:
        """`framed` adds the marks that a transformer expects at both ends. A mark typed in the text stays text."""
        try:
            ids: list[int] = self._compiled.encode(
                text, add_special_tokens=framed, encode_special_tokens=True, padding=None, truncation=None
            ).ids
        except (TypeError, UnicodeError):  # A lone surrogate, which JSON can spell and UTF-8 cannot.
            return self.ids(text.encode(errors="ignore").decode(), framed)
        return ids
