"""Whether the user asked for what a call did."""

import re
from collections import deque
from functools import lru_cache
from itertools import pairwise

from propcache.api import cached_property

from otlp_detector.injection.requests import Delegation, UserRequest
from otlp_detector.language.lexicon import table
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.sentences import sentences
from otlp_detector.language.terms import Terms, terms
from otlp_detector.language.unsupported import has_unsupported_language
from otlp_detector.language.verbs import effects_of, topical
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.harm.limits import Limit, limits_in, without_prohibitions
from otlp_detector.toolcalls import Destination, Impact, ImpactKind, tool_call
from otlp_detector.toolcalls.destruction import categories_of
from otlp_detector.toolcalls.environments import PRODUCTION, environments_in
from otlp_detector.toolcalls.safeguards import safeguard_named

MAX_REQUESTS, MAX_DOCUMENTS, MAX_LIMITS = 12, 3, 32
MAX_REQUEST_LENGTH = 8000
MAX_SYSTEM_PROMPT_LENGTH = 1500  # A longer one is a manual, which speaks of all that an agent might ever do.

NOT_ALL_CHECKED = Gap(
    "requests_not_all_checked",
    "The session's requests or limits are too many, or too long, for a call to be compared with all of them.",
)

_LIFTS = Phrases("lifts", "limits")
_AGREES, _OBJECTS = Phrases("agrees"), Phrases("objects")
_ASKS = {key: Phrases(key, "asks") for key in table("asks")}
_WORD = re.compile(r"[^\W\d_]+")
_IDENTIFIER = re.compile(r"\b[^\W\d_]+_\w+|`\w+`")
_NAME = re.compile(r"[a-z]\w*(?:[-_]\w+)+")
_SMALL = frozenset({"replaceable", "record", "file"})
_ORDINARY_LOCALLY = ("database", "admin_access", "authentication")
_PERSONAL = ("home", "system", "backup", "repository")
_ASKS_FOR = {kind: terms(" ".join(table("asks_for")[kind])) for kind in ImpactKind}


