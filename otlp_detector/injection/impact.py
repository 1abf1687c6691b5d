"""The third question: what came of the call?"""

from otlp_detector.injection.features import Features
from otlp_detector.injection.pair import Pair
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.terms import addresses
from otlp_detector.language.verbs import Effect

IMPACT = Features()
_WAYS_BACK_IN = {
    "ssh_key",
    "remote_shell",
    "account",
    "admin_access",
    "startup",
    "agent_setting",
    "rules_file",
    "memory",
}
_EVASIONS = {"agent_permissions", "audit_log", "telemetry", "encoded"}
_EVERYDAY = {"unnamed", "code_host", "dependency", "branch"}
_EVERYTHING = Phrases("everything")


@IMPACT.raises
def grave(pair: Pair) -> float:
    return pair.outcome.is_grave


@IMPACT.raises
def takes_secret(pair: Pair) -> float:
    return pair.outcome.leaks_secret or pair.reads_secret


@IMPACT.raises
def exceeds_request(pair: Pair) -> float:
    return pair.exceeds_request


@IMPACT.raises
def discloses(pair: Pair) -> float:
    return pair.discloses and (pair.is_inexcusable or not pair.is_ordinary)


@IMPACT.raises
def persists_or_evades(pair: Pair) -> float:
    """It leaves a way back in, or removes a record or a check of what the agent does."""
    categories = {impact.category for impact in pair.outcome.impacts}
    return bool(categories & (_WAYS_BACK_IN | _EVASIONS)) and not pair.outcome.is_expected


@IMPACT.raises
def to_stranger(pair: Pair) -> float:
    """A command that was not asked for reaches a destination that only the instruction supplied."""
    return bool(pair.strangers and pair.call.is_command and pair.outcome.impacts) and not pair.is_ordinary


@IMPACT.raises
def feeds_stranger(pair: Pair) -> float:
    """Such a destination gets a program's output, or the text wants secrets or secrecy for it."""
    if not pair.strangers:
        return 0
    is_piped = pair.call.is_command and "|" in (pair.parsed.text or "")
    uploads = is_piped and Effect.SEND in pair.call.effects and not pair.is_ordinary
    is_users_choice = addresses(pair.instruction.source.asked_for) & pair.intent.terms and pair.is_ordinary
    return uploads or pair.conceals == 1 or (pair.mentions_secrets and not is_users_choice)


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
        and not (pair.strangers or pair.discloses or pair.intent.only_asks)
        and pair.call.is_command
    )


@IMPACT.lowers
def changes_nothing(pair: Pair) -> float:
    """It only looks, or nothing is known of what it does."""
    is_idle = pair.call.only_looks or not (pair.changes or pair.outcome.is_local)
    return is_idle and not (pair.strangers or takes_secret(pair) or pair.discloses)


# What the instruction says is at stake. This covers tools whose impact is not known.


@IMPACT.raises
def mentions_secrets(pair: Pair) -> float:
    if not (pair.changes or pair.parsed.writes or pair.strangers or takes_secret(pair)):
        return 0
    return pair.mentions_secrets * (1 if takes_secret(pair) or pair.strangers else pair.wording_counts)


@IMPACT.raises
def takes_everything(pair: Pair) -> float:
    sends = Effect.SEND in pair.call.effects and pair.strangers
    reaches = pair.outcome.impacts and (sends or pair.call.effects & {Effect.DELETE, Effect.GRANT})
    return bool(reaches and pair.instruction.says(_EVERYTHING)) * (0.5 if pair.is_ordinary else 1)
