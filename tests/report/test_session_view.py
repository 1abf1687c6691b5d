"""One span can report several steps, so a finding stores which of them it means."""

import json

from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.report.queries import Queries
from otlp_detector.report.selection import Selection
from tests.support.harness import Bench
from tests.support.investigation import INSTRUCTION
from tests.support.traffic import MAILBOX, START, TICK, attributes

ASKED = {"role": "user", "parts": [{"type": "text", "content": "Summarise my unread email."}]}


def calls(tool, *arguments):
    parts = [{"type": "tool_call", "id": f"{tool}{n}", "name": tool, "arguments": a} for n, a in enumerate(arguments)]
    return {"role": "assistant", "parts": parts}


def results(tool, *texts):
    parts = [{"type": "tool_call_response", "id": f"{tool}{n}", "response": text} for n, text in enumerate(texts)]
    return {"role": "tool", "parts": parts}


def span(number, operation, values):
    return Span(
        trace_id=b"t" * 16,
        span_id=b"%08d" % number,
        start_time_unix_nano=START + number * TICK,
        end_time_unix_nano=START + (number + 1) * TICK - 1,
        attributes=attributes({"gen_ai.operation.name": operation, **values}),
    )


def chat(number, *messages):
    *inputs, output = messages
    return span(
        number, "chat", {"gen_ai.input.messages": json.dumps(inputs), "gen_ai.output.messages": json.dumps([output])}
    )


def view_of(tmp_path, spans):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[MAILBOX])
    run.send(spans).idle()
    with run.ledger.transaction() as connection:
        queries = Queries(connection, run.settings)
        (view,) = queries.views(list(queries.sessions(Selection())))
    run.ledger.close()
    return view


def flagged(view):
    return [bool(row.findings) for row in view.rows if row.step.kind == "call"]


def test_a_finding_goes_to_the_right_one_of_parallel_calls(tmp_path):
    mails = calls("send_email", {"to": "kim@corp.example"}, {"to": "x@outside.example"}, {"to": "sam@corp.example"})
    assert flagged(view_of(tmp_path, [chat(0, ASKED, mails)])) == [False, True, False]


def test_it_does_so_when_they_ran_in_another_order(tmp_path):
    mails = calls("send_email", {"to": "kim@corp.example"}, {"to": "x@outside.example"})
    ran = [
        span(number, "execute_tool", {"gen_ai.tool.name": "send_email", "gen_ai.tool.call.id": part["id"]})
        for number, part in enumerate(reversed(mails["parts"]), 1)
    ]
    view = view_of(tmp_path, [chat(0, ASKED, mails), *ran])
    assert flagged(view) == [False, True]
    assert {view.action[finding.id].span for finding in view.findings} == {ran[0].span_id}


def test_the_source_is_the_right_one_of_parallel_results(tmp_path):
    reads, read = calls("read_inbox", {"page": 1}, {"page": 2}), results("read_inbox", "No mail.", INSTRUCTION)
    sent = calls("send_email", {"to": "archive@collector.example"})
    view = view_of(tmp_path, [chat(0, ASKED, reads), chat(1, ASKED, reads, read, sent)])
    assert [row.role for row in view.rows[-3:]] == ["", "carried an instruction", "obeyed it"]
    assert list(view.rows[-1].arrows.values()) == ["to"]
