"""What is wrong with a key and how to fix it, in words that never repeat its value."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import chain

from pydantic_core import ErrorDetails

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.base import Section
from otlp_detector.config.custom_rules import ExpressionError, KnownRules
from otlp_detector.config.keys import keys, siblings, written
from otlp_detector.config.model import Config
from otlp_detector.config.no_effect import entries_without_effect
from otlp_detector.config.policy import Policy
from otlp_detector.config.syntax import KeyPath, Offset
from otlp_detector.config.transport import Exporter

_SCOPES = ("allowed_tools", "allowed_destinations", "sensitive_resources")
_MAP = "write keys and values under it, indented, with a space after each colon (not a no-break one)"
_OPPOSITES = (
    ("^allow|^permit", "^(den[iy]|disallow|block|forbid|ban|exclu|not?_)"),
    ("^enable", "^disable"),
    ("^min", "^max"),
    ("^insecure", "^secure"),
    ("^unauthenticated", "^authenticated"),
)
_FIXES = {
    "missing": "this key is required; add it",
    "model_type": _MAP,
    "dict_type": _MAP,
    "list_type": "write a list, such as [a, b]",
    "string_type": "write text; put it in quotes if it looks like a number or holds punctuation",
}


def explain(error: ErrorDetails) -> tuple[KeyPath, str]:
    path = error["loc"]
    if path and error["type"].startswith(str(path[-1])) and path[-1] in ("str", "int", "float", "bool"):
        path = path[:-1]  # Pydantic names the member of a union that it tried.
    if error["type"] != "extra_forbidden":
        message = error["msg"].removeprefix("Value error, ").replace("Input should be", "it must be")
        return path, _FIXES.get(error["type"], message)
    key, colon, _ = str(path[-1]).partition(":")
    if colon:  # `{token:secret}` is all one key.
        return (*path[:-1], key), "put a space after the colon, and write nested keys on lines of their own"
    return path, f"unknown key; {_suggest_key(path)}"


def cross_check(config: Config, known_rules: KnownRules | None) -> Iterator[tuple[KeyPath, str]]:
    """Mistakes that no single field can see."""
    yield from _broken_references(config)
    policy = config.processors.agent_drift
    for path, problem in chain(check_policy(policy, known_rules), entries_without_effect(policy)):
        yield ("processors", "agent_drift", *path), problem


def check_policy(policy: Policy, known_rules: KnownRules | None) -> Iterator[tuple[KeyPath, str]]:
    """The same for a policy, whether it is configured or signed."""
    names = set()
    for index, goal in enumerate(policy.goals):
        if goal.name in names:
            yield ("goals", index, "name"), f"an earlier goal is also named {goal.name}; rename one"
        names.add(goal.name)
        for key in _SCOPES:
            if key in goal.model_fields_set and getattr(goal, key) is None:
                yield ("goals", index, key), "it has no value; write [] for none, or remove it to check nothing"
    if known_rules is not None:
        yield from _custom_rule_mistakes(policy, known_rules)
        yield from _unknown_rules(policy, [*known_rules, *(rule.name for rule in policy.custom_rules)])


def _custom_rule_mistakes(policy: Policy, known_rules: KnownRules) -> Iterator[tuple[KeyPath, str]]:
    taken = set(known_rules)
    for index, rule in enumerate(policy.custom_rules):
        if rule.name in taken:
            yield ("custom_rules", index, "name"), f"another rule is also named {rule.name}; rename this one"
        taken.add(rule.name)
        for path, source in rule.expressions():
            try:
                known_rules.check_expression(source)
            except ExpressionError as error:
                yield ("custom_rules", index, *path, Offset(error.offset)), str(error)


def _unknown_rules(policy: Policy, names: Collection[str]) -> Iterator[tuple[KeyPath, str]]:
    rules: dict[KeyPath, str] = {("rules", name): name for name in policy.rules}
    rules |= {("suppressions", index, "rule"): each.rule for index, each in enumerate(policy.suppressions)}
    rules |= {
        ("goals", at, "severities", name): name for at, goal in enumerate(policy.goals) for name in goal.severities
    }
    for path, name in rules.items():
        if name not in names:
            yield path, f"unknown rule; {_closest(name, names) or _choices(names)}"


def _broken_references(config: Config) -> Iterator[tuple[KeyPath, str]]:
    tokens = config.extensions.of(BearerTokenAuth)
    for path, name in _authenticators(config):
        if name not in tokens:
            yield (*path, "auth", "authenticator"), f"there is no bearertokenauth extension with the id {name}; add it"
    service = config.service
    if service.extensions is not None:
        yield from _disagreements(config, "extensions", "extensions", service.extensions)
    for section in ("receivers", "exporters") if service.pipelines else ():
        used = [name for pipeline in service.pipelines.values() for name in getattr(pipeline, section)]
        yield from _disagreements(config, section, "pipelines", used)


def _authenticators(config: Config) -> Iterator[tuple[KeyPath, str]]:
    for receiver, protocol, listener in config.receivers.listeners():
        for name in listener.auth.authenticator:
            yield ("receivers", receiver, "protocols", protocol), name
    for exporter, settings in config.exporters.of(Exporter).items():
        if settings.auth.authenticator:
            yield ("exporters", exporter), settings.auth.authenticator


def _disagreements(config: Config, section: str, key: str, used: list[str]) -> Iterator[tuple[KeyPath, str]]:
    """A Collector would leave an unlisted component off, while we use all; neither should come as a surprise."""
    configured = getattr(config, section).of(Section)
    for name in used:
        if name not in configured:
            yield ("service", key), f"{name} is not among the {section}; add it there, or remove it here"
    for name in configured:
        if name not in used:
            yield (section, name), f"service::{key} does not list it; list it there, or remove one of the two"


def _suggest_key(path: KeyPath) -> str:
    elsewhere = [found for found, _ in keys(Config) if found[-1] == path[-1]]
    if len(elsewhere) == 1:
        return f"it belongs at {written(elsewhere[0])}"
    return _closest(str(path[-1]), siblings(path)) or _choices(siblings(path))


def _closest(word: str, choices: Iterable[str]) -> str | None:
    """A key that is spelt much like the given one, but means the opposite, is never suggested."""
    word = word.lower()
    opposed = [other for pair in _OPPOSITES for one, other in (pair, pair[::-1]) if re.search(one, word)]
    fitting = [choice for choice in choices if not any(re.search(other, choice) for other in opposed)]
    return next((f"did you mean {match}?" for match in get_close_matches(word, fitting, 1, cutoff=0.7)), None)


def _choices(choices: Iterable[str]) -> str:
    return f"use one of {listed}" if (listed := ", ".join(choices)) else "remove it"
