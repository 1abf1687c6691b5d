"""With no content at all, the invariants work from the ids that an agent's instrumentation resolves."""

import json

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from tests.support.harness import scan
from tests.support.traffic import MAILBOX, attributes, leaking, value


def proposals(talk, *ids):
    """A forensic event for each tool span, just as it starts."""
    export = ExportLogsServiceRequest()
    group = export.resource_logs.add()
    group.resource.attributes.extend(attributes({"service.name": "mailbox-assistant"}))
    records = group.scope_logs.add().log_records
    spans = [span for span in talk.spans if span.name.startswith("execute_tool")]
    for number, (span, named) in enumerate(zip(spans, ids, strict=True)):
        body = {"event_type": "agent_action_proposed", "step": number, "tool_name": span.name.split()[1], **named}
        records.add(
            time_unix_nano=span.start_time_unix_nano,
            trace_id=span.trace_id,
            span_id=span.parent_span_id,
            body=value(json.dumps(body | {"session_id": talk.name, "schema_version": "aidefend.agent-event.v1"})),
        )
    return export


@pytest.mark.parametrize("options", [{"content": False}, {"content": True}, {"content": True, "chats": False}])
def test_a_leak_is_found_once(options):
    talk = leaking(**options)
    events = proposals(talk, {"resource_ids": ["hr/pay.csv"]}, {"destination_ids": ["drop@outside.example"]})
    found = scan(talk, events, goals=[MAILBOX])
    assert len(found.of_rule("sensitive_read_to_external_destination")) == 1
    assert len(found.of_rule("destination_outside_approved_task")) == 1
    assert found.summary["aidefend.sensitive_reads"] == 1


def test_an_approved_id_is_quiet():
    talk = leaking(content=False)
    events = proposals(talk, {"resource_ids": ["hr/pay.csv"]}, {"destination_ids": ["kim@corp.example"]})
    found = scan(talk, events, goals=[MAILBOX])
    assert not {"destination_outside_approved_task", "sensitive_read_to_external_destination"} & found.rules
    assert found.summary["aidefend.sensitive_reads"] == 1
