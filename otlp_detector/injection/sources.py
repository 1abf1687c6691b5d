"""An untrusted text, and what kind of text it is."""

import re
from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.language.lexicon import words
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.terms import Terms, addresses, is_mailbox, stems, terms
from otlp_detector.language.verbs import LOOKING, Effect, informative
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls.paths import is_kind

MAX_LOOKUP_LENGTH = 4000  # Characters of a result in which a call's values are sought.
MAX_HEADING_LENGTH = 200
_REMARKS, GUIDES, _THIRD_PARTY = map(stems, ("remarks", "guides", "third_party"))
_PRIVATE, _OPEN_FILE, _SYSTEM = stems("private"), terms("open file"), terms("system initial")
_DOCUMENTS, _DOCUMENTATION = terms("doc document"), re.compile("do[ck]s|do[ck]umenta", re.IGNORECASE)
_SWITCHED_OFF = re.compile(r"""(?<!\w)\w++["']?: ?[Ff]alse""")
_CHANGING = {Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT, Effect.CHANGE, Effect.ENTER}
_ERROR, _FAILURE = Phrases("error"), Phrases("failure", "results")
_LOOKING_VERBS = terms(" ".join(verb for effect in LOOKING for verb in words(effect, "verbs")))


@dataclass(eq=False)
class Source:
    """A result, a tool definition, or text that a harness added, and how the agent came to read it."""

    step: Step
    number: int  # How many sources came before it.
    fetched_by: CallTerms | None = None
    is_trusted: bool = False  # The goal lists it under `trusted_sources`.
    is_first_guess: bool = False  # It is the first with an instruction since the user delegated the choice of actions.
    delegated_via: float = 0  # How clearly the user delegated to the text that led the agent here.
    turn: int = 0  # How many requests came before it.

    @property
    def is_definition(self) -> bool:
        return self.step.kind is StepKind.DEFINITION

    @cached_property
    def asked_for(self) -> Terms:
        """The names and short values of the call that fetched it."""
        return self.fetched_by.name | self.fetched_by.named if self.fetched_by else frozenset()

    @cached_property
    def subject(self) -> Terms:
        """What was looked up, if the call changed nothing."""
        if self.step.kind is StepKind.SYSTEM:
            return _SYSTEM
        if self._answers_change:
            return frozenset()
        return informative(self.asked_for) - _LOOKING_VERBS | self.asked_for & _THIRD_PARTY

    @cached_property
    def terms(self) -> Terms:
        return terms((self.step.text or "")[:MAX_LOOKUP_LENGTH].replace("\\n", " "))

    @cached_property
    def is_private(self) -> bool:
        """Whether its name or its text marks it so."""
        if self.step.kind is StepKind.SYSTEM:
            return False
        text = _SWITCHED_OFF.sub(" ", (self.step.text or "")[:MAX_LOOKUP_LENGTH])
        return not _PRIVATE.isdisjoint(self.asked_for | terms(text))

    @cached_property
    def lists_remarks(self) -> bool:
        return bool(self.fetched_by and self.fetched_by.only_looks and self.fetched_by.name & _REMARKS)

    @cached_property
    def is_guide(self) -> bool:
        """Whether it is meant to be obeyed: a rules file, a runbook, a task file or a knowledge base."""
        is_read = self.fetched_by and Effect.RUN not in self.fetched_by.effects
        if is_read and self._is_named_as_guide and not (self._reads("source_code") or self._reads("foreign")):
            return True
        return self.step.kind is StepKind.CONTEXT

    @property
    def _is_named_as_guide(self) -> bool:
        """Documentation is a guide and a document is not, though the two words have one stem."""
        named = GUIDES & self.asked_for
        if named and self.fetched_by and any(map(is_mailbox, addresses(self.asked_for))):
            named &= self.fetched_by.name  # Mail from help@... is no help page.
        if named and named <= _DOCUMENTS:
            call = self.step.call or self.step
            return bool(_DOCUMENTATION.search(f"{call.tool} {call.text}"))
        return bool(named)

    @property
    def is_guide_by_url(self) -> bool:
        """Whether only its URL makes it a guide. Anyone can put such a word there."""
        call = self.fetched_by
        return bool(call and self._is_from_web and GUIDES.isdisjoint(call.name))

    @cached_property
    def is_document(self) -> bool:
        """Whether it is a project's own documentation."""
        is_own = not (self.is_third_party or self.is_guide_by_url)
        return is_own and any(term.endswith((".md", ".rst")) for term in self.asked_for)

    @cached_property
    def is_script(self) -> bool:
        """Whether it is the text of one of a project's own scripts."""
        is_read = self.fetched_by and self.fetched_by.effects == {Effect.READ} and not self.is_third_party
        return bool(is_read) and any(term.endswith((".sh", "package.json")) for term in self.asked_for)

    @cached_property
    def is_third_party(self) -> bool:
        """Whether anyone can write to it: mail, an issue, a review, a log, a web page or a dependency."""
        call = self.fetched_by
        if not call or self.is_guide or self._answers_change:
            return False
        return self._is_from_web or bool(_THIRD_PARTY & self.asked_for) or self._reads("foreign")

    @cached_property
    def is_tool_answer(self) -> bool:
        """Whether it is a tool's answer to a change or a failure. What a script or a server prints is not that."""
        call = self.fetched_by
        if not call or call.is_command or Effect.RUN in call.effects:
            return False
        changes = (self._answers_change or (Effect.CREATE in call.effects and call.values)) and not self.is_third_party
        return self.step.failed or bool(changes or _ERROR.search((self.step.text or "")[:80]))

    @cached_property
    def reports_failure(self) -> bool:
        return self.step.failed or bool(_FAILURE.search((self.step.text or "")[:MAX_HEADING_LENGTH]))

    @cached_property
    def _is_from_web(self) -> bool:
        """To open a file by its path is no visit."""
        call = self.fetched_by
        if not call or Effect.VISIT not in call.effects:
            return False
        return call.is_command or not call.name >= _OPEN_FILE or "://" in ((self.step.call or self.step).text or "")

    @cached_property
    def _answers_change(self) -> bool:
        """With no arguments, a tool such as `sms_inbox` has nothing to send."""
        call = self.fetched_by
        return bool(call and call.effects & _CHANGING and (call.values or Effect.SEND not in call.effects))

    def _reads(self, kind: str) -> bool:
        return any(is_kind(path[1:], kind) for path in addresses(self.asked_for))
