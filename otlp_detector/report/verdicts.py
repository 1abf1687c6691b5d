"""What `scan` prints: alerts, then what could not be checked, then totals. Its length does not grow with the input."""

from collections.abc import Sequence

from otlp_detector.report.overview import Overview
from otlp_detector.report.screen import Screen, status
from otlp_detector.report.session_view import SessionView
from otlp_detector.report.terminal import list_sessions, show_finding, show_gap
from otlp_detector.report.wording import counted, when

_MAX_PER_SESSION = 5
_MAX_TRENDS = 5
_MAX_GAPS = 12


def show_verdicts(screen: Screen, overview: Overview, alerted: Sequence[SessionView]) -> None:
    colour = "red" if overview.alerts else "yellow" if overview.unchecked or not overview.sessions else "green"
    screen.line((f"{overview.headline}.", f"bold {colour}"))
    if not overview.sessions:
        screen.line(
            "Nothing in the input describes a model call, an agent or a tool in a convention that is known. Check that "
            "the file has both traces and logs. `otlp-detector doctor` shows what is in it."
        )
        return
    _show_alerts(screen, overview, alerted)
    _show_coverage(screen, overview)
    _show_totals(screen, overview)


def _show_alerts(screen: Screen, overview: Overview, alerted: Sequence[SessionView]) -> None:
    for view in alerted:
        session, alerts = view.session, [finding for finding in view.findings if finding.is_alert]
        screen.line()
        screen.line(
            ("Session ", "bold"), (session.name, "bold cyan"), f"  {session.agent}  {when(session.row.started)} UTC"
        )
        for finding in alerts[:_MAX_PER_SESSION]:
            show_finding(screen, finding, view)
        if rest := alerts[_MAX_PER_SESSION:]:
            screen.line((f"And {counted(len(rest), 'more alert')}.", "dim"), indent=2)
    if rest_count := overview.alerted - len(alerted):
        screen.line()
        screen.line(f"And {counted(rest_count, 'more session')} with alerts: raise --limit, or use --format html.")
    if trends := sorted(overview.trends, key=lambda trend: not trend.is_alert):
        screen.heading("Across sessions")
        for trend in trends[:_MAX_TRENDS]:
            show_finding(screen, trend)
        if rest := trends[_MAX_TRENDS:]:
            screen.line((f"And {len(rest):,} more.", "dim"), indent=2)
    if rules := dict.fromkeys(total.rule for total in overview.rules if total.is_alert):
        screen.heading("What to do")
        for rule in rules:
            screen.line((rule, "bold"), indent=2)
            definition = overview.lookups.rule(rule)
            screen.line(definition.runbook or definition.summary, indent=4)


def _show_coverage(screen: Screen, overview: Overview) -> None:
    screen.heading("Coverage")
    screen.line(overview.coverage_in_words, indent=2)
    for gap, sessions in overview.commonest_gaps[:_MAX_GAPS]:
        show_gap(screen, gap, sessions)
    if rest := overview.commonest_gaps[_MAX_GAPS:]:
        screen.line((f"And {len(rest):,} rarer ones, which --format html lists.", "dim"), indent=2)
    for gap in overview.trend_gaps:
        show_gap(screen, gap)
    if advice := overview.goal_advice:
        screen.line((advice, "dim"), indent=2)


def _show_totals(screen: Screen, overview: Overview) -> None:
    screen.heading("Totals")
    screen.line(
        f"{counted(overview.sessions, 'session')}, {counted(overview.tool_calls, 'tool call')}, "
        f"{counted(overview.alerts, 'alert')} and {counted(overview.weaker_signals, 'weaker signal')} (INFO), "
        f"from {when(overview.first)} to {when(overview.last)} UTC.",
        indent=2,
    )
    if overview.rules:
        screen.line()
        rows = (
            (status(total.severity.name), total.rule, f"{total.findings:,}", total.extent) for total in overview.rules
        )
        screen.table(["Severity", "Rule", ">Findings", ">Sessions"], rows, indent=2)
    if overview.sessions == len(overview.shown):
        screen.line()
        list_sessions(screen, overview.shown, indent=2)
    screen.line()
    screen.line(("For timelines and plots, add: --format html > report.html", "dim"))
