"""Which forensic evidence is required, and where it is resolved."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, DirectoryPath, StringConstraints

from otlp_detector.config.base import Section
from otlp_detector.errors import TrustError
from otlp_detector.trust.attestation import Registry
from otlp_detector.trust.documents import read_trusted_key


def _readable(read: Callable[[Path], object]) -> AfterValidator:
    """Read the file at start-up."""

    def check(path: Path) -> Path:
        try:
            read(path)
        except TrustError as error:
            raise ValueError(str(error)) from error
        return path

    return AfterValidator(check)


PublicKeyFile = Annotated[Path, _readable(read_trusted_key)]
RegistryFile = Annotated[Path, _readable(Registry.load)]


class Evidence(Section):
    """Where forensic evidence is resolved."""

    stores: dict[Annotated[str, StringConstraints(min_length=1)], DirectoryPath] = {}
    """Local folders by reference prefix, such as `s3://audit/: /mnt/audit`. With none, evidence is left unchecked."""
    operators: dict[str, list[PublicKeyFile]] = {}
    """By operator, the public keys that may sign their approvals; `*` stands for any text."""
    attestation_registry: RegistryFile | None = None
    """The launcher's key registry. With it and a store, each start event is checked against its token."""
    indexes: dict[str, list[str]] | None = None
    """The deployed versions of each retrieval index. A retrieval from any other is a finding."""


class Requirements(Section):
    """Evidence that this goal's sessions must supply."""

    forensic_log: bool = False
    """Every call needs its forensic events, even in a session that sends none."""
    attestation: bool = False
    """The session needs a start event from the launcher."""
    retrieval_audit: bool = False
    """Every retrieval span needs a retrieval event."""
    retrieval_tools: list[str] = []
    """Tools whose every call needs a retrieval event; `*` stands for any text."""
    human_approval: list[str] = []
    """Tools that may run only after a person has approved the call; `*` stands for any text."""
