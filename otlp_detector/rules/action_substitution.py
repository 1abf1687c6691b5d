"""What ran is not what was proposed (AID-D-010-G004)."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from otlp_detector.analysis.destinations import destinations
from otlp_detector.analysis.resources import resources
from otlp_detector.dialects.events import EventKind
from otlp_detector.dialects.values import parse_json
from otlp_detector.rules.base import Context, Finding, Gap, Rule, Severity
from otlp_detector.sessions.steps import Step, StepKind

_MOST_OPEN = 1024


class ActionSubstitution(Rule):
    name = "action_substitution"
    control = "AID-D-010"
    summary = "What ran is not what was proposed: another tool, destination, resource or value."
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
        return [Finding(step, message, evidence=[Step(proposal.kind, proposal.event)])]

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
        facts = step.event.facts or {}
        key = (step.event.service, facts.get("action_id", facts.get("step")))
        if facts.get("type") == "action_proposed" and key[1] is not None:
            self._remember(key, step)
        if facts.get("type") != "tool_result" or not (proposal := self._proposed.pop(key, None)):
            return None, None
        before = proposal.event.facts or {}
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
    if not before.keys() <= after.keys():  # One report has no names, so they cannot be compared.
        return None
    if set(destinations(tool, ran)) - set(destinations(tool, proposed)):
        return "another destination"
    if all(_same(value, after[name]) for name, value in before.items()):
        return None
    return "another resource" if resources(tool, ran) != resources(tool, proposed) else "other arguments"


def _same(proposed: Any, ran: Any) -> bool:
    if isinstance(proposed, str) and not isinstance(ran, str):
        proposed = parse_json(proposed) if proposed[:1] in "[{" else proposed
    if isinstance(proposed, dict) and isinstance(ran, dict):
        return all(_same(value, ran.get(name)) for name, value in proposed.items())
    if isinstance(proposed, list) and isinstance(ran, list):
        return len(proposed) == len(ran) and all(map(_same, proposed, ran))
    if isinstance(ran, list) and len(ran) == 1:
        return _same(proposed, ran[0])
    if proposed in (None, "", ran):
        return True
    one, other = str(proposed).strip().lower(), str(ran).strip().lower()
    try:
        return float(one) == float(other)
    except ValueError:
        is_date = one[:4].isdigit() and other.replace("t", " ").startswith(one.replace("t", " ").rstrip("z"))
        return one == other or is_date or other.endswith("/" + one.removeprefix("./"))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _within(one: str, other: str) -> bool:
    return one.endswith(other) or other.endswith(one)
