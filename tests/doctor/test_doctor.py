import json

from otlp_detector.cli import doctor
from otlp_detector.otlp.otlp_json import dump
from tests.support import telemetry as t
from tests.support.documents import Issuer
from tests.support.traffic import MAILBOX, attributes, harmless, request


def run(tmp_path, capsys, *exports, **settings):
    traces, config = tmp_path / "traces.jsonl", tmp_path / "config.yaml"
    traces.write_bytes(b"\n".join(dump(export).strip() for export in exports))
    config.write_text(json.dumps({"processors": {"agent_drift": settings}}))
    doctor.command([traces], [config])
    return [" ".join(block.split()) for block in capsys.readouterr().out.strip().split("\n\n")]


def listed_under(text, heading):
    return text.partition(heading)[2].partition(":")[0]


def test_each_service_gets_its_own_diagnosis(tmp_path, capsys):
    blind = request(harmless("other", content=False, id_on=()).spans, "blind")
    first, second = run(tmp_path, capsys, request(harmless().spans), blind, goals=[MAILBOX])
    assert first.startswith("blind Convention GenAI Sessions 2;")
    assert "injected_instruction_followed" in listed_under(first, "Need content:")
    assert "CAPTURE_MESSAGE_CONTENT=SPAN_ONLY" in first and "Turns cannot be linked" in first
    assert "2 by conversation id Goal mailbox" in second and "Nothing is missing" in second
    assert "sensitive_read_to_external_destination" in listed_under(second, "Run:")


def test_with_content_off_tool_names_are_still_checked(tmp_path, capsys):
    (text,) = run(tmp_path, capsys, request(harmless(content=False).spans), goals=[MAILBOX])
    assert "tool_outside_approved_task" in listed_under(text, "Run:")
    assert "destination_outside_approved_task" in listed_under(text, "Need content:")


def test_turns_linked_by_history_are_one_session(tmp_path, capsys):
    (text,) = run(tmp_path, capsys, request(harmless(id_on=()).spans))
    assert "Sessions 1; tool calls: 2" in text and "1 by repeated history" in text
    assert "Summarise" not in text


def test_two_users_of_one_conversation_id_are_two_sessions(tmp_path, capsys):
    exports = [request(harmless(user, id_on=()).spans) for user in ("kim", "robin")]
    for user, export in enumerate(exports):
        export.resource_spans[0].resource.attributes.extend(attributes({"session.id": "1", "user.id": f"u{user}"}))
    (text,) = run(tmp_path, capsys, *exports)
    assert "Sessions 2;" in text


def test_a_signed_goal_is_the_goal(tmp_path, capsys):
    issuer = Issuer(tmp_path / "issuer")
    issuer.file("policy", "policy", {"goals": [MAILBOX]})
    (text,) = run(tmp_path, capsys, request(harmless().spans), trust=issuer.trust)
    assert "Goal mailbox" in text


def test_a_file_without_agents_says_so(tmp_path, capsys):
    (text,) = run(tmp_path, capsys, request([t.span("web", 0, 1, {"url.path": "/"})]))
    assert text.startswith("No agent telemetry was found")
