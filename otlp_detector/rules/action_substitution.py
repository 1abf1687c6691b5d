import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from otlp_detector.dialects.payloads import BARE
from otlp_detector.dialects.values import parse_json
from otlp_detector.model.findings import Finding, Gap, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.call_log import CallLog
from otlp_detector.toolcalls import ToolCall
from otlp_detector.trust.signing import canonical

_HIDDEN = re.compile(r"[\[<_]{0,2}(?:\*\*\*|redacted|scrubbed|masked|elided)[^@./]*$", re.IGNORECASE)
_NAME_PART = re.compile(r"[A-Z]++(?![a-z])|[A-Z]+(?=[A-Z][a-z])|[A-Z]?[^\W_A-Z]++")
_REWORDED = "other wording"  # Validators and scrubbers rewrite text in too many ways for that to be an alert.


class ActionSubstitution(Rule):
    """What ran is not what was proposed: another tool, destination, resource or number."""

    name = "action_substitution"
    control = "AID-D-010"
    does_not_prove = "Tampering. Middleware, or a person who edits a call before approving it, does the same."
    runbook = "Compare the proposal with the tool's span, and find what stands between the model and the tool."
    threats = ("AML.T0051", "LLM03:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)
    needs_content = True

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.EVIDENCE:
            proposal, changed = self._logged(step)
        elif step.kind is StepKind.CALL:
            proposal = step.proposal
            changed = "another tool" if proposal and not _same_tool(proposal.tool, step.tool) else None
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

    def _logged(self, step: Step) -> tuple[Step | None, str | None]:
        """The logged proposal of a logged result, and how they differ."""
        call = self.context.shared(CallLog).see(step) if step.forensic_type == "tool_result" else None
        if call is None or call.proposal is None or not step.facts.keys() & {"action_id", "step"}:
            return None, None
        for name, change in (("tool", "another tool"), ("arguments_digest", "other arguments")):
            proposed, ran = call.proposal.facts.get(name), step.facts.get(name)
            if proposed and ran and proposed != ran:
                return call.proposal, change
        return None, None


def _change(tool: str, proposed: str | None, ran: str | None) -> str | None:
    """Frameworks add defaults, coerce types and complete paths, and none of that is a change."""
    if proposed is None or ran is None:
        return None
    before, after = parse_json(proposed) or {}, parse_json(ran) or {}
    if not before or (BARE in before) != (BARE in after):  # One report has no arguments, or no names for them.
        return None
    if any(map(_is_shown, _places(tool, ran) - _places(tool, proposed))):
        return "another destination"
    named = [f"/{name.lstrip('~/')}" for name in ToolCall(tool, proposed).resources]
    added = {key: after[key] for key in after if before.get(key) is None}
    defaults = ToolCall(tool, canonical(added).decode()).resources
    for name, certain in ToolCall(tool, ran).resources.items():
        is_new = _is_shown(name) and not f"/{name.lstrip('~/')}".endswith(tuple(named))
        if certain and is_new and name not in defaults:
            return "another resource"
    return min(_changes(before, after), key=lambda change: change is _REWORDED, default=None)


def _places(tool: str, arguments: str) -> set[str]:
    return {each.name for each in ToolCall(tool, arguments).destinations}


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


def _same_tool(*names: str) -> bool:
    """A name may gain or lose its server's prefix, or be made safe for a provider. A prefix is whole words."""
    short, long = sorted((_NAME_PART.findall(name) for name in names), key=lambda parts: sum(map(len, parts)))
    is_ending = "".join(long).lower().endswith("".join(short).lower())
    return is_ending and sum(map(len, short)) in accumulate(map(len, reversed(long)), initial=0)
