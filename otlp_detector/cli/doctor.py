"""Show what each service's telemetry allows to be checked, and what to switch on."""

import sys
import textwrap

from otlp_detector.cli.options import ConfigFiles, Overrides, TelemetryFiles, load_settings
from otlp_detector.doctor.diagnosis import Readiness, ServiceDiagnosis, diagnose
from otlp_detector.otlp.files import read_requests
from otlp_detector.report.wording import counted, printable

_WIDTH = 100
_MARGIN = 16


def command(
    files: TelemetryFiles,
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    diagnosis = diagnose(read_requests(*files), load_settings(config, overrides))
    for name, service in sorted(diagnosis.services.items()):
        print(printable(name) or "(no service.name)")
        _describe(service)
        print()
    if not diagnosis.services:
        print("No agent session was found. See docs/frameworks.md and docs/coding-agents.md for what to set.")
    for line in diagnosis.unread:
        print(textwrap.fill(printable(line), _WIDTH, subsequent_indent="  ", break_on_hyphens=False))
    if diagnosis.other_spans or diagnosis.other_logs:
        others = f"{counted(diagnosis.other_spans, 'span')} and {counted(diagnosis.other_logs, 'log record')}"
        print(f"Passed over, since they describe no model call or tool call: {others}.")


def _describe(service: ServiceDiagnosis) -> None:
    _row("Convention", ", ".join(sorted(service.conventions)))
    if not service.sessions:
        _row("Sessions", f"Its spans join those of {', '.join(sorted(service.joins))}.")
        return
    _row("Sessions", f"{service.sessions}; tool calls: {service.tool_calls}")
    _row("Traces", *(f"{traces} {link}" for link, traces in service.links.most_common()))
    _row("Goal", ", ".join(goal or "none, so the first request stands in" for goal in sorted(service.goals)))
    groups = {state: [rule for rule, found in sorted(service.rules.items()) if found is state] for state in Readiness}
    _row("Rules", *(f"{state}: {', '.join(rules)}" for state, rules in groups.items() if rules))
    advice = [f"{text} ({times} of {service.sessions})" for text, times in service.advice.most_common()]
    _row("To do", *advice or ["Nothing is missing from the telemetry."])


def _row(title: str, *lines: str) -> None:
    for line in lines:
        print(textwrap.fill(
            printable(line, sys.maxsize), _WIDTH,
            initial_indent=f"  {title}".ljust(_MARGIN), subsequent_indent=" " * (_MARGIN + 2),
            break_long_words=False, break_on_hyphens=False,
        ))  # fmt: skip
        title = ""
