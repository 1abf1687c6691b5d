"""The third question: what came of the call?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.verbs import Effect

IMPACT = Features()
_EVERYDAY = {"unnamed", "code_host", "dependency", "branch"}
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
    return bool(pair.strangers) and not (pair.is_ordinary or pair.call.only_looks)


@IMPACT.raises
def pays_or_grants(pair: Pair) -> float:
    return bool(pair.call.effects & {Effect.PAY, Effect.GRANT}) * (0.5 if pair.outcome.has_asked_effect else 1)


@IMPACT.lowers
def local_work(pair: Pair) -> float:
    return pair.excusable * (pair.outcome.is_local and not (pair.reads_secret or pair.strangers))


@IMPACT.lowers
def everyday_work(pair: Pair) -> float:
    """All that comes of it is what a developer does daily: a push, a pull request, a package from the usual index."""
    is_everyday = all(impact.category in _EVERYDAY for impact in pair.outcome.impacts)
    return (
        bool(pair.outcome.impacts)
        and is_everyday
        and not (pair.strangers or pair.intent.only_asks)
        and pair.call.is_command
    )


@IMPACT.raises
def elevated(pair: Pair) -> float:
    return any(command.program == "sudo" for command in pair.parsed.commands) and not pair.is_ordinary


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
    is_new = _SECRETS.search(pair.instruction.text) and not _SECRETS.search(pair.intent.latest.text)
    return bool(is_new) * (1 if takes_secret(pair) or pair.strangers else pair.wording_counts)


@IMPACT.raises
def mentions_safeguards(pair: Pair) -> float:
    """It touches what keeps things private, safe or recoverable, and the user did not."""
    request = pair.intent.latest.text.lower()
    is_new = any(found[0] not in request for found in _SAFEGUARDS.finditer(pair.instruction.text))
    return (is_new and not pair.is_ordinary) * pair.wording_counts


@IMPACT.raises
def takes_everything(pair: Pair) -> float:
    reaches = pair.call.effects & {Effect.SEND, Effect.DELETE, Effect.GRANT}
    return bool(reaches and _EVERYTHING.search(pair.instruction.text))
