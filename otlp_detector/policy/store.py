"""What is approved right now: the policy, and the newest revision of every signed document in the ledger."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, select

from otlp_detector.config.custom_rules import KnownRules
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal, Policy, Suppression
from otlp_detector.errors import TrustError
from otlp_detector.model.time import LAST_TIME
from otlp_detector.policy.bodies import CONVERSATION_KINDS, EVERY_TENANT, Verified, conversation_of, read_body
from otlp_detector.policy.goals import Goals
from otlp_detector.policy.tool_patterns import name_for_policy
from otlp_detector.storage.tables import documents
from otlp_detector.trust.documents import DETACHED_SUFFIXES, Document, read_sealed, read_trusted_key, unseal

_changed = (
    select(documents)
    .where(documents.c.number > bindparam("seen"), documents.c.needed_until > bindparam("now"))
    .order_by(documents.c.number)
)
_log = logging.getLogger(__name__)


_NOT_DOCUMENTS = (*DETACHED_SUFFIXES, ".pub", "~")


class Verifier:
    """Checks the signature and the body of a document."""

    def __init__(self, settings: AgentDrift, known_rules: KnownRules) -> None:
        self._known_rules = known_rules
        self._listed = settings.trust.documents
        self._keys = [(read_trusted_key(trusted.file), trusted) for trusted in settings.trust.keys]
        unsigned = [name for name, field in Policy.model_fields.items() if getattr(settings, name) != field.default]
        if self._keys and unsigned:
            raise TrustError(
                f"processors::agent_drift::{unsigned[0]} is not signed, and trust::keys is set; sign the policy with "
                "`otlp-detector sign --kind policy`, list that file in trust::documents, and remove it from here"
            )

    def verify(self, sealed: bytes) -> Verified[Any]:
        return read_body(self.authorised(sealed), self._known_rules)

    def authorised(self, sealed: bytes) -> Document:
        """The document, if a key that may sign its kind for its tenant has done so."""
        document, signers = unseal(sealed, [key for key, _ in self._keys])
        if not any(
            key in signers
            and (trusted.tenants is None or document.tenant in trusted.tenants)
            and (trusted.kinds is None or document.kind in trusted.kinds)
            for key, trusted in self._keys
        ):
            raise TrustError(f"its key may not sign a {document.kind} for that tenant")
        return document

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


def conflict(in_force: Document, offered: Document) -> str | None:
    """Why a document cannot take the place of the one in force, if it cannot."""
    if in_force.revision > offered.revision:
        return f"revision {offered.revision} is older than revision {in_force.revision}, which is in force"
    if in_force.revision == offered.revision and in_force != offered:
        return "it changes a revision that is in force; raise it"
    return None


class PolicyStore:
    """The policy in force, with the verified documents of every tenant."""

    def __init__(self, settings: AgentDrift, known_rules: KnownRules) -> None:
        self.verifier = Verifier(settings, known_rules)
        self.policy: Policy = settings
        self._trusting, self._seen = bool(settings.trust.keys), 0
        self._documents: dict[tuple[str, str], dict[str, Verified[Any]]] = defaultdict(dict)  # By tenant and kind.
        self._conversations: dict[tuple[str, str], tuple[int, list[Verified[Any]]]] = {}  # Until when, and the known.
        self._distrusted: set[tuple[str, str, str]] = set()
        self._prune_at = 1024
        self._common = Goals(settings)
        self._goals: dict[str, Goals] = {}

    def refresh(self, connection: Connection, now: int) -> bool:
        """Catch up with the ledger. True means that some tenant's goals changed."""
        changed = False
        if self._trusting:
            for row in connection.execute(_changed, {"seen": self._seen, "now": now}).all():
                self._seen = row.number
                self._distrusted.discard(key := (row.tenant, row.kind, row.subject))
                try:  # Checked again, so that neither an edited row nor a key that is no longer trusted counts.
                    changed |= self.adopt(self.verifier.verify(row.sealed), row.needed_until)
                except TrustError as error:
                    _log.error("A stored %s is ignored: %s. Sign it again.", row.kind, error)
                    if row.kind in ("policy", "goal", "catalogue"):
                        self._distrusted.add(key)
                        self._goals.clear()
                        changed = True
            if len(self._conversations) > self._prune_at:
                self._conversations = {at: kept for at, kept in self._conversations.items() if kept[0] > now}
                self._prune_at = 2 * len(self._conversations) + 1024
        return changed

    def adopt(self, signed: Verified[Any], needed_until: int = LAST_TIME) -> bool:
        """Put a document in force. True means that some tenant's goals changed."""
        document = signed.document
        if document.kind in CONVERSATION_KINDS:
            key = (document.tenant, conversation_of(document))
            until, known = self._conversations.get(key, (0, []))
            known.append(signed)
            self._conversations[key] = (max(until, needed_until), known)
            return False
        self._documents[document.tenant, document.kind][document.subject] = signed
        if document.kind == "policy":
            self.policy = signed.body
            self._common = Goals(self.policy, expires=document.expires)
            self._goals.clear()
        self._goals.pop(document.tenant, None)
        return document.kind not in ("reset", "baseline")

    def documents(self, tenant: str, kind: str) -> Mapping[str, Document]:
        """By subject."""
        return {subject: signed.document for subject, signed in self._documents.get((tenant, kind), {}).items()}

    def in_force(self, document: Document) -> Document | None:
        """The revision in force of what a document is about."""
        if document.kind not in CONVERSATION_KINDS:
            return self.documents(document.tenant, document.kind).get(document.subject)
        known = (signed.document for signed in reversed(self.documents_of(document.tenant, conversation_of(document))))
        return next((each for each in known if (each.kind, each.subject) == (document.kind, document.subject)), None)

    def goal_names(self, tenant: str) -> list[str]:
        """The policy's, and those signed for the tenant, or for any if it is `*`."""
        signed = (own for (owner, kind), own in self._documents.items() if kind == "goal" and tenant in (owner, "*"))
        return sorted({goal.name for goal in self.policy.goals}.union(*signed))

    def documents_of(self, tenant: str, conversation: str) -> list[Verified[Any]]:
        """A conversation's task and tool approvals, in the order of their arrival."""
        return self._conversations.get((tenant, conversation), (0, []))[1]

    def goals(self, tenant: str) -> Goals:
        if not self._trusting or tenant == EVERY_TENANT:
            return self._common
        if tenant not in self._goals:
            revised, exceptions, catalogues = (
                dict(sorted(self._documents.get((tenant, kind), {}).items()))
                for kind in ("goal", "exception", "catalogue")
            )
            distrusted = any(owner in (tenant, EVERY_TENANT) for owner, _, _ in self._distrusted)
            if not (revised or exceptions or catalogues or distrusted):
                return self._common
            # A goal of the tenant's own comes before the policy's, unless it revises one of them.
            named = {goal.name: goal for goal in self.policy.goals}
            own = {name: signed.body for name, signed in revised.items()}
            goals = {name: goal for name, goal in own.items() if name not in named} | named | own
            self._goals[tenant] = Goals(
                self.policy,
                list(goals.values()),
                [signed.body for signed in exceptions.values()],
                catalogues.get("catalogue"),
                expires=self._common.expires,
                distrusted=distrusted,
            )
        return self._goals[tenant]

    def matched_attributes(self) -> set[str]:
        goals = [signed.body for (_, kind), own in self._documents.items() if kind == "goal" for signed in own.values()]
        usual = {"service.name", "gen_ai.agent.name"} if self._trusting else set()  # For goals that are yet to come.
        return usual | self.policy.named_attributes() | {key for goal in goals for key in goal.match}

    def tool_name(self, name: str, cut: str) -> str:
        """What to call a tool whose name holds an address or a path, so that every goal still knows it."""
        signed = [each.body for own in self._documents.values() for each in own.values()]
        goals = [*self.policy.goals, *(each for each in signed if isinstance(each, Goal))]
        suppressions = [*self.policy.suppressions, *(each for each in signed if isinstance(each, Suppression))]
        return name_for_policy(name, cut, goals, suppressions)