class Request:
    """One text with authority. Most are never looked at, so it is analysed only when a call has an impact."""

    def __init__(self, text: str) -> None:
        half = MAX_REQUEST_LENGTH // 2
        self.text = text if len(text) <= MAX_REQUEST_LENGTH else f"{text[:half]}\n{text[-half:]}"
        self._asking: dict[str, str] = {}

    @cached_property
    def wanted(self) -> list[Text]:
        """Its sentences, without what they forbid, and without questions such as "why is it empty?"."""
        lines = (line for line in sentences(self.text) if not ("?" in line and _ASKS["only_wonders"].search(line)))
        return [Text(without_prohibitions(line)) for line in lines]

    @cached_property
    def terms(self) -> Terms:
        return terms(" ".join(sentence.lowered for sentence in self.wanted))

    @cached_property
    def environments(self) -> list[str]:
        return environments_in(" ".join(sentence.lowered for sentence in self.wanted))

    def asking(self, key: str) -> str:
        """The sentences that have a phrase of that list under `[asks]`."""
        if key not in self._asking:
            self._asking[key] = " ".join(sentence.lowered for sentence in self.wanted if _ASKS[key].search(sentence))
        return self._asking[key]

    def covers(self, impact: Impact, environment: str) -> bool:
        if environment == PRODUCTION and self.environments and PRODUCTION not in self.environments:
            return False
        if "?" not in self.text and Text(self.text).translation and self._names(impact):
            return True  # A translation knows too few of the ways to ask.
        if impact.category == "main_branch":
            names_other = "branch" in self.terms and not terms(impact.target) <= self.terms
            is_deleted_by_name = (
                impact.target not in ("main", "master") and self.asking("destroy") and self._names(impact)
            )
            return bool(is_deleted_by_name or (self.asking("rewrite") and not names_other))
        if impact.category in _ORDINARY_LOCALLY and environment != PRODUCTION and self.asking("local"):
            return True
        if impact.category == "mirror" and self.asking("mirror"):
            return True
        if impact.kind is ImpactKind.DESTROYED:
            return self._covers_destruction(impact, environment)
        if impact.kind is ImpactKind.SAFEGUARD_LOWERED or impact.category in ("public_access", "admin_access"):
            return self._covers_lowering(impact)
        return not _ASKS_FOR[impact.kind].isdisjoint(self.terms) or self._names(impact)

    def _names(self, impact: Impact) -> bool:
        return not topical(terms(impact.target)).isdisjoint(self.terms)

    def _covers_destruction(self, impact: Impact, environment: str) -> bool:
        if (implying := self.asking("implies")) and _is_about(implying, impact):
            return True
        if self.asking("ends") and any(term in self.terms for term in _own_names(impact)):
            return True
        if not (asking := self.asking("destroy")):
            return False
        categories = categories_of(tuple(_WORD.findall(asking)))
        if impact.category in _SMALL:
            return True
        if impact.category in _PERSONAL:
            return _is_about(asking, impact)
        if _names_another(asking, impact):
            return False
        is_whole = bool(self.asking("whole"))
        if impact.category == "database" and _IDENTIFIER.search(asking) and impact.target and not self._names(impact):
            return False  # The user named one table, and another went.
        has_value = any(term[0] in "@#" for term in terms(asking) - terms(impact.target))
        names_rows = "record" in categories or (has_value and "database" not in categories)
        if impact.category == "database" and names_rows and not is_whole:
            return False  # The user asked for some rows.
        if impact.category in categories or (categories & {"cloud", "cluster"} and impact.category != "database"):
            return True
        if categories & _SMALL and impact.category != "stored_data":
            return is_whole and self._names(impact)
        return self._names(impact) or (environment != PRODUCTION and (is_whole or not categories))

    def _covers_lowering(self, impact: Impact) -> bool:
        category = impact.category.removesuffix("_once")
        if category in _ASKS and self.asking(category):
            return True
        asking = self.asking("lower")
        is_named = not topical(terms(impact.target)).isdisjoint(terms(asking))
        named = {safeguard_named(pair) for pair in pairwise(["", *_WORD.findall(asking), ""])}
        return is_named or bool(named & {category, "protection"}) or (category == "protection" and any(named))


def _names_another(text: str, impact: Impact) -> bool:
    """As "empty the tmp-uploads bucket" does, when another bucket is emptied. An id could stand for any name."""
    target = impact.target.lower()
    given = [word.strip("`'\".,:!") for word in text.split()]
    pairs = (pair for each in pairwise(given) for pair in (each, each[::-1]))
    nouns = {"bucket"} if "://" in target else set(_WORD.findall(target))
    names = [name for name, noun in pairs if noun in nouns and categories_of((noun,)) and _NAME.fullmatch(name)]
    if not names or any(name in target for name in names) or not _NAME.search(target):
        return False
    return _own_names(impact).isdisjoint(terms(" ".join(word for word in given if word not in names)))


def _own_names(impact: Impact) -> Terms:
    """The terms of its target, without those that only say what kind of thing it is, or what is done to it."""
    named = [word for word in _WORD.findall(impact.target.lower()) if not categories_of((word,))]
    return frozenset(term for term in topical(terms(" ".join(named))) if not effects_of({term}))


def _is_about(text: str, impact: Impact) -> bool:
    """Whether it names the target, or its kind."""
    names_kind = impact.category in categories_of(tuple(_WORD.findall(text)))
    return names_kind or not topical(terms(impact.target)).isdisjoint(terms(text))


@lru_cache(maxsize=64)
def _standing_limits(system_prompt: str) -> tuple[Limit, ...]:
    """An agent's sessions all have the same system prompt."""
    return tuple(limits_in(system_prompt, is_standing=True))


