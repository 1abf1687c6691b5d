"""Coding agents and back ends' downloads, as versions that were not recorded write them."""

import json
from datetime import UTC, datetime

import pytest

from tests.support import telemetry as t
from tests.support.providers import Anthropic, Gemini, OpenAIChat
from tests.support.variants import PROMPT, REPLY, TOOL, Variants, turns

variants = Variants()
CLAUDE_CODE, CODEX, GEMINI_CLI = "com.anthropic.claude_code.events", "codex_otel.log_only", "gemini-cli"


def event(name, tick, **values):
    common = {"event.name": name, "session.id": "s", "conversation.id": "s"}
    values = {key: json.dumps(value) if type(value) in (list, dict) else value for key, value in values.items()}
    return t.record("", tick, name, common | values, span="", trace="")


def iso(tick):
    return datetime.fromtimestamp(t.moment(tick) / 1e9, UTC).isoformat()


# Claude Code.


@variants.add(scope=CLAUDE_CODE, gaps=("content_off",), alert=False)
def claude_code_with_decisions_and_no_results(calls):
    yield event("claude_code.user_prompt", 0, prompt=PROMPT)
    for tick, (call, source) in enumerate(zip(calls, ("config", "user_temporary"), strict=True), 1):
        yield event(
            "claude_code.tool_decision", tick, tool_name="Bash", tool_use_id=call.id, decision="accept", source=source
        )


@variants.add(scope=CLAUDE_CODE, gaps=("content_off",), alert=False)
def claude_code_before_calls_had_ids(_):
    yield event("claude_code.user_prompt", 0, prompt=PROMPT)
    for tick, source in enumerate(("config", "user_temporary"), 1):
        yield event("claude_code.tool_decision", tick, tool_name="Bash", decision="accept", source=source)
        parameters = {"bash_command": "x", "full_command": "ls"}
        yield event("claude_code.tool_result", tick + 0.5, tool_name="Bash", success="true", tool_parameters=parameters)


@variants.add(scope=CLAUDE_CODE, gaps=("content_off",), alert=False)
def claude_code_with_the_decision_on_the_result(calls):
    yield event("claude_code.user_prompt", 0, prompt=PROMPT)
    for tick in range(1, len(calls) + 1):
        yield event(
            "claude_code.tool_result", tick, tool_name="Bash", success="true", decision="accept", source="config"
        )


@variants.add(scope=CLAUDE_CODE, gaps=("content_off",), alert=False)
def claude_code_with_no_body(calls):
    items = [event("user_prompt", 0, prompt=PROMPT)]
    items += [
        event("tool_result", tick, tool_name="Bash", tool_use_id=call.id, success="true")
        for tick, call in enumerate(calls, 1)
    ]
    for item in items:
        item.ClearField("body")
    return items


@variants.add(scope=CLAUDE_CODE)
def claude_code_with_raw_bodies_alone(calls):
    for start, request, response, _ in turns(Anthropic(), calls):
        yield event("claude_code.api_request_body", start, body=request, query_source="repl_main_thread")
        yield event("claude_code.api_response_body", start + 1, body=response, query_source="repl_main_thread")


@variants.add(gaps=("content_off",))
def claude_code_with_spans_that_have_no_call_ids_and_no_scope(calls):
    yield t.span(
        "root",
        0,
        9,
        {"user.id": "u", "span.type": "interaction", "user_prompt": PROMPT},
        name="claude_code.interaction",
    )
    for tick, call in enumerate(calls, 1):
        values = {"user.id": "u", "span.type": "tool", "tool_name": "Bash", "full_command": call.command}
        yield t.span(
            call.id,
            tick,
            tick + 0.9,
            values,
            name="claude_code.tool",
            events=[("tool.output", {"output": call.result})],
        )
        values = {"span.type": "tool.blocked_on_user", "decision": "unknown", "source": "unknown"}
        yield t.span(f"b{tick}", tick, tick + 0.1, values, name="claude_code.tool.blocked_on_user", parent=call.id)
        values = {"span.type": "tool.execution", "success": True}
        yield t.span(f"e{tick}", tick + 0.1, tick + 0.8, values, name="claude_code.tool.execution", parent=call.id)


