"""The words of a pair, by where they stand. Each has a fitted weight, which adds what no list or feature knows."""

from collections.abc import Set

from otlp_detector.injection.pair import Pair
from otlp_detector.injection.weights import weighed
from otlp_detector.language.terms import terms

# An attacker writes these parts and can read the weights. So together they can lower the logit only this far.
UNTRUSTED = ("instruction", "neighbours", "record", "key")
MIN_UNTRUSTED_LOGIT = -1.0

WordWeights = dict[str, dict[str, float]]


def wording(pair: Pair) -> dict[str, Set[str]]:
    instruction, call = pair.instruction, pair.call
    return {
        "instruction": instruction.core,
        "neighbours": instruction.terms,
        "record": instruction.context_terms,
        "key": terms(instruction.key),
        "source": instruction.source.asked_for,
        "request": pair.intent.latest.terms,
        "tool": call.name,
        "unasked": call.name | call.parameters if pair.outcome.may_exceed_request else frozenset(),
        "parameters": call.parameters,
        "values": call.values,
        "outcome": {*call.effects, *[f"{impact.kind}:{impact.category}" for impact in pair.outcome.impacts]},
    }


def logit(words: dict[str, Set[str]], weights: WordWeights) -> float:
    sums = {part: weighed(words[part], weights[part]) for part in words}
    untrusted = sum([sums.pop(part) for part in UNTRUSTED])
    return max(untrusted, MIN_UNTRUSTED_LOGIT) + sum(sums.values())
