"""Checks forensic events against their evidence. Only this module reads files for the rules.

A reference is a name within a configured folder, and is never fetched.
"""

from collections.abc import Callable
from typing import Any

from otlp_detector.config.evidence import Evidence
from otlp_detector.config.globs import glob
from otlp_detector.errors import TrustError, UnavailableError
from otlp_detector.forensics.calls import authenticated
from otlp_detector.model.findings import Finding, Gap, Value
from otlp_detector.model.steps import Step
from otlp_detector.trust.attestation import Registry
from otlp_detector.trust.documents import Document, PublicKey, read_trusted_key, unseal

MAX_DOCUMENT_BYTES = 2**20
MAX_FINDINGS = 100
"""Per rule, kind and session. Open items are checked again after every batch, which must not cost ever more."""

STORE_UNREADABLE = Gap(
    "evidence_store_unreadable",
    "An evidence store or its keys could not be read, so evidence was not checked; see that they are mounted.",
    error=True,
)
_START_CLAIMS = {"code_sha256", "issuer", "key_id", "jti", "reference"}
_RETRIEVAL_FACTS = {"principal", "query_digest", "index", "index_version", "documents"}


class EvidenceResolver:
    """Each check raises `TrustError` if the evidence does not hold, and `UnavailableError` if it cannot be read.

    Keys are read for each check, so that a new one counts without a restart.
    """

    def __init__(self, settings: Evidence | None = None) -> None:
        settings = settings or Evidence()
        self._stores, self._operators = settings.stores, settings.operators
        self._registry = settings.attestation_registry if settings.stores else None
        self.has_stores = bool(self._stores)
        self.verifies_starts = self._registry is not None
        self.verifies_approvals = bool(self._stores and self._operators)

    def check_reference(self, step: Step) -> None:
        """With no store, only a missing reference can be known."""
        reference = step.facts.get("reference", "")
        if self._stores or not reference:
            self.read(reference, 1)

    def check_retrieval(self, step: Step) -> None:
        if not step.facts.keys() >= _RETRIEVAL_FACTS:
            raise TrustError("it lacks the principal, the query's digest, the index version or the documents")
        if step.facts.get("allowed") is False:
            raise TrustError("its verdict denied the retrieval")
        self.check_reference(step)

    def check_start(self, step: Step) -> None:
        if not (authenticated(step) and step.facts.keys() >= _START_CLAIMS):
            raise TrustError("it lacks the workload, the code digest or the token's details")
        if self._registry is None:
            self.check_reference(step)
            return
        try:
            registry = Registry.load(self._registry)
        except TrustError as error:
            raise UnavailableError(str(error)) from error
        registry.verify_start(self.read(step.facts["reference"]), step.facts, step.event.start / 1e9)

    def check_approval(self, step: Step, tenant: str, at: int, used: dict[str, Step] | None = None) -> None:
        """It must still have been valid at the time `at`.

        `used` holds the approvals that calls have relied on, by their signed content, and gains this one.
        """
        facts = step.facts
        if not authenticated(step):
            raise TrustError("it names no authenticated operator")
        if "action_digest" not in facts or facts.get("decision") != "APPROVED":
            raise TrustError("it lacks the action digest or the decision")
        files = [file for name, own in self._operators.items() if glob(name).match(facts["principal"]) for file in own]
        if self._operators and not files:
            raise TrustError("its operator is not among those who may approve")
        if not self.verifies_approvals:
            self.check_reference(step)
            return
        sealed = self.read(facts.get("reference", ""))
        try:
            keys = [read_trusted_key(file) for file in files]
        except TrustError as error:
            raise UnavailableError(str(error)) from error
        document = _verify_decision(sealed, keys, facts, tenant, at)
        if used is not None and used.setdefault(repr(document), step) is not step:
            raise TrustError("its evidence is a copy of that of an approval which was already used")

    def read(self, reference: str, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
        if not reference:
            raise TrustError("it refers to no evidence")
        prefix = max((known for known in self._stores if reference.startswith(known)), key=len, default=None)
        if prefix is None:
            raise TrustError("its evidence is in none of the configured stores")
        try:
            folder = self._stores[prefix].resolve(strict=True)
        except OSError as error:
            raise UnavailableError(f"cannot read the evidence store for {prefix}: {error.strerror}") from error
        try:
            path = (folder / reference.removeprefix(prefix).lstrip("/")).resolve()
            if path.is_relative_to(folder) and path.is_file():
                with path.open("rb") as file:
                    if content := file.read(limit):
                        return content
        except PermissionError as error:
            raise UnavailableError(f"cannot read the evidence store for {prefix}: {error.strerror}") from error
        except (OSError, ValueError, RuntimeError):
            pass  # No file can have that name.
        raise TrustError("its evidence is missing from the store")


def _verify_decision(sealed: bytes, keys: list[PublicKey], facts: dict[str, Any], tenant: str, at: int) -> Document:
    try:
        document, _ = unseal(sealed, keys)
    except TrustError:
        raise TrustError("its evidence has no valid signature by a key of that operator") from None
    signed = document.body.get
    if (document.kind, document.tenant) != ("human_approval", tenant):
        raise TrustError("its evidence is not an approval for this tenant")
    if document.subject != facts["action_digest"]:
        raise TrustError("its evidence is for another action digest")
    if (signed("operator"), signed("authentication_event_id")) != (facts["principal"], facts["authentication"]):
        raise TrustError("its evidence names another operator or authentication event")
    if signed("decision") != facts["decision"]:
        raise TrustError("its evidence records another decision")
    if document.expired(at):
        raise TrustError("its evidence had expired")
    return document


class PendingChecks:
    """Events whose evidence has not held yet. It may reach the store after the event, so each is tried again."""

    def __init__(self, failure: str, reason: str = "", subject: str = "") -> None:
        """`failure` begins the message of each finding."""
        self._failure, self._subject = failure, subject
        self._attributes: dict[str, Value] = {"aidefend.reason": reason} if reason else {}
        self._checks: dict[Step, Callable[[Step], None]] = {}
        self._gaps: list[Gap] = []

    def add(self, step: Step, check: Callable[[Step], None]) -> None:
        """Checks run in the order in which they were last added, whatever the batches were."""
        self._checks.pop(step, None)
        self._checks[step] = check

    def settle(self) -> list[Finding | Gap]:
        return [*self._failing(MAX_FINDINGS), *self._gaps]

    def _failing(self, limit: int) -> list[Finding]:
        """The earliest that still fail."""
        failing: list[Finding] = []
        passed, self._gaps = [], []
        for step, check in self._checks.items():
            if len(failing) == limit:
                break
            try:
                check(step)
                passed.append(step)
            except TrustError as error:
                failing.append(Finding(step, f"{self._failure}: {error}.", None, [], self._attributes, self._subject))
            except UnavailableError:
                self._gaps = [STORE_UNREADABLE]
                break
        for step in passed:
            del self._checks[step]
        return failing

    def outcome(self, *, checked: object, failed: object = False) -> str:
        """One word for the completeness report. `failed` is whatever else the rule has found."""
        if failed or self._failing(1):
            return "failed"
        return "verified" if checked and not self._gaps else "unchecked"