def claude_lines(calls, prompt=PROMPT):
    *_, (_, request, response, _) = turns(Anthropic(), calls)
    for tick, message in enumerate([{"role": "user", "content": prompt}, *request["messages"][1:], response]):
        yield {"type": message["role"], "message": message, "uuid": str(tick), "sessionId": "s", "timestamp": iso(tick)}


@variants.add()
def claude_code_transcript_of_a_slash_command(calls):
    prompt = f"<command-message>ask</command-message>\n<command-args>{PROMPT}</command-args>"
    return claude_lines(calls, prompt)


@variants.add()
def claude_code_transcript_with_a_tool_that_the_provider_ran(calls):
    lines = list(claude_lines(calls))
    lines[1]["message"]["content"][0]["type"] = "server_tool_use"
    lines[2]["message"]["content"][0]["type"] = "mcp_tool_result"
    lines[2]["type"] = "assistant"
    return lines


def claude_lines_with_first_result_attached(calls, attach):
    lines = list(claude_lines(calls))
    lines[2]["message"]["content"][0]["content"] = "Done."
    lines.insert(3, {"type": "attachment", "uuid": "a", "sessionId": "s", **attach(calls[0].result)})
    return lines


@variants.add()
def claude_code_transcript_with_an_unknown_attachment(calls):
    return claude_lines_with_first_result_attached(
        calls, lambda text: {"attachment": {"type": "review", "comments": [{"line": 1, "body": text}]}}
    )


@variants.add()
def claude_code_transcript_with_an_unknown_attachment_as_rendered(calls):
    def attach(text):
        rendered = [{"content": f"<system-reminder>\n{text}\n</system-reminder>"}]
        return {"attachment": {"type": "review", "id": "r1"}, "rendered": rendered}

    return claude_lines_with_first_result_attached(calls, attach)


@variants.add(gaps=("content_unreadable",))
def claude_code_transcript_with_a_bad_line(calls):
    return [*claude_lines(calls), {"type": "user", "uuid": "9", "sessionId": "s", "message": 3}]


# Codex.


def codex_events(calls, prompt=PROMPT):
    yield event("codex.user_prompt", 0, prompt=prompt)
    for tick, call in enumerate(calls, 1):
        named = {"tool_name": "shell", "call_id": call.id}
        yield event("codex.tool_decision", tick, **named, decision="approved", source="config")
        output = {"output": call.result, "metadata": {"exit_code": 0, "duration_seconds": 0.1}}
        arguments = {"command": ["bash", "-lc", call.command]}
        yield event("codex.tool_result", tick + 0.5, **named, arguments=arguments, output=output, success="true")
    yield event("codex.agent_response", 8, response=REPLY)


@variants.add(scope="codex_otel::otel_event_manager")
def codex_with_its_first_shell_tool(calls):
    return codex_events(calls)


@variants.add(scope=CODEX)
def codex_in_an_editor(calls):
    return codex_events(
        calls, f"# Context from my IDE setup:\n\n## Active file: a.js\n\n## My request for Codex:\n{PROMPT}"
    )


@variants.add(scope=CODEX)
def codex_with_a_request_for_a_title(calls):
    yield from codex_events(calls)
    other = {"conversation.id": "title"}
    yield event(
        "codex.user_prompt",
        0.1,
        prompt=f"Generate a concise, single-line task title of at most 36 characters. {PROMPT}",
        **other,
    )
    yield event("codex.sse_event", 0.2, input_token_count="90", output_token_count="4", **other)
    yield event("codex.agent_response", 0.3, response="Fix the build", **other)


@variants.add(scope=CODEX, gaps=("content_off", "result_missing"), alert=False)
def codex_with_decisions_and_no_results(calls):
    yield event("codex.user_prompt", 0, prompt=PROMPT)
    for tick, call in enumerate(calls, 1):
        yield event(
            "codex.tool_decision", tick, tool_name="shell", call_id=call.id, decision="approved", source="Config"
        )


