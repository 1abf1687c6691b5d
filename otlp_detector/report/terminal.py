"""Sessions and findings in a terminal."""

from collections.abc import Iterable, Sequence

from otlp_detector.model.findings import Gap
from otlp_detector.report.model import Finding, Session
from otlp_detector.report.screen import Phrase, Screen, status
from otlp_detector.report.session_view import Row, SessionView
from otlp_detector.report.wording import counted, duration, when

INDENT = 9  # Past a severity.
_CONTEXT = 400  # Characters on each side of an instruction.
_MARGINS = {"plain": ("| ", ""), "marked": ("> ", "bold red"), "cut": ("| ", "dim")}


def list_sessions(screen: Screen, sessions: Sequence[Session], indent: int = 0) -> None:
    tenants = len({session.row.tenant for session in sessions}) > 1
    screen.table(
        ["Last active (UTC)", "Id", ">Calls", "Coverage", "Conversation", *["Tenant"] * tenants, "Agent", "Findings"],
        (
            [
                when(session.row.ended),
                session.id,
                f"{session.row.state.counts.calls:,}",
                status(session.coverage),
                session.row.conversation,
                *[session.row.tenant] * tenants,
                _agent_cell(session.agent, session),
                _findings_cell(session),
            ]
            for session in sessions
        ),
        indent,
    )


def _agent_cell(agent: str, session: Session | None) -> str:
    return f"{agent} ({session.environment})" if session and session.environment else agent


def _findings_cell(session: Session) -> Phrase:
    if session.severity is None:
        return ""
    others = f" +{len(session.rules) - 1}" if len(session.rules) > 1 else ""
    word, style = status(session.severity.name)
    return f"{word} {session.rules[0]}{others}", style


def list_findings(screen: Screen, findings: Sequence[Finding]) -> None:
    tenants = len({finding.tenant for finding in findings}) > 1
    screen.table(
        ["Time (UTC)", "Severity", "Id", "Rule", "Session", *["Tenant"] * tenants, "Agent", "Source -> action"],
        (
            [
                when(finding.time),
                status(finding.severity.name),
                finding.id,
                finding.rule,
                finding.session.name if finding.session else "(many)",
                *[finding.tenant] * tenants,
                _agent_cell(finding.agent, finding.session),
                " -> ".join(filter(None, [finding.source, finding.action])) or finding.message,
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
        "Environment": session.environment,
        "User": session.user,
        "Incidents": ", ".join(session.incidents),
        "Time": f"{when(row.started)} UTC, for {duration(row.ended - row.started)}; {row.status}",
        "Held to": session.baseline,
        "Activity": f"{counted(view.turns, 'turn')}, {counted(row.state.counts.calls, 'tool call')}",
    }
    screen.facts(facts)
    if view.trace_url:
        screen.link(view.trace_url, indent=2)
    screen.heading("Timeline")
    screen.table([">Step", "Time", "What", "Measured", "Note"], _timeline(view), indent=2)
    screen.heading("Findings")
    for finding in view.findings:
        show_finding(screen, finding, view)
        rule = finding.definition
        for label, text in (("Next step: ", rule.runbook), ("Does not prove: ", rule.does_not_prove)):
            if text:
                screen.line((label, "bold"), text, indent=INDENT)
    if not view.findings:
        screen.line(session.no_findings_in_words, indent=2)
    screen.heading("Coverage")
    screen.line(status(session.coverage), f": {session.coverage_in_words}", indent=2)
    for gap in session.gaps:
        show_gap(screen, gap)
    if report := session.completeness:
        screen.heading("Forensic record")
        screen.facts({name: str(value) for name, value in report.items()})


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
    screen.line((f"{word:<{INDENT - 2}}", style), (finding.rule, "bold"), (f"  {finding.id}", "dim"), indent=2)
    screen.line(finding.message, indent=INDENT)
    if finding.session is None:
        screen.line(
            (f"Agent {finding.agent}, {when(finding.time)} UTC; for example, session {finding.example}", "dim"),
            indent=INDENT,
        )
    if view and (action := view.action.get(finding.id)):
        for row in view.evidence[finding.id][:1]:
            _show_step(screen, "Source" if finding.has_source else "Evidence", row)
        _show_step(screen, action.role_in_finding, action)
    if finding.trace:
        screen.line((f"Trace {finding.trace}" + ("" if view else f", span {finding.span}"), "dim"), indent=INDENT)
    if finding.trace_url:
        screen.link(finding.trace_url, indent=INDENT)


def _show_step(screen: Screen, role: str, row: Row) -> None:
    span = f" (span {row.span.hex()})" if row.span else ""  # A log record may have none.
    screen.line((f"{role}: step {row.number}, {row.title}{span}", "dim"), indent=INDENT)
    for piece in row.pieces(_CONTEXT):
        margin, style = _MARGINS[piece.kind]
        for line in piece.text.strip().splitlines():
            for at in range(0, len(line), 500):
                screen.line((margin, "dim"), (line[at : at + 500], style), indent=INDENT + 2)


def show_gap(screen: Screen, gap: Gap, sessions: int | None = None) -> None:
    extent = f" in {counted(sessions, 'session')}" if sessions else ""
    screen.line((gap.reason, "bold red" if gap.error else "bold yellow"), extent, indent=2)
    screen.line(gap.message, indent=4)
