"""The example agent, run as a user would run it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest
import yaml
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2, logs_service_pb2_grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc

from tests.support.forensic import KEY
from tests.support.harness import eventually, scan, serving

EXAMPLE = Path(__file__).parents[2] / "examples/forensic_agent.py"


def example(command, folder, endpoint):
    environment = {**os.environ, "AIDEFEND_EVIDENCE_HMAC_KEY": KEY, "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://{endpoint}"}
    subprocess.run([sys.executable, EXAMPLE, command, folder], env=environment, check=True, timeout=120)


class Tap(list):
    def Export(self, request, context):  # noqa: N802
        self.append(request)
        return logs_service_pb2.ExportLogsServiceResponse()  # Empty, and so an answer for traces too.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("payroll")
    example("setup", folder, "unused.invalid")
    return folder


@pytest.fixture(scope="module")
def settings(folder):
    return {**yaml.safe_load((folder / "detector.yaml").read_text())["processors"]["agent_drift"], "sessions": {}}


@pytest.fixture(scope="module")
def requests(folder):
    tap, server = Tap(), grpc.server(ThreadPoolExecutor(1))
    logs_service_pb2_grpc.add_LogsServiceServicer_to_server(tap, server)
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(tap, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        example("run", folder, f"127.0.0.1:{port}")
    finally:
        server.stop(0).wait()
    return list(tap)


def test_the_real_service_signs_a_complete_report(folder, settings, tmp_path):
    def whole():
        return [it for it in server.sink.records.summaries if it["aidefend.event_count"] == 23]

    with serving(tmp_path, **settings) as server:
        example("run", folder, server.endpoint)
        try:
            [summary] = eventually(whole)
        finally:
            print(server.log.read_text(), server.sink.records.summaries)
    assert {name: value for name, value in summary.items() if name.startswith("aidefend.completeness")} == {
        "aidefend.completeness": "COMPLETE",
        "aidefend.completeness.events": 18,
        "aidefend.completeness.executed_calls": 4,
        "aidefend.completeness.incomplete_calls": 0,
        "aidefend.completeness.unallowed_calls": 0,
        "aidefend.completeness.duplicate_ids": 0,
        **{f"aidefend.completeness.{it}": "verified" for it in ("evidence", "attestation", "retrievals", "approvals")},
    }
    assert summary["aidefend.tool_calls"] == 4
    assert not server.sink.records.alerts


@pytest.mark.parametrize(
    ("dropped", "alerts"),
    [
        ("agent_session_start", {"unattested_session"}),
        ("agent_action_proposed", {"incomplete_evidence"}),
        ("agent_policy_verdict", {"incomplete_evidence", "execution_without_allow_verdict"}),
        ("agent_tool_result", {"incomplete_evidence"}),
        ("hitl_intervention", {"unverified_human_approval"}),
        ("rag_retrieval", {"unaudited_retrieval"}),
    ],
)
def test_dropping_any_one_event_gives_its_finding(requests, settings, dropped, alerts):
    copies = [type(request).FromString(request.SerializeToString()) for request in requests]
    scopes = [scope for it in copies for group in getattr(it, "resource_logs", ()) for scope in group.scope_logs]
    found = [record for scope in scopes for record in scope.log_records if record.event_name == dropped]
    assert found
    for record in found:
        body, record.body.string_value = record.body.string_value, "lost"
        assert scan(*copies, **settings).alerts == alerts, body
        record.body.string_value = body