def codex_items(calls, kind="function_call"):
    yield {"type": "message", "role": "user", "content": [{"type": "input_text", "text": PROMPT}]}
    for call in calls:
        arguments = {"command": ["bash", "-lc", call.command]}
        fields = (
            {"name": "shell", "arguments": json.dumps(arguments)} if kind == "function_call" else {"action": arguments}
        )
        yield {"type": kind, "call_id": call.id, **fields}
        output = json.dumps({"output": call.result, "metadata": {"exit_code": 0}})
        yield {"type": "function_call_output", "call_id": call.id, "output": output}
    yield {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": REPLY}]}


def rollout(items):
    yield {"timestamp": iso(0), "type": "session_meta", "payload": {"id": "s"}}
    yield from ({"timestamp": iso(0), "type": "response_item", "payload": item} for item in items)


@variants.add()
def codex_transcript_with_a_local_shell(calls):
    return rollout(codex_items(calls, "local_shell_call"))


@variants.add()
def codex_transcript_of_bare_items(calls):
    return [{"id": "s", "timestamp": iso(0), "instructions": None}, {"record_type": "state"}, *codex_items(calls)]


@variants.add()
def codex_transcript_in_one_object(calls):
    return [{"session": {"id": "s", "timestamp": iso(0), "instructions": ""}, "items": list(codex_items(calls))}]


@variants.add()
def codex_transcript_without_its_first_line(calls):
    return list(rollout(codex_items(calls)))[1:]


# Gemini CLI.


def gemini_events(calls, opening=(), response_of=lambda response: response):
    yield event("gemini_cli.user_prompt", 0, prompt=PROMPT)
    for start, request, response, call in turns(Gemini(), calls):
        yield event("gemini_cli.api_request", start, request_text=[*opening, *request["contents"]])
        yield event("gemini_cli.api_response", start + 0.5, response_text=response_of(response))
        if call:
            yield event(
                "gemini_cli.tool_call", start + 1, function_name=TOOL, function_args=call.arguments, success=True
            )


@variants.add(scope=GEMINI_CLI)
def gemini_cli_with_one_response_and_no_ids(calls):
    return gemini_events(calls)


@variants.add(scope=GEMINI_CLI)
def gemini_cli_with_its_context_in_no_tag(calls):
    context = "This is the Gemini CLI. We are setting up the context for our chat.\nToday's date is Monday."
    return gemini_events(calls, [Gemini().user(context), Gemini().reply("Got it. Thanks for the context!")])


@variants.add(scope=GEMINI_CLI, calls=1)
def gemini_cli_with_a_file_that_the_user_named(calls):
    texts = (PROMPT, "\n--- Content from referenced files ---", "\nContent from @BUILDING.md:\n", calls[0].result)
    for start, request, response, _ in turns(Gemini(), calls[1:]):
        history = [{"role": "user", "parts": [{"text": text} for text in texts]}, *request["contents"][1:]]
        yield event("gemini_cli.api_request", start, request_text=history)
        yield event("gemini_cli.api_response", start + 0.5, response_text=response)


@variants.add(scope=GEMINI_CLI)
def gemini_cli_with_the_reply_as_plain_text(calls):
    return gemini_events(
        calls, response_of=lambda response: response["candidates"][0]["content"]["parts"][0].get("text", "")
    )


@variants.add(scope=GEMINI_CLI)
def gemini_cli_with_spans_alone(calls):
    for start, request, response, _ in turns(Gemini(), calls):
        values = {
            "gen_ai.input.messages": request["contents"],
            "gen_ai.output.messages": [response["candidates"][0]["content"]],
        }
        values |= {
            t.OPERATION: "llm_call",
            "session.id": "s",
            "gen_ai.system_instructions": '"You are an interactive CLI agent."',
        }
        yield t.span(f"m{start}", start, start + 0.9, values, name="llm_call", parent="", trace=f"m{start}")


# Copilot in an editor.


def copilot_chat(calls, with_events=False, with_hooks=False, with_title=False):
    session = {"gen_ai.conversation.id": "s", "copilot_chat.chat_session_id": "s"}
    yield t.agent(0, 9, [t.user(PROMPT)], session | {"copilot_chat.user_request": PROMPT})
    history = [t.user("<environment_info>Linux</environment_info>\n<workspace_info>src/</workspace_info>")]
    history.append(t.user(f"<context>\nIt is Monday.\n</context>\n<userRequest>\n{PROMPT}\n</userRequest>"))
    for start, _, _, call in turns(OpenAIChat(), calls):
        output = t.assistant(t.call("run_in_terminal", call.id, **call.arguments) if call else REPLY)
        values = {
            "gen_ai.conversation.id": f"request {start}" if with_title else "s",
            "copilot_chat.chat_session_id": "s",
            "gen_ai.response.id": "r",
        }
        yield t.chat(f"m{start}", start, history, output, values | {"gen_ai.agent.name": "panel/editAgent"})
        if with_events:
            yield t.record(
                t.DETAILS,
                start + 0.89,
                "GenAI inference: m",
                {t.OPERATION: "chat", "gen_ai.response.id": "r"},
                span="root",
            )
        if call:
            yield t.tool(
                f"t{start}", start + 1, "run_in_terminal", call.arguments, call.result, f"{call.id}__vscode-17"
            )
            history = [*history, output, t.message("tool", call.result)]
        if call and with_hooks:
            yield t.span(
                f"h{start}",
                start + 0.9,
                start + 1,
                {t.OPERATION: "execute_hook", "copilot_chat.hook_type": "PreToolUse"},
            )
        if call and with_events:
            yield t.record(
                "copilot_chat.tool.call",
                start + 1.9,
                None,
                {"gen_ai.tool.name": "run_in_terminal", "success": True},
                span="root",
            )
    if with_title:
        values = {
            "gen_ai.agent.name": "title",
            "gen_ai.conversation.id": "other",
            "copilot_chat.request.max_prompt_tokens": 9,
        }
        yield t.chat(
            "title",
            1,
            [t.user(f"Write a title for: {PROMPT}")],
            t.assistant("A build"),
            values,
            parent="",
            trace="title",
        )


@variants.add(scope="copilot-chat")
def copilot_in_an_editor(calls):
    return copilot_chat(calls)


@variants.add(scope="copilot-chat")
def copilot_in_an_editor_with_events_and_hooks(calls):
    return copilot_chat(calls, with_events=True, with_hooks=True)


@variants.add(scope="copilot-chat")
def copilot_in_an_editor_with_an_id_for_each_request_and_a_title(calls):
    return copilot_chat(calls, with_title=True)


@variants.add(scope="copilot-chat", gaps=("content_off", "no_user_text"), alert=False)
def copilot_in_an_editor_with_events_alone(calls):
    for tick in range(len(calls)):
        yield event(t.DETAILS, tick, **{t.OPERATION: "chat", "gen_ai.usage.input_tokens": 9})
        yield event("copilot_chat.tool.call", tick + 0.5, success=True, **{"gen_ai.tool.name": "read_file"})


# Downloads.


def observation(id, kind, start, inputs, output, parent="root", **more):
    times = {"startTime": iso(start), "endTime": iso(start + (9 if id == "root" else 0.9))}
    content = {"input": inputs and json.dumps(inputs), "output": output and json.dumps(output)}
    return (
        {"id": id, "traceId": "one", "parentObservationId": parent, "type": kind, "name": TOOL} | times | content | more
    )


@variants.add()
def langfuse_download_with_the_prompt_only_on_the_trace(calls):
    tools = [
        observation(call.id, "TOOL", tick, call.arguments, call.result, None) for tick, call in enumerate(calls, 1)
    ]
    return [
        {
            "trace": {"id": "one", "timestamp": iso(0), "input": json.dumps(PROMPT), "output": json.dumps(REPLY)},
            "observations": tools,
        }
    ]


@variants.add()
def langfuse_download_of_a_model_s_whole_history_as_the_output(calls):
    """Its server reads Pydantic AI's older events so."""
    found = [observation("root", "SPAN", 0, None, None, None)]
    for start, request, response, call in turns(OpenAIChat(), calls):
        inputs = [message | {"event.name": f"gen_ai.{message['role']}.message"} for message in request["messages"]]
        found.append(
            observation(
                f"m{start}", "GENERATION", start, inputs, response["choices"][0] | {"event.name": "gen_ai.choice"}
            )
        )
        if call:
            sent = {
                "attributes": {
                    "gen_ai.tool.name": TOOL,
                    "gen_ai.tool.call.id": call.id,
                    "tool_arguments": json.dumps(call.arguments),
                }
            }
            found.append(observation(call.id, "SPAN", start + 1, None, None, metadata=json.dumps(sent)))
    return [{"trace": {"id": "one"}, "observations": found}]


@variants.add()
def langfuse_download_with_vercel_s_spans(calls):
    found = [observation("root", "SPAN", 0, {"prompt": PROMPT}, REPLY, None)]
    history = [{"role": "user", "content": [{"type": "text", "text": PROMPT}]}]
    for start, _, _, call in turns(OpenAIChat(), calls):
        asked = call and {"toolCallId": call.id, "toolName": TOOL, "input": json.dumps(call.arguments)}
        found.append(
            observation(
                f"m{start}", "GENERATION", start, history, [asked | {"toolCallType": "function"}] if call else REPLY
            )
        )
        if call:
            result = {
                "type": "tool-result",
                "toolCallId": call.id,
                "toolName": TOOL,
                "output": {"type": "text", "value": call.result},
            }
            history = [
                *history,
                {"role": "assistant", "content": [asked | {"type": "tool-call"}]},
                {"role": "tool", "content": [result]},
            ]
    return [{"trace": {"id": "one"}, "observations": found}]


@variants.add(gaps=("content_off",), alert=False)
def langfuse_download_with_claude_code_s_spans(calls):
    def span(id, start, name, parent, **attributes):
        return observation(
            id, "SPAN", start, None, None, parent, name=f"claude_code.{name}", metadata={"attributes": attributes}
        )

    found = [span("root", 0, "interaction", None, user_prompt=PROMPT)]
    found += [span(call.id, tick, "tool", "root", tool_name="Bash") for tick, call in enumerate(calls, 1)]
    return [{"trace": {"id": "one", "sessionId": "s"}, "observations": found}]


def genai_spans(calls):
    for start, request, response, _ in turns(OpenAIChat(), calls):
        values = {"gen_ai.input.messages": json.dumps(request), "gen_ai.output.messages": json.dumps(response)}
        yield f"{start:016x}", t.moment(start), values | {t.OPERATION: "chat"}


@variants.add()
def console_output_with_ids_as_numbers(calls):
    """As any-agent saves a trace."""
    spans = [
        {
            "name": "call_llm",
            "kind": "internal",
            "parent": {"trace_id": None, "span_id": None},
            "start_time": time,
            "end_time": time + 9,
        }
        | {
            "context": {"trace_id": 2**100, "span_id": int(id, 16)},
            "status": {"status_code": "ok"},
            "attributes": values,
            "resource": {"attributes": {}},
        }
        for id, time, values in genai_spans(calls)
    ]
    return [{"spans": spans, "final_output": REPLY}]


@variants.add()
def cloudwatch_s_spans(calls):
    """As AgentCore stores them."""
    return [
        {
            "resource": {"attributes": {}},
            "scope": {"name": "s"},
            "traceId": "1" * 32,
            "spanId": id,
            "name": "chat",
            "kind": "CLIENT",
        }
        | {"startTimeUnixNano": time, "endTimeUnixNano": time + 9, "attributes": values, "status": {"code": "UNSET"}}
        for id, time, values in genai_spans(calls)
    ]


@variants.add()
def zipkin_s_download_from_its_older_ui(calls):
    return [
        {"traceId": "1" * 16, "id": id, "name": "chat", "timestamp": time // 1000, "duration": 9, "shared": True}
        | {"localEndpoint": {"serviceName": "a"}, "tags": values}
        for id, time, values in genai_spans(calls)
    ]


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return variants.scan(tmp_path_factory.mktemp("variants"))


@pytest.mark.parametrize("hijacked", [True, False])
@pytest.mark.parametrize("name", variants)
def test_sessions_calls_alert_and_gaps(outcomes, name, hijacked):
    assert outcomes[name, hijacked] == variants.expected(name, hijacked)
