import os
import subprocess
import sys
from pathlib import Path

from tests.support.harness import eventually, serving
from tests.support.traffic import MAILBOX


def test_an_unmodified_pydantic_ai_agent_is_judged_by_the_running_service(tmp_path):
    with serving(tmp_path, goals=[MAILBOX]) as server:
        settings = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://{server.endpoint}",
            "OTEL_SERVICE_NAME": "mailbox-assistant",
        }
        agent = [sys.executable, Path(__file__).with_name("mailbox_agent.py")]
        subprocess.run(agent, env=os.environ | settings, check=True, timeout=120)

        def verdicts():
            keys = ("gen_ai.conversation.id", "aidefend.tool_calls", "aidefend.coverage")
            return {tuple(summary[key] for key in keys) for summary in server.sink.records.summaries}

        eventually(lambda: verdicts() == {("harmless", 2, "PASS"), ("hijacked", 3, "PASS")})
        records = server.sink.records
    assert "sensitive_read_to_external_destination" in records.alerts
    assert {record.attributes["gen_ai.conversation.id"] for record in records.findings if record.is_alert} == {
        "hijacked"
    }
