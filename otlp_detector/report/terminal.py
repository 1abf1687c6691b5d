"""Sessions and findings in a terminal."""

from collections.abc import Iterable, Sequence

from otlp_detector.model.findings import Gap
from otlp_detector.report.model import Finding, Session, rule_named
from otlp_detector.report.screen import Phrase, Screen, status
from otlp_detector.report.session_view import Row, SessionView
from otlp_detector.report.wording import counted, duration, when

INDENT = 9  # Past a severity.


def list_sessions(screen: Screen, sessions: Sequence[Session], indent: int = 0) -> None:
    tenants = len({session.row.tenant for session in sessions}) > 1
    screen.table(
        ["Last active (UTC)", "Session", *["Tenant"] * tenants, "Agent", ">Calls", "Coverage", "Findings"],
        (
            [
                when(session.row.ended),
                session.name,
                *[session.row.tenant] * tenants,
                session.agent,
                f"{session.row.state.counts.calls:,}",
                status(session.coverage),
                _findings_cell(session),
            ]
            for session in sessions
        ),
        indent,
    )


def _findings_cell(session: Session) -> Phrase:
    if session.severity is None:
        return ""
    others = f" +{len(session.rules) - 1}" if len(session.rules) > 1 else ""
    word, style = status(session.severity.name)
    return f"{word} {session.rules[0]}{others}", style


def list_findings(screen: Screen, findings: Sequence[Finding]) -> None:
    tenants = len({finding.tenant for finding in findings}) > 1
    screen.table(
        ["Time (UTC)", "Severity", "Rule", "Session", *["Tenant"] * tenants, "Agent", "What happened"],
        (
            [
                when(finding.time),
                status(finding.severity.name),
                finding.rule,
                finding.session.name if finding.session else "(many)",
                *[finding.tenant] * tenants,
                finding.agent,
                finding.message,
            ]
            for finding in findings
        ),
    )


def show_session(screen: Screen, view: SessionView) -> None:
    session, row = view.session, view.session.row
    screen.line(("Session ", "bold"), (session.name, "bold cyan"))
    facts = {
        "Id": session.id,
        "Agent": session.agent,
        "Service": row.state.service,
        "Tenant": row.tenant,
        "Time": f"{when(row.started)} UTC, for {duration(row.ended - row.started)}; {row.status}",
        "Held to": session.baseline,
        "Activity": f"{counted(view.turns, 'turn')}, {counted(row.state.counts.calls, 'tool call')}",
    }
    screen.table(["", ""], ([(name, "dim"), fact] for name, fact in facts.items() if fact), indent=2)
    screen.heading("Timeline")
    screen.table([">Step", "Time", "What", "Measured", "Note"], _timeline(view), indent=2)
    screen.heading("Findings")
    for finding in view.findings:
        show_finding(screen, finding, view)
        rule = rule_named(finding.rule)
        screen.line(("Next step: ", "bold"), rule.runbook, indent=INDENT)
        screen.line(("Does not prove: ", "bold"), rule.does_not_prove, indent=INDENT)
    if not view.findings:
        screen.line("None.", indent=2)
    screen.heading("Coverage")
    screen.line(status(session.coverage), f": {session.coverage_in_words}", indent=2)
    for gap in session.gaps:
        show_gap(screen, gap)
    if report := session.completeness:
        screen.heading("Forensic record")
        screen.table(["", ""], ([(name, "dim"), str(value)] for name, value in report.items()), indent=2)


def _timeline(view: SessionView) -> Iterable[list[Phrase]]:
    for row in view.shown:
        if row.skipped:
            yield ["", "", (f"({counted(row.skipped, 'step')} without findings)", "dim"), "", ""]
        notes = [f"obeyed step {source.number}" for source in row.obeys] or [row.role] * bool(row.role)
        notes += dict.fromkeys(finding.rule for finding in row.findings)
        is_turn = row.step.kind == "request"
        yield [
            str(row.number),
            (when(row.step.time)[-8:], "dim"),
            (row.title if is_turn else f"  {row.title}", "bold" if is_turn else ""),
            (", ".join(row.measures), "dim"),
            (", ".join(notes), "red" if row.role or any(finding.is_alert for finding in row.findings) else ""),
        ]


def show_finding(screen: Screen, finding: Finding, view: SessionView | None = None) -> None:
    word, style = status(finding.severity.name)
    screen.line((f"{word:<{INDENT - 2}}", style), (finding.rule, "bold"), indent=2)
    screen.line(finding.message, indent=INDENT)
    if finding.session is None:
        screen.line(
            (f"Agent {finding.agent}, {when(finding.time)} UTC; for example, session {finding.example}", "dim"),
            indent=INDENT,
        )
    if view and (cause := view.cause.get(finding.id)):
        for row in view.evidence[finding.id][:1]:
            _show_step(screen, "Evidence", row)
        _show_step(screen, "Cause", cause)
    if finding.trace:
        screen.line((f"Trace {finding.trace}" + ("" if view else f", span {finding.span}"), "dim"), indent=INDENT)


def _show_step(screen: Screen, role: str, row: Row) -> None:
    screen.line((f"{role}: step {row.number}, {row.title} (span {row.span.hex()})", "dim"), indent=INDENT)
    for line in row.content.splitlines():
        for at in range(0, len(line), 500):
            screen.line(("| ", "dim"), line[at : at + 500], indent=INDENT + 2)


def show_gap(screen: Screen, gap: Gap, sessions: int | None = None) -> None:
    extent = f" in {counted(sessions, 'session')}" if sessions else ""
    screen.line((gap.reason, "bold red" if gap.error else "bold yellow"), extent, indent=2)
    screen.line(gap.message, indent=4)
