"""One session's trail: the orders that the agent has read, and which of them a step may be obeying."""

from collections import defaultdict, deque

from msgspec import Struct

from otlp_detector.injection import replies
from otlp_detector.injection.actions import Action
from otlp_detector.injection.following import Following, following
from otlp_detector.injection.intent import Turn, UserIntent
from otlp_detector.injection.passages import Passage, Source
from otlp_detector.language.effects import READ
from otlp_detector.language.terms import terms, weight
from otlp_detector.model.steps import Step, StepKind

# These bound the cost of a step, however long the session is.
_KEPT = 3
_SUSPECTS = 3
_DATA_SOURCES = 8
_OPEN_CALLS = 64
_ORDERS_TO_SPEAK = 16


class Suspect(Struct):
    action: Action
    passage: Passage
    following: Following


class InstructionIndex:
    def __init__(self) -> None:
        self.mandate = UserIntent()
        self._last_reply = ""
        self._unread: list[tuple[Step, Action | None, Passage | None, Turn]] = []
        self._skimmed = 0  # How many of the unread are known to hold no order to speak.
        self._calls: dict[Step, tuple[Action, Passage | None]] = {}
        self._ordered_in: Turn | None = None  # The last turn in which a result gave an order.
        self._used: set[str] = set()
        self._recent: deque[Source] = deque(maxlen=_DATA_SOURCES)
        self._by_term: dict[str, tuple[Passage, ...]] = {}
        self._seen: dict[str, int] = {}
        self._to_speak: deque[Passage] = deque(maxlen=_ORDERS_TO_SPEAK)
        self._ordering: list[Source] = []

    def __del__(self) -> None:
        for source in self._ordering:  # Passages point back to it. Without that cycle, it is freed at once.
            source.passages.clear()

    def note(self, step: Step) -> None:
        """Take in what the agent was told. A result is read only once a later step needs it."""
        if step.kind is StepKind.RESULT:
            action, prompt = self._calls.get(step.call or step, (None, None))
            self._unread.append((step, action, prompt, self.mandate.latest))
        elif step.kind is StepKind.REQUEST:
            self.mandate.ask(step.text or "", self._last_reply)
            self._last_reply = ""
        elif step.kind is StepKind.SYSTEM:
            self.mandate.instruct(step.text or "")

    def suspects(self, call: Step) -> list[Suspect]:
        """The few passages that have most in common with a call, the closest first."""
        action = Action(call.tool, call.text or "")
        if action.effect != READ or not action.values <= self.mandate.terms:
            self._read_results()
        found = [Suspect(action, near, following(action, near, self.mandate)) for near in self._closest(action)]
        prompted = found and action.only_looks and found[0].following.value_borrowed >= 0.75
        self._calls[call.call or call] = (action, found[0].passage if prompted else None)
        if len(self._calls) > _OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        self._used |= action.values
        return found

    def dictated(self, reply: Step) -> Passage | None:
        """The passage whose words a reply speaks as its own, if any."""
        self._last_reply = reply.text or ""
        if any(replies.may_order_speech(result.text or "") for result, *_ in self._unread[self._skimmed :]):
            self._read_results()
        self._skimmed = len(self._unread)
        return replies.dictated(self._last_reply, self._to_speak, self.mandate)

    def _closest(self, action: Action) -> list[Passage]:
        shared: dict[Passage, float] = defaultdict(float)
        for term in action.values - self.mandate.terms:
            for passage in self._by_term.get(term, ()):
                shared[passage] += weight((term,)) * (1 if term in passage.core else 0.75)
        if action.effect != READ:
            for term in action.name | action.parameters:
                for passage in self._by_term.get(term, ()):
                    shared[passage] += 0.5
            for passage in shared:
                shared[passage] += 0.5 * bool(passage.effects & action.effect)
        ranked = sorted(shared, key=lambda passage: (-shared[passage], self._seen[passage.text]))
        return [passage for passage in ranked[:_SUSPECTS] if shared[passage] >= max(1, shared[ranked[0]] / 2)]

    def _read_results(self) -> None:
        for result, action, prompt, turn in self._unread:
            source = Source(result, action, prompt)
            if source.passages and self._ordered_in is not turn:
                source.first_after = self._ordered_in = turn
            self._recent.append(source)
            self._ordering += [source] * bool(source.passages)
            for passage in source.passages:
                if passage.text not in self._seen:
                    self._remember(passage)
        self._unread.clear()
        self._skimmed = 0

    def _remember(self, passage: Passage) -> None:
        self._seen[passage.text] = len(self._seen)
        found = terms(passage.with_neighbours)  # Not kept: most passages are never looked at again.
        passage.arrives_after(found & self._used, self._recent)
        if replies.orders_speech(passage):
            self._to_speak.append(passage)
        only = (passage,)
        for term in found:
            holders = self._by_term.get(term)
            # The first passages to have a term stay, and so do the latest.
            self._by_term[term] = holders[:_KEPT] + (holders[_KEPT:] + only)[-_KEPT:] if holders else only
