"""Whose signatures are trusted, and where signed documents are read."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from otlp_detector.config.base import Duration, Section, duration
from otlp_detector.trust.documents import Kind


class TrustedKey(Section):
    """A key that may sign documents."""

    file: Path
    """A public key in PEM form, from `otlp-detector keygen` or `cosign generate-key-pair`."""
    tenants: list[str] | None = None
    """The tenants that it may sign for. The default is all, which a policy needs."""
    kinds: list[Kind] | None = None
    """The kinds of document that it may sign. The default is all."""


class Trust(Section):
    """Signed documents."""

    keys: list[Annotated[TrustedKey, BeforeValidator(lambda key: {"file": key} if isinstance(key, str) else key)]] = []
    """With a key here, the policy must be a signed document. A bare path stands for `file`."""
    documents: list[Path] = []
    """Signed files, and folders of them."""
    reload_interval: Duration = duration("5s")
    """How often those files are checked for changes."""

    @model_validator(mode="after")
    def _documents_need_keys(self) -> Self:
        if self.documents and not self.keys:
            raise ValueError("documents are listed but no key is trusted; add their signers' public keys to `keys`")
        return self
