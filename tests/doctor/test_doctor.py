import json

import pytest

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
    web = request([t.span("web", 0, 1, {"url.path": "/"})]), t.logs([t.record("started", n) for n in range(2)])
    (text,) = run(tmp_path, capsys, *web)
    assert text.startswith("No agent session was found")
    assert text.endswith("1 span and 2 log records.") and "looks like an agent" not in text


def test_each_service_that_looks_like_an_agent_and_is_not_understood_is_named(tmp_path, capsys):
    *_, text = run(
        tmp_path,
        capsys,
        request(harmless().spans),
        request([t.span("a", 0, 1, {"gen_ai.operation.name": "ponder"}, trace="a")], "odd"),
        request([t.span("b", 0, 1, {"my.prompt": "Hello", "my.tool_name": "search"}, trace="b")], "homemade"),
        request([t.span("c", 0, 1, {"gen_ai.operation.name": "embeddings"}, trace="c")], "indexer"),
        t.logs([t.record("vendor.tool_result", n, trace="d") for n in range(3)], "logger"),
    )
    assert "from odd, which looks like an agent: 1 span, with the operations ponder." in text
    assert "homemade, which looks like an agent: spans of no known convention, with my.prompt, my.tool_name." in text
    assert "from logger, which looks like an agent: 3 log records, with the event names vendor.tool_result." in text
    assert "indexer" not in text and "mailbox" not in text and "Hello" not in text


def test_content_that_is_in_the_file_is_never_advised(tmp_path, capsys):
    values = {"gen_ai.operation.name": "chat", "acme.prompt": "Summarise my unread mail, please."}
    (text,) = run(tmp_path, capsys, request([t.span("a", 0, 1, values, parent="")]))
    assert "under attribute names that are not known" in text and "CAPTURE_MESSAGE_CONTENT" not in text


ASKED, DONE = t.user("Hello."), t.assistant("Done.")


def sdk_span():
    export = request([t.chat("sdk", 1.1, None, None, {"gen_ai.response.id": "msg_1"}, end=1.8, trace="sdk")])
    export.resource_spans[0].scope_spans[0].scope.name = "com.anthropic.sdk.python"
    return export


@pytest.mark.parametrize("order", [1, -1])
def test_an_empty_span_in_another_trace_joins_the_report_of_its_response(tmp_path, capsys, order):
    values = {"gen_ai.response.id": "msg_1", "langsmith.metadata.session_id": "one"}
    wrapper = request([t.chat("chat", 1, [ASKED], DONE, values, parent="")])
    (text,) = run(tmp_path, capsys, *[sdk_span(), wrapper][::order])
    assert "Sessions 1;" in text and "1 by response id" in text and "Nothing is missing" in text


def test_an_empty_span_that_nothing_repeats_still_needs_content(tmp_path, capsys):
    (text,) = run(tmp_path, capsys, sdk_span())
    assert "CONTENT_MODE=content" in text and "so unlinked" in text


CHAT = [{"role": "user", "content": "Hello."}]


@pytest.mark.parametrize(
    "raw",
    [
        {"llm.openai.messages": CHAT, "llm.openai.choices": [{"message": {"role": "assistant", "content": "Done."}}]},
        {"llm.anthropic.messages": CHAT, "llm.anthropic.content": [{"type": "text", "text": "Done."}]},
        {
            "llm.bedrock.messages": CHAT,
            "llm.bedrock.output": {"message": {"role": "assistant", "content": [{"text": "Done."}]}},
        },
        {
            "llm.gemini.contents": [{"role": "user", "parts": [{"text": "Hello."}]}],
            "llm.gemini.candidates": [{"content": {"role": "model", "parts": [{"text": "Done."}]}}],
        },
    ],
)
def test_content_that_is_only_in_a_raw_request_is_read(tmp_path, capsys, raw):
    spans = [
        t.span("root", 1, 2, {t.OPERATION: "acompletion", "gen_ai.request.model": "m"}),
        t.span("raw", 1, 2, {key: repr(value) for key, value in raw.items()}, name="raw_gen_ai_request"),
    ]
    (text,) = run(tmp_path, capsys, request(spans))
    assert t.step_lines(*spans) == ["request Hello.", "reply Done."]
    assert "Sessions 1;" in text and "Nothing is missing" in text
