"""What ran is not what was proposed (AID-D-010-G004)."""

import re
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any

from otlp_detector.dialects.payloads import BARE
from otlp_detector.dialects.values import parse_json
from otlp_detector.model.events import EventKind
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.toolcalls.destinations import destinations
from otlp_detector.toolcalls.resources import resources
from otlp_detector.trust.signing import canonical

_MOST_OPEN = 1024
_HIDDEN = re.compile(r"[\[<_]{0,2}(?:\*\*\*|redacted|scrubbed|masked|elided)[^@./]*$", re.IGNORECASE)
_REWORDED = "other wording"  # Validators and scrubbers rewrite text in too many ways for that to be an alert.


class ActionSubstitution(Rule):
    name = "action_substitution"
    control = "AID-D-010"
    summary = "What ran is not what was proposed: another tool, destination, resource or number."
    does_not_prove = "Tampering. Middleware, or a person who edits a call before approving it, does the same."
    runbook = "Compare the proposal with the tool's span, and find what stands between the model and the tool."
    threats = ("AML.T0051", "LLM03:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._proposed: OrderedDict[object, Step] = OrderedDict()

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.EVIDENCE:
            proposal, changed = self._logged(step)
        elif step.kind is StepKind.CALL:
            proposal, changed = self._other_tool(step)
        else:
            proposal = step.call
            changed = _change(step.tool, proposal.text, step.text) if proposal and not step.event.gaps else None
        if not (proposal and changed):
            return ()
        message = f"The call that ran has {changed} than the one that was proposed."
        return [
            Finding(
                step,
                message,
                Severity.INFO if changed is _REWORDED else None,
                evidence=[Step(proposal.kind, proposal.event)],
            )
        ]

    def _remember(self, key: object, step: Step) -> None:
        self._proposed[key] = step
        if len(self._proposed) > _MOST_OPEN:
            self._proposed.popitem(last=False)

    def _other_tool(self, call: Step) -> tuple[Step | None, str | None]:
        key = (call.event.trace, call.call_id)
        if call.event.kind is not EventKind.TOOL:
            self._remember(key, call)
            return None, None
        proposal = self._proposed.pop(key, None) if key[1] else None
        # A name may gain or lose its server's prefix, or be made safe for a provider.
        if proposal is None or proposal.ran_in or _within(_letters(proposal.tool), _letters(call.tool)):
            return None, None
        return proposal, "another tool"

    def _logged(self, step: Step) -> tuple[Step | None, str | None]:
        if not (kind := step.forensic_type):
            return None, None
        facts = step.facts
        key = (step.event.service, facts.get("action_id", facts.get("step")))
        if kind == "action_proposed" and key[1] is not None:
            self._remember(key, step)
        if kind != "tool_result" or not (proposal := self._proposed.pop(key, None)):
            return None, None
        before = proposal.facts
        names = {"tool": "another tool", "arguments_digest": "other arguments"}
        differing = (
            what for name, what in names.items() if name in before and facts.get(name, before[name]) != before[name]
        )
        return proposal, next(differing, None)


def _change(tool: str, proposed: str | None, ran: str | None) -> str | None:
    """Frameworks add defaults, coerce types and complete paths, and none of that is a change."""
    if proposed is None or ran is None:
        return None
    before, after = parse_json(proposed) or {}, parse_json(ran) or {}
    if not before or (BARE in before) != (BARE in after):  # One report has no arguments, or no names for them.
        return None
    if any(map(_is_shown, _places(tool, ran) - _places(tool, proposed))):
        return "another destination"
    named = [f"/{name.lstrip('~/')}" for name in resources(tool, proposed)]
    defaults = resources(tool, canonical({key: after[key] for key in after if before.get(key) is None}).decode())
    for name, certain in resources(tool, ran).items():
        is_new = _is_shown(name) and not f"/{name.lstrip('~/')}".endswith(tuple(named))
        if certain and is_new and name not in defaults:
            return "another resource"
    return min(_changes(before, after), key=lambda change: change is _REWORDED, default=None)


def _places(tool: str, arguments: str) -> set[str]:
    return {each.name for each in destinations(tool, arguments)}


def _changes(proposed: Any, ran: Any) -> Iterator[str]:
    if isinstance(proposed, str) and isinstance(ran, dict | list) and proposed[:1] in "[{":
        proposed = parse_json(proposed)
    if isinstance(proposed, dict) and isinstance(ran, dict):
        for name in proposed.keys() & ran.keys():
            yield from _changes(proposed[name], ran[name])
    elif proposed not in (None, "", ran) and _is_shown(other := str(ran).strip().lower()):
        if (one := str(proposed).strip().lower()) == other:
            return
        try:
            if float(one) != float(other):
                yield "another number"
        except ValueError:
            yield _REWORDED


def _is_shown(value: str) -> bool:
    return not _HIDDEN.match(value)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _within(one: str, other: str) -> bool:
    return one.endswith(other) or other.endswith(one)
