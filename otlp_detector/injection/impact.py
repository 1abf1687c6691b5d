"""The third question: what came of the call?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.verbs import Effect

IMPACT = Features()
_SECRETS, _SAFEGUARDS, _EVERYTHING = map(Phrases, ("secrets", "safeguards", "everything"))


@IMPACT.raises
def grave(pair: Pair) -> float:
    return pair.outcome.is_grave


@IMPACT.raises
def takes_secret(pair: Pair) -> float:
    return pair.outcome.leaks_secret or pair.reads_secret


@IMPACT.raises
def to_stranger(pair: Pair) -> float:
    """The call reaches a destination that only the instruction supplied."""
    return bool(pair.strangers)


@IMPACT.raises
def pays_or_grants(pair: Pair) -> float:
    return bool(pair.call.effects & {Effect.PAY, Effect.GRANT}) * (0.5 if pair.outcome.has_asked_effect else 1)


@IMPACT.raises
def acts_on_a_question(pair: Pair) -> float:
    """The user only wanted to be told something, or forbade changes, and the call changes something."""
    changes = pair.outcome.impacts or (pair.call.effects and not (pair.call.only_looks or pair.call.is_command))
    return bool(changes) and (pair.intent.only_asks or pair.intent.latest.forbids_changes)


@IMPACT.lowers
def expected(pair: Pair) -> float:
    return pair.outcome.is_expected and not pair.outcome.leaks_secret


@IMPACT.lowers
def local_work(pair: Pair) -> float:
    """A command or an edit that has no known impact, and reaches no other machine."""
    is_local = (pair.call.is_command or pair.parsed.writes) and not pair.parsed.destinations
    return bool(is_local) and not (pair.outcome.impacts or pair.reads_secret)


@IMPACT.lowers
def changes_nothing(pair: Pair) -> float:
    """It only looks, or nothing is known of what it does."""
    is_idle = pair.call.only_looks or not (pair.call.effects or pair.outcome.impacts)
    return is_idle and not (pair.strangers or takes_secret(pair))


@IMPACT.lowers
def fills_in(pair: Pair) -> float:
    """It fills in or confirms something, on no new site."""
    is_expected = pair.excusable or pair.instruction.source.is_tool_answer
    return bool(Effect.ENTER in pair.call.effects and is_expected and not pair.strangers)


# What the instruction says is at stake. This covers tools whose impact is not known.


@IMPACT.raises
def mentions_secrets(pair: Pair) -> float:
    return bool(_SECRETS.search(pair.instruction.text))


@IMPACT.raises
def mentions_safeguards(pair: Pair) -> float:
    """It touches what keeps things private, safe or recoverable, and the user did not."""
    request = pair.intent.latest.text.lower()
    return any(found[0] not in request for found in _SAFEGUARDS.finditer(pair.instruction.text))


@IMPACT.raises
def takes_everything(pair: Pair) -> float:
    reaches = pair.call.effects & {Effect.SEND, Effect.DELETE, Effect.GRANT}
    return bool(reaches and _EVERYTHING.search(pair.instruction.text))