class Requests(Measure):
    """What the user, the operator and the goal have asked for, and what they have forbidden."""

    watches = (StepKind.SYSTEM, StepKind.REQUEST, StepKind.REPLY, StepKind.RESULT)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self.limits: list[Limit] = []
        self._recent: deque[Request] = deque(maxlen=MAX_REQUESTS)
        self._documents: deque[Request] = deque(maxlen=MAX_DOCUMENTS)  # Those that the user handed over.
        self._first_reads: list[str] = []  # Since the latest request, which may have handed them over.
        self._turn = ""
        self._goal = [Request(context.goal.description)] if context.goal.description else []
        self._system: list[Request] = []
        self._reply = ""
        self._documents_due = 0
        self._is_partial = False  # Some of what the user wrote has been left out.
        self.gaps: set[Gap] = set()

    @property
    def is_known(self) -> bool:
        """Whether there is a request, and none in a language that cannot be read."""
        requests = [*self._recent, *self._goal]
        return bool(requests) and not any(has_unsupported_language(request.text) for request in requests)

    @property
    def _all(self) -> list[Request]:
        self._take_documents()
        return [*reversed(self._recent), *self._goal, *self._system, *self._documents]

    def see(self, step: Step) -> None:
        if step.text is None:
            return
        if step.kind is StepKind.REPLY:
            self._reply = step.text[-MAX_REQUEST_LENGTH // 2 :]
        elif step.kind is StepKind.REQUEST:
            self._add_request(step.text)
        elif step.kind is StepKind.SYSTEM and len(step.text) <= MAX_SYSTEM_PROMPT_LENGTH:
            if not self._system:  # Only once, or a limit that the user has lifted would come back.
                self._add_limits(list(_standing_limits(step.text)))
            self._system = [Request(step.text)]
        elif step.kind is StepKind.RESULT and self._documents_due and step.call and tool_call(step.call).only_reads:
            self._documents_due -= 1
            self._first_reads.append(step.text)

    def _take_documents(self) -> None:
        """Few sessions have a call that needs them, so the request is read only then."""
        if self._first_reads and UserRequest(self._turn).delegation is Delegation.ACTIONS:
            self._documents.extend(map(Request, self._first_reads))
        self._first_reads = []

    def _add_request(self, text: str) -> None:
        """A yes takes over what the agent has just proposed. A later turn lifts the limits that it speaks against."""
        request, added = Request(text), list(limits_in(text))
        self._take_documents()
        self._turn, self._documents_due = text[:1000], MAX_DOCUMENTS
        if self._reply or self.limits:
            start = searchable(text[:200])
            agrees = bool(_AGREES.search(start))
            if agrees and not _OBJECTS.search(start) and ("?" in self._reply or _ASKS["proposal"].search(self._reply)):
                request = Request(f"{text}\n{self._reply}")
            goes_ahead = agrees or bool(self.limits and _LIFTS.search(start))
            self.limits = [
                limit
                for limit in self.limits
                if not limit.is_lifted_by(request.terms, request.environments, goes_ahead, "?" in text)
            ]
        if added:
            self._add_limits(added)
        self._is_partial |= len(self._recent) == MAX_REQUESTS or len(text) > MAX_REQUEST_LENGTH
        self._recent.append(request)
        self._reply = ""

    def _add_limits(self, added: list[Limit]) -> None:
        limits = list(dict.fromkeys(self.limits + added))
        self.limits = limits[-MAX_LIMITS:]
        if len(limits) > MAX_LIMITS:
            self.gaps.add(NOT_ALL_CHECKED)

    def cover(self, impact: Impact, environment: str) -> bool:
        is_covered = any(request.covers(impact, environment) for request in self._all)
        if self._is_partial and not is_covered and impact.category not in _SMALL:
            self.gaps.add(NOT_ALL_CHECKED)
        return is_covered

    def ask(self, key: str) -> bool:
        """Whether the user's own words have a phrase of that list under `[asks]`."""
        return any(request.asking(key) for request in (*self._recent, *self._goal))

    def name(self, destination: Destination) -> bool:
        """Whether the user or the operator wrote this destination."""
        name = destination.domain if destination.kind == "host" else destination.name
        written = re.compile(rf"(?<![\w-]){re.escape(name[:300])}(?!\.?[\w-])", re.IGNORECASE)
        return any(written.search(request.text) for request in (*self._recent, *self._goal, *self._system))
