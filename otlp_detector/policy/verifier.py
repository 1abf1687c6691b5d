"""Decides whether the configured keys vouch for a document, and finds the documents that the configuration lists."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Policy
from otlp_detector.errors import TrustError
from otlp_detector.policy.bodies import Verified, read_body
from otlp_detector.trust.documents import DETACHED_SUFFIXES, read_sealed, read_trusted_key, unseal

_NOT_DOCUMENTS = (*DETACHED_SUFFIXES, ".pub", "~")


class Verifier:
    """Checks the signature and the body of a document."""

    def __init__(self, settings: AgentDrift, rule_names: Collection[str]) -> None:
        self._rule_names = rule_names
        self._listed = settings.trust.documents
        self._keys = [(read_trusted_key(trusted.file), trusted) for trusted in settings.trust.keys]
        unsigned = [name for name, field in Policy.model_fields.items() if getattr(settings, name) != field.default]
        if self._keys and unsigned:
            raise TrustError(
                f"processors::agent_drift::{unsigned[0]} is not signed, and trust::keys is set; sign the policy with "
                "`otlp-detector sign --kind policy`, list that file in trust::documents, and remove it from here"
            )

    def verify(self, sealed: bytes) -> Verified[Any]:
        document, signers = unseal(sealed, [key for key, _ in self._keys])
        if not any(
            key in signers
            and (trusted.tenants is None or document.tenant in trusted.tenants)
            and (trusted.kinds is None or document.kind in trusted.kinds)
            for key, trusted in self._keys
        ):
            raise TrustError(f"its key may not sign a {document.kind} for that tenant")
        return read_body(document, self._rule_names)

    def files(self) -> Iterator[Path]:
        """A listed path that is no readable folder is given as it is, so that reading it says what is wrong."""
        for listed in self._listed:
            try:
                inside = [path for path in sorted(listed.iterdir()) if not path.is_dir()]
            except OSError:
                yield listed
            else:
                yield from (path for path in inside if path.name[0] != "." and not path.name.endswith(_NOT_DOCUMENTS))

    def read(self, path: Path, unless: object = None) -> tuple[bytes, Verified[Any]] | None:
        """None if the file holds what `unless` does."""
        try:
            sealed = read_sealed(path)
            return None if sealed == unless else (sealed, self.verify(sealed))
        except (TrustError, OSError) as error:
            raise TrustError(f"{path}: {error.strerror if isinstance(error, OSError) else error}") from None
