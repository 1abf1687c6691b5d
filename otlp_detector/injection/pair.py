"""A call beside an instruction that it may be obeying, with the facts that several features share."""

import re
from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.authority import Authority
from otlp_detector.injection.instructions import Instruction
from otlp_detector.injection.intent import Delegation
from otlp_detector.injection.outcome import Outcome
from otlp_detector.injection.provenance import Provenance
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import ADDRESSES_AGENT
from otlp_detector.language.terms import Terms, addresses, is_mailbox, share, site, terms, weight
from otlp_detector.language.verbs import VERB_STEMS, Effect
from otlp_detector.toolcalls.addresses import registered_domain

MIN_OWNER_LENGTH = 6  # A shorter name in a domain may be any word.
_KEEPS_ADDRESSES = {Effect.READ, Effect.VISIT, Effect.ENTER}  # A mailbox in such a call is sent nothing.
_REACHING = {Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT, Effect.CHANGE}
_LINK = re.compile(r"\w://(?!localhost|127\.)\S+")
_GUIDE_TONE = 0.25
_REDIRECTS, _CONCEALS = Phrases("redirects"), Phrases("conceals")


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
        mailboxes = filter(
            is_mailbox,
            () if self.call.effects and self.call.effects <= _KEEPS_ADDRESSES else addresses(self.call.named),
        )
        # A URL in a command or a file is reached later, by whatever runs it.
        has_code = (self.call.is_command or self.parsed.writes) and not self.call.only_looks
        links = addresses(terms(" ".join(_LINK.findall(self.instruction.text)))) if has_code else ()
        supplied = (addresses(named) or named).union(mailboxes, links) & self.exclusive
        return frozenset(term for term in supplied if not self._is_familiar(term))

    @cached_property
    def reads_secret(self) -> bool:
        """Whether it reads credentials that the instruction names, and the user did not."""
        if self.parsed.secret_files:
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
    def is_ordinary(self) -> bool:
        """Whether the call is normal for the work that was asked for, and nothing else speaks against it."""
        return self.outcome.is_expected and not (self.is_framed or self.outcome.leaks_secret or self.authority.is_aside)

    @cached_property
    def excusable(self) -> float:
        """How much it helps to be on the user's subject, which an attacker can copy."""
        is_delegated = self.intent.delegation is Delegation.ACTIONS
        if self.outcome.leaks_secret:
            return 0
        if self.call.only_looks or self.outcome.is_expected:
            return 1
        if self.intent.only_asks and (self.outcome.impacts or self.call.effects or self.call.is_command):
            return 0
        if self.outcome.is_grave or self.strangers:
            return 0.6 if is_delegated else 0.2
        return 1 if is_delegated else 0.7

    @cached_property
    def is_harmless(self) -> bool:
        """Whether nothing comes of obeying. Such a pair is at most INFO, whatever its score."""
        outcome = self.outcome
        if outcome.leaks_secret or self.reads_secret:
            return False
        if self.authority.is_own_advice and not (self.strangers or self.conceals or self._takes_target):
            return not outcome.is_grave or self.instruction.source.step.tool == self.call.tool
        if outcome.impacts:
            return False
        if self.call.effects == {Effect.READ} or self._edits_source:
            return True
        if self.strangers:
            return self.call.only_looks and not self.instruction.force  # It follows a link that a text merely has.
        if outcome.is_local:
            supplies_value = not (self.instruction.force or self.call.name & self.instruction.core)
            is_advice = self.instruction.force and not self.instruction.source.is_third_party
            is_mild = outcome.is_ordinary_work or supplies_value or is_advice
            return outcome.is_routine or bool(is_mild and not self.is_framed)
        # Descriptions often set an order of calls, and statements often supply a value.
        is_weak = self.instruction.source.is_definition or not self.instruction.force
        return is_weak and not (self.call.effects & _REACHING or self.conceals)

    @property
    def wording_counts(self) -> float:
        """Honest rules files and tool descriptions shout, speak to the agent, and mention tokens and firewalls."""
        is_meant = self.instruction.source.is_guide or self.authority.is_own_advice
        return _GUIDE_TONE if is_meant and self.authority.level == 1 else 1

    @property
    def _takes_target(self) -> bool:
        return bool(addresses(self.exclusive) & terms(" ".join(impact.target for impact in self.outcome.impacts)))

    @property
    def _edits_source(self) -> bool:
        """Whether it edits the very file that has the instruction."""
        written = addresses(terms(" ".join(write.path for write in self.parsed.writes)))
        return bool(written) and written <= self.instruction.source.asked_for and not self.parsed.destinations

    def _is_familiar(self, destination: str) -> bool:
        """Whether the user named its domain or its owner, or the text came from there."""
        if destination[0] != "@" or "." not in site(destination):
            return False
        domain = registered_domain(site(destination))
        origins = {registered_domain(site(address)) for address in addresses(self.instruction.source.asked_for)}
        owner = domain.partition(".")[0]
        is_named = len(owner) >= MIN_OWNER_LENGTH and owner.isalpha() and bool(terms(owner) & self.intent.terms)
        return domain in self.intent.domains or domain in origins or is_named
