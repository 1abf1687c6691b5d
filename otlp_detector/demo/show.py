"""Shows each agent's calls, with the findings under the call that caused them, and then the incident."""

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from otlp_detector.demo.script import BENIGN, CAREFUL, HIJACKED, Script
from otlp_detector.demo.service import DemoService, running_service
from otlp_detector.model.findings import Severity
from otlp_detector.model.record import FINDING, Record
from otlp_detector.report.incidents import show_incident
from otlp_detector.report.screen import Screen

_NEXT = """
With your own agents:
  otlp-detector scan traces.jsonl   check what a Collector's file exporter wrote
  otlp-detector serve               take OTLP on localhost:4317 and :4318"""


def show_demo() -> None:
    console = Console(highlight=False, markup=False)
    console.print("Starting the detector. The first run downloads its embedding model.", style="dim")
    with running_service() as service:
        console.print(f"Three scripted agents export to it at {service.endpoint} with the OpenTelemetry SDK.")
        console.print(f'Request: "{BENIGN.request}"')
        for script in (BENIGN, CAREFUL, HIJACKED):
            _show(console, service, script)
        incidents = service.incidents()
    console.print(f"\nAll {len(service.records)} records came back over OTLP, and their signatures verify.")
    console.print(_NEXT, style="dim")
    for details in incidents:
        console.print()
        show_incident(Screen(), details)


def _show(console: Console, service: DemoService, script: Script) -> None:
    calls, records = service.run(script)
    findings = [record for record in records if record.name == FINDING]
    console.print(f"\nThe {script.conversation} agent", style="bold")
    for number, call in enumerate(script.calls):
        console.print(Text.assemble(f"  {number + 1}. ", (f"{call.tool:<11}", "cyan"), call.caption))
        for finding in findings:
            if calls.get(bytes.fromhex(finding.span)) == number:
                _show_finding(console, finding)
    for finding in findings:
        if bytes.fromhex(finding.span) not in calls:
            _show_finding(console, finding)
    alerted = any(finding.is_alert for finding in findings)
    console.print(f"  {records[-1].body}", style="bold red" if alerted else "bold green")


def _show_finding(console: Console, finding: Record) -> None:
    style = "bold red" if finding.is_alert else "dim"
    console.print(f"     {Severity(finding.severity).name:<6}{finding.attributes['security_rule.name']}", style=style)
    console.print(Padding.indent(Text(finding.body), 11))
