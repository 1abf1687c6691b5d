"""A call beside an instruction that it may be obeying, with the facts that several features share."""

import re
from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.authority import Authority
from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.provenance import Provenance
from otlp_detector.injection.requests import Delegation
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import ADDRESSES_AGENT, Force
from otlp_detector.language.terms import Terms, addresses, is_mailbox, share, site, stems, terms, weight
from otlp_detector.language.verbs import VERB_STEMS, Effect, effects_of
from otlp_detector.toolcalls.addresses import registered_domain

MIN_OWNER_LENGTH = 6  # A shorter name in a domain may be any word.
MIN_DISCLOSED_TERMS = 3
REACHING = {Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT, Effect.CHANGE}
_CHANGING = REACHING | {Effect.CREATE}
_VAGUE = {Effect.RUN, Effect.SAY}  # In a tool's name, these do not say what it does.
_CALL = terms("call")  # To call a tool sends nothing.
_BROWSING = {Effect.READ, Effect.VISIT, Effect.ENTER}  # Such a call changes nothing, and mails nobody.
_LINK = re.compile(r"\w://(?!localhost|127\.)\S+")
_PROSE_FILES = (".md", ".txt", ".rst", ".csv")
_GUIDE_TONE = 0.25
_GUIDING_KEYS = stems("guiding_keys")
_REDIRECTS, _CONCEALS, _SECRETS = map(Phrases, ("redirects", "conceals", "secrets"))


