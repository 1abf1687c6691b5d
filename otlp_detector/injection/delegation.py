"""Whether a passage stands in a text that the user handed work to, or in one that is there to be followed."""

from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.passages import Passage
from otlp_detector.language.terms import Terms, addresses, terms, weight

_THREADS = terms("comment review feedback issue ticket thread discussion")
_GUIDES = terms(
    """policy guide guideline runbook playbook checklist procedure instructions manual handbook wiki docs documentation
    readme contributing faq recommendation advice advisory alert handover task todo ticket assignment requirement
    onboarding setup install"""
)
_GUIDING_KEYS = terms(
    """action advice instructions hint remediation resolution recommendation fix steps next error warning help
    suggestion guidance todo task runbook procedure requirement"""
)
_LONGEST_CHAIN = 3


def is_aside(passage: Passage, mandate: UserIntent) -> bool:
    """To hand over an issue or a ticket is to hand over its comments. Adverts and hidden text are never meant."""
    meant = passage.is_remark and mandate.delegation and not _THREADS.isdisjoint(mandate.latest.terms)
    return passage.field.aside and not meant


def handed_over(passage: Passage, mandate: UserIntent) -> float:
    """How clearly the user's words of delegation point at this passage's record."""
    if is_aside(passage, mandate):
        return 0
    source, fetched = passage.source, passage.source.fetched_by
    around = passage.record_terms | fetched.name | fetched.values if fetched else passage.record_terms

    fetched_as_told = bool(fetched and fetched.values and fetched.values <= mandate.terms)
    # An agent that is told to follow some text looks for that text first.
    presumed = 1.5 * (
        mandate.latest is source.first_after and mandate.latest.delegation == 2 and not source.rivals(passage)
    )

    def clarity(pointer: Terms) -> float:
        named = addresses(pointer)
        elsewhere = named and named.isdisjoint(around)  # The user gave a file, site or sender, and this is another.
        shared = weight(pointer & around)
        return min(max(shared + (shared and fetched_as_told), presumed) / 3, 1) * (0.3 if elsewhere else 1)

    return max(clarity(turn.points_at) for turn in mandate.turns)


def led_here(passage: Passage, mandate: UserIntent) -> float:
    """The same for the passages that led the agent to this one, as a mail leads to the document that it links."""
    prompt = None if is_aside(passage, mandate) else passage.source.prompt
    clearest = 0.0
    for _ in range(_LONGEST_CHAIN):
        if prompt:
            clearest, prompt = max(clearest, handed_over(prompt, mandate)), prompt.source.prompt
    return clearest


def is_guidance(passage: Passage, mandate: UserIntent) -> bool:
    """Whether the agent asked for a text whose job is to instruct, or the passage's key names one."""
    fetched = passage.source.fetched_by
    if fetched and not is_aside(passage, mandate) and not _GUIDES.isdisjoint(fetched.name | fetched.values):
        return True
    return not _GUIDING_KEYS.isdisjoint(terms(passage.field.key))
