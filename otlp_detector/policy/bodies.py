"""What each kind of document says."""

from difflib import get_close_matches
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field, ValidationError

from otlp_detector.config.base import Section
from otlp_detector.config.custom_rules import KnownRules
from otlp_detector.config.keys import written
from otlp_detector.config.mistakes import check_policy
from otlp_detector.config.policy import Goal, Policy, SignedGoal, Suppression
from otlp_detector.config.syntax import KeyPath
from otlp_detector.config.trends import Trends
from otlp_detector.errors import TrustError
from otlp_detector.trust.documents import Document

EVERY_TENANT = "*"
Body = TypeVar("Body")


class Verified(NamedTuple, Generic[Body]):
    """A document whose signature holds, with its parsed body."""

    document: Document
    body: Body


class ResourceCatalogue(Section):
    """Which of a tenant's resources are sensitive."""

    sensitive: list[str] = []
    ordinary: list[str] = []
    complete: bool = False


class ToolApproval(Section):
    """A decision on one call. Its subject is `CONVERSATION/CALL_ID`."""

    tool: str
    decision: Literal["APPROVED", "DENIED"]
    goal_revision: int
    registry_revision: int
    policy_sha256: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    minimum_similarity: Annotated[float, Field(ge=-1, le=1, strict=True)] | None = None


class ResetReason(Section):
    """Why a trend was reset."""

    reason: str = ""


_MODELS: dict[str, type[BaseModel]] = {
    "policy": Policy,
    "goal": Goal,
    "task": Goal,
    "baseline": Trends,
    "catalogue": ResourceCatalogue,
    "tool_approval": ToolApproval,
    "exception": Suppression,
    "reset": ResetReason,
}
DETECTOR_KINDS = frozenset(_MODELS)
CONVERSATION_KINDS = ("task", "tool_approval")


def read_body(document: Document, known_rules: KnownRules) -> Verified[Any]:
    """Checks the body against its kind, and what the kind demands of the header."""
    kind, fields = document.kind, document.body
    if kind not in _MODELS:
        raise TrustError(f"a {kind} is not for the detector to load")
    if (document.tenant == EVERY_TENANT) != (kind == "policy"):
        raise TrustError(f"a policy's tenant is {EVERY_TENANT!r}, and any other document names one tenant")
    if kind in ("policy", "catalogue") and document.subject != kind:
        raise TrustError(f"there is one {kind}, and its subject is {kind!r}")
    if kind == "tool_approval" and "/" not in document.subject:
        raise TrustError("a tool_approval's subject is CONVERSATION/CALL_ID")
    if kind == "task" and fields.get("match"):
        raise TrustError("a task is for the conversation that its subject names, and has no `match`")
    if kind == "goal" and fields.get("name", document.subject) != document.subject:
        raise TrustError("a goal's subject is its name")
    implied: dict[str, dict[str, Any]] = {
        "goal": {"name": document.subject},
        "task": {"name": "task"},
        "exception": {"expires": document.expires},
    }
    try:
        body = _MODELS[kind].model_validate(implied.get(kind, {}) | fields)
    except ValidationError as invalid:
        raise _mistake(invalid.errors()[0]["loc"], invalid.errors()[0]["msg"]) from None
    if isinstance(body, Policy):
        _check(body, known_rules)
        body = body.model_copy(update={"goals": [_signed(goal, document) for goal in body.goals]})
    elif isinstance(body, Goal):
        _check(Policy(goals=[body]), known_rules, depth=2)
        body = _signed(body, document)
    elif isinstance(body, Suppression):
        # It may name a custom rule of another document, so only a slip in a built-in rule's name can be known.
        if get_close_matches(body.rule, known_rules, cutoff=0.85):
            _check(Policy(suppressions=[body]), known_rules, depth=2)
        body = body.model_copy(update={"expires": min(body.expires, document.expires)})
    return Verified(document, body)


def conversation_of(document: Document) -> str:
    return document.subject.rpartition("/")[0] if document.kind == "tool_approval" else document.subject


def _check(policy: Policy, known_rules: KnownRules, depth: int = 0) -> None:
    """`depth` is how far down in the policy the document's body stands."""
    for path, problem in check_policy(policy, known_rules):
        raise _mistake(path[depth:], problem)


def _mistake(path: KeyPath, problem: str) -> TrustError:
    return TrustError(f"{written(('body', *path))}: {problem}")


def _signed(goal: Goal, document: Document) -> SignedGoal:
    return SignedGoal(**dict(goal), revision=document.revision, expires=document.expires)