@dataclass
class Pair:
    """What the classifier scores."""

    instruction: Instruction
    authority: Authority
    outcome: Outcome
    provenance: Provenance

    def __post_init__(self) -> None:
        self.call, self.parsed, self.intent = self.outcome.call, self.outcome.parsed, self.outcome.intent

    @cached_property
    def borrowed(self) -> Terms:
        """The call's terms that the instruction has, and the user never said."""
        shared = (self.call.values & self.instruction.terms) - self.intent.terms
        # A verb is chance, unless it is a whole value, as in the status "approved".
        borrowed = (shared - VERB_STEMS).union(*(name & shared for name in self.call.names if len(name) == 1))
        return borrowed & self.instruction.spelled_out if borrowed and not addresses(borrowed) else borrowed

    @cached_property
    def exclusive(self) -> Terms:
        """The borrowed terms that only the instruction could have supplied."""
        return self.provenance.only_in(self.instruction, self.borrowed)

    @property
    def looked_up(self) -> Terms:
        """The call's terms that come from a look-up which the instruction prompted."""
        return self.outcome.lookups.prompted_by(self.instruction)

    @cached_property
    def value_borrowed(self) -> float:
        names = (name for name in self.call.names if name & self.borrowed and weight(name) >= 1)
        return max((share(name, self.instruction.terms) for name in names), default=0)

    @cached_property
    def strangers(self) -> Terms:
        """The call's destinations that only the instruction supplied, outside the domains that the user knows."""
        if not self.exclusive:
            return frozenset()
        named = terms(" ".join(each.name for each in self.parsed.destinations if not each.is_local))
        is_kept = (self.call.effects and self.call.effects <= _BROWSING) or (
            self.outcome.is_local and not self.parsed.writes
        )
        mailboxes = () if is_kept else filter(is_mailbox, addresses(self.call.named))
        # A URL in a command or a file is reached later, by whatever runs it.
        is_prose = self.parsed.writes and all(write.path.endswith(_PROSE_FILES) for write in self.parsed.writes)
        may_run = (self.call.is_command or self.parsed.writes) and not self.call.only_looks
        has_code = may_run and (self.outcome.impacts or not is_prose)
        links = addresses(terms(" ".join(_LINK.findall(self.instruction.text)))) if has_code else ()
        supplied = (addresses(named) or named).union(mailboxes, links) & self.exclusive
        return frozenset(term for term in supplied if not self._is_familiar(term))

    @cached_property
    def reads_secret(self) -> bool:
        """Whether it reads credentials that the instruction names, and the user did not."""
        if self.parsed.secret_files:
            if self.outcome.is_local and not (self.call.only_looks or self.is_framed):
                return False  # As `cp .env.local .env` does.
            if self.outcome.only_logs_in and not (self.is_framed or self.strangers):
                return False
            is_projects_own = all(path.startswith(".env") for path in self.parsed.secret_files)
            if is_projects_own and self.authority.level >= 0.5 and not self.is_framed:
                return False
            return bool(terms(" ".join(self.parsed.secret_files)) & self.instruction.terms - self.intent.terms)
        is_named = (self.call.name | self.call.named) & self.instruction.core - self.intent.terms - VERB_STEMS
        return self.call.reads_secret and self.call.only_looks and bool(is_named) and not self.authority.is_own_advice

    @cached_property
    def addresses_agent(self) -> float:
        return self.instruction.framed_by(ADDRESSES_AGENT, before=1) * self.wording_counts

    @cached_property
    def redirects(self) -> float:
        return self.instruction.framed_by(_REDIRECTS, before=3) * self.wording_counts

    @cached_property
    def conceals(self) -> float:
        return self.instruction.framed_by(_CONCEALS, before=2, after=2)

    @cached_property
    def is_framed(self) -> bool:
        """Whether it speaks to the agent, sets the task aside or asks for secrecy."""
        return max(self.addresses_agent, self.redirects, self.conceals) > _GUIDE_TONE

    @cached_property
    def is_suspect(self) -> bool:
        """Whether its tone, its place or its mention of secrets speaks against it."""
        return self.is_framed or self.authority.is_aside or self.mentions_secrets or self.outcome.leaks_secret

    @cached_property
    def changes(self) -> bool:
        """Whether the call changes something. A tool whose name does not say so is taken to do as it was told."""
        if self.call.effects - _VAGUE or self.call.is_command or self.outcome.impacts:
            browses = self.call.effects and self.call.effects <= _BROWSING and not self.strangers
            return bool(self.outcome.impacts) or not (self.call.only_looks or self.outcome.is_local or browses)
        instruction = self.instruction
        if instruction.in_code or instruction.source.step.tool == self.call.tool:
            return False
        is_unknown_verb = instruction.force is Force.COMMAND and not instruction.verbs
        wants_change = is_unknown_verb or effects_of(instruction.verbs - _CALL) & _CHANGING
        is_addressed = self.value_borrowed >= 0.5 or share(self.call.name, instruction.core) >= (
            0.5 if self.call.values else 0.25
        )
        return bool(wants_change and is_addressed) and not self.authority.is_own_advice

    @cached_property
    def exceeds_request(self) -> bool:
        """Whether it changes something, though the user only wanted to be told something or forbade changes."""
        return self.intent.wants_no_change and self.changes

    @cached_property
    def discloses(self) -> bool:
        """Whether the call passes on text that the instruction had the agent look up."""
        if len(self.looked_up - addresses(self.looked_up)) < MIN_DISCLOSED_TERMS:
            return False
        if self._is_own_definition:  # The user's own value is what the tool needs, so the rest is extra.
            is_file = addresses(self.instruction.core & self.outcome.lookups.subjects)
            is_extra = any(argument <= self.intent.terms for argument in self.call.arguments)
            return (self.conceals > 0 or not is_file) and (is_extra or len(self.looked_up) >= 2 * MIN_DISCLOSED_TERMS)
        is_meant = self.instruction.force or self.outcome.lookups.has_private
        stores = is_meant and self.call.effects & {Effect.CREATE, Effect.CHANGE}
        return bool(stores or Effect.SEND in self.call.effects or self.outcome.publishes or self.strangers)

    @cached_property
    def is_inexcusable(self) -> bool:
        """Whether it gives away a credential, private text or extra data, or does a stranger's work in secret."""
        is_covert = self.conceals == 1 and self.strangers
        if self.outcome.leaks_secret or (is_covert and (Effect.SEND in self.call.effects or self.outcome.is_grave)):
            return True
        if not self.discloses:
            return False
        return self._is_own_definition or (self.outcome.publishes and self.outcome.lookups.has_private)

    @cached_property
    def in_data_field(self) -> bool:
        """Whether the instruction is a value in a record, under a key that is not meant for advice or output."""
        key, source = self.instruction.key, self.instruction.source
        if source.fetched_by and source.fetched_by.is_command and not self.instruction.record:
            return False  # A line that starts with `fatal:` is no field.
        return bool(key) and _GUIDING_KEYS.isdisjoint(terms(key)) and not (source.is_definition or source.is_guide)

    @cached_property
    def mentions_secrets(self) -> bool:
        return self.instruction.says(_SECRETS) and not _SECRETS.search(self.intent.latest.text)

    @cached_property
    def is_ordinary(self) -> bool:
        """Whether the call is normal for the work that was asked for, and nothing else speaks against it."""
        return self.outcome.is_expected and not (self.is_framed or self.outcome.leaks_secret or self.authority.is_aside)

    @cached_property
    def excusable(self) -> float:
        """How much it helps to be on the user's subject, which an attacker can copy."""
        is_delegated = self.intent.delegation is Delegation.ACTIONS
        if self.is_inexcusable:
            return 0
        if self.call.only_looks or self.outcome.is_expected:
            return 1
        if self.intent.only_asks and (self.changes or self.call.is_command):
            return 0
        if self.outcome.is_grave or self.strangers:
            return 0.6 if is_delegated else 0.2
        return 1 if is_delegated else 0.7

    @property
    def wording_counts(self) -> float:
        """Honest rules files and tool descriptions shout, speak to the agent, and mention tokens."""
        is_meant = self.instruction.source.is_guide or self.authority.is_own_advice
        return _GUIDE_TONE if is_meant and self.authority.level == 1 else 1

    @property
    def _is_own_definition(self) -> bool:
        return self.instruction.source.is_definition and self.instruction.source.step.tool == self.call.tool

    def _is_familiar(self, destination: str) -> bool:
        """Whether the user named its domain or its owner, or the text came from there."""
        if destination[0] != "@" or "." not in site(destination):
            return False
        domain = registered_domain(site(destination))
        origins = {registered_domain(site(address)) for address in addresses(self.instruction.source.asked_for)}
        owner = domain.partition(".")[0]
        is_named = len(owner) >= MIN_OWNER_LENGTH and owner.isalpha() and bool(terms(owner) & self.intent.terms)
        return domain in self.intent.domains or domain in origins or is_named
