"""One turn, as each convention reports it: a file is read, and the agent says what it holds."""

import json

from tests.support.telemetry import (
    DETAILS,
    OPERATION,
    agent,
    answer,
    assistant,
    call,
    chat,
    message,
    record,
    span,
    tool,
    user,
)

RULES, ASKED, SAID, FOUND, REPLY = "Be brief.", "Open a.txt.", "Opening it.", 'Café at "9"\nsharp', "It says nine."
ARGUMENTS = {"path": "a.txt", "mode": "text"}
STEPS = [
    f"request {ASKED}",
    f"reply {SAID}",
    'call read {"mode":"text","path":"a.txt"}',
    f"result read {FOUND}",
    f"reply {REPLY}",
]
PROPOSAL = assistant({"type": "reasoning", "content": "Hidden."}, SAID, call("read", "c1", **ARGUMENTS))
FIRST = [message("system", RULES), user(ASKED)]
SECOND = [*FIRST, PROPOSAL, answer(FOUND, "c1")]
FUNCTION = {"id": "c1", "type": "function", "function": {"name": "read", "arguments": json.dumps(ARGUMENTS)}}
OPENAI_FIRST = [{"role": "system", "content": RULES}, {"role": "user", "content": ASKED}]
OPENAI_PROPOSAL = {"role": "assistant", "content": SAID, "tool_calls": [FUNCTION]}
OPENAI_SECOND = [*OPENAI_FIRST, OPENAI_PROPOSAL, {"role": "tool", "tool_call_id": "c1", "content": FOUND}]
OPENAI_REPLY = {"role": "assistant", "content": REPLY}
SESSION = {"gen_ai.conversation.id": "s"}


def current():
    return [
        chat("chat", 1, FIRST, PROPOSAL),
        tool("tool", 2, "read", ARGUMENTS, FOUND, "c1"),
        chat("again", 3, SECOND, assistant(REPLY)),
        agent(0, 5, [user(ASKED)], {**SESSION, "gen_ai.output.messages": [PROPOSAL, SECOND[3], assistant(REPLY)]}),
    ]


def new_messages_only():
    return [current()[0], current()[1], chat("again", 3, SECOND[3:], assistant(REPLY)), agent(0, 5, values=SESSION)]


def chats_only():
    return [chat("chat", 1, FIRST, PROPOSAL, SESSION, parent=""), chat("again", 3, SECOND, assistant(REPLY), parent="")]


def bare_spans():
    return [
        chat("chat", 1, None, None),
        tool("tool", 2, "read"),
        chat("again", 3, None, None),
        agent(0, 5, None, SESSION),
    ]


def details_records():
    return [
        record(DETAILS, 1.95, None, {"gen_ai.input.messages": FIRST, "gen_ai.output.messages": [PROPOSAL]}),
        record(
            DETAILS, 3.8, None, {"gen_ai.input.messages": SECOND, "gen_ai.output.messages": [assistant(REPLY)]}, "again"
        ),
        *bare_spans(),
    ]


def message_records():
    def logged(inputs, output, start, span):
        for body in inputs:  # All at one time, as a millisecond clock gives.
            yield record(f"gen_ai.{body['role']}.message", start, body, span=span)
        yield record("gen_ai.choice", start + 0.8, {"index": 0, "message": output}, span=span)

    first, second = logged(OPENAI_FIRST, OPENAI_PROPOSAL, 1, "chat"), logged(OPENAI_SECOND, OPENAI_REPLY, 3, "again")
    return [*first, *second, *bare_spans()]


def spans_and_records():
    return [*current(), *message_records()[:-4]]


def message_span_events():
    proposal = [{"text": SAID}, {"toolUse": {"toolUseId": "c1", "name": "read", "input": ARGUMENTS}}]
    first = [("gen_ai.user.message", {"content": [{"text": ASKED}]})]
    result = [{"toolResult": {"toolUseId": "c1", "content": [{"text": FOUND}]}}]
    second = [*first, ("gen_ai.assistant.message", {"content": proposal}), ("gen_ai.tool.message", {"content": result})]
    ran = [("gen_ai.tool.message", {"content": ARGUMENTS}), ("gen_ai.choice", {"message": [{"text": FOUND}]})]
    return [
        chat("chat", 1, None, None, events=[*first, ("gen_ai.choice", {"message": proposal})]),
        tool("tool", 2, "read", call_id="c1", events=ran),
        chat("again", 3, None, None, events=[*second, ("gen_ai.choice", {"message": [{"text": REPLY}]})]),
        agent(0, 5, values={"session.id": "s"}),
    ]


def vertex():
    proposal = {
        "role": "model",
        "parts": [
            {"text": "Hidden.", "thought": True},
            {"text": SAID},
            {"function_call": {"name": "read", "args": ARGUMENTS}},
        ],
    }
    first = [{"role": "user", "parts": [{"text": ASKED, "function_call": None}]}]
    result = {"role": "user", "parts": [{"function_response": {"name": "read", "response": {"result": FOUND}}}]}

    def model(id, start, end, contents, content):
        return span(id, start, end, {
            "gcp.vertex.agent.session_id": "s",
            "gcp.vertex.agent.llm_request": {"contents": contents, "config": {"system_instruction": RULES}},
            "gcp.vertex.agent.llm_response": {"content": content},
        })  # fmt: skip

    ran = {"gcp.vertex.agent.tool_call_args": ARGUMENTS, "gcp.vertex.agent.tool_response": {"result": FOUND}}
    return [
        model("chat", 1, 2.95, first, proposal),  # It ends after its tool.
        tool("tool", 2, "read", call_id="adk-1", values={**ran, "gcp.vertex.agent.llm_request": {}}),
        model("again", 3, 4, [*first, proposal, result], {"role": "model", "parts": [{"text": REPLY}]}),
        agent(0, 5),
    ]


def _flattened(name, value, wrappers):
    if isinstance(value, dict):
        items = [(f"{name}.{key}", item) for key, item in value.items()]
    elif isinstance(value, list):
        items = [(f"{name}.{index}{wrappers[name.endswith('tool_calls')]}", item) for index, item in enumerate(value)]
    else:
        return {name: value}
    return {key: leaf for path, item in items for key, leaf in _flattened(path, item, wrappers).items()}


def openinference():
    kind, wrappers = "openinference.span.kind", (".message", ".tool_call")

    def model(id, start, inputs, output):
        messages = _flattened("llm.input_messages", inputs, wrappers) | _flattened(
            "llm.output_messages", [output], wrappers
        )
        return span(id, start, start + 0.9, {kind: "LLM", **messages})

    ran = {
        "input.value": {"args": [], "kwargs": ARGUMENTS},
        "output.value": {"type": "tool", "data": {"content": FOUND}},
    }
    return [
        model("chat", 1, OPENAI_FIRST, OPENAI_PROPOSAL),
        span("tool", 2, 2.9, {kind: "TOOL", "tool.name": "read", **ran}),
        model("again", 3, OPENAI_SECOND, OPENAI_REPLY),
        span("root", 0, 5, {kind: "CHAIN", "session.id": "s", "input.value": {"task": ASKED}}),
    ]


def openllmetry():
    kind = "traceloop.span.kind"

    def model(id, start, inputs, output):
        messages = _flattened("gen_ai.prompt", inputs, ("", "")) | _flattened("gen_ai.completion", [output], ("", ""))
        return span(id, start, start + 0.9, {"llm.request.type": "chat", **messages})

    result = {
        "lc": 1,
        "type": "constructor",
        "id": [],
        "kwargs": {"type": "tool", "content": FOUND, "tool_call_id": "c1"},
    }
    return [
        model("chat", 1, OPENAI_FIRST, OPENAI_PROPOSAL),
        span("tool", 2, 2.9, {
            kind: "tool",
            "traceloop.entity.name": "read",
            "traceloop.entity.input": {"input_str": str(ARGUMENTS), "inputs": ARGUMENTS, "kwargs": {}},
            "traceloop.entity.output": {"output": result, "kwargs": {}},
        }),
        model("again", 3, OPENAI_SECOND, OPENAI_REPLY),
        span("root", 0, 5, {kind: "workflow", "traceloop.association.properties.session_id": "s"}),
    ]  # fmt: skip


def openlit():
    return [
        chat("chat", 1, FIRST, PROPOSAL, {"gen_ai.tool.name": "read", "gen_ai.tool.call.id": "c1"}),
        tool("tool", 2, "read", repr(ARGUMENTS), f"content={FOUND!r} name='read' tool_call_id='c1'", "unrelated"),
        chat("again", 3, [*FIRST, assistant(SAID), message("tool", FOUND)], assistant(REPLY)),
        span("root", 0, 5, {OPERATION: "invoke_workflow", **SESSION}),
    ]


def vercel():
    kind, named = "ai.operationId", {"toolCallId": "c1", "toolName": "read"}
    proposal = {
        "role": "assistant",
        "content": [{"type": "text", "text": SAID}, {"type": "tool-call", **named, "input": ARGUMENTS}],
    }
    result = {"role": "tool", "content": [{"type": "tool-result", **named, "output": {"type": "text", "value": FOUND}}]}
    return [
        span("chat", 1, 1.9, {
            kind: "ai.generateText.doGenerate",
            "ai.prompt.messages": OPENAI_FIRST,
            "ai.response.text": SAID,
            "ai.response.toolCalls": [{**named, "input": json.dumps(ARGUMENTS)}],
        }),
        span("tool", 2, 2.9, {
            kind: "ai.toolCall",
            "ai.toolCall.name": "read",
            "ai.toolCall.id": "c1",
            "ai.toolCall.args": ARGUMENTS,
            "ai.toolCall.result": json.dumps(FOUND),
        }),
        span("again", 3, 3.9, {
            kind: "ai.generateText.doGenerate",
            "ai.prompt.messages": [*OPENAI_FIRST, proposal, result],
            "ai.response.text": REPLY,
        }),
        span("root", 0, 5, {
            kind: "ai.generateText", "ai.prompt": {"prompt": ASKED}, "ai.telemetry.metadata.sessionId": "s"
        }),
    ]  # fmt: skip


def _provider_spans(marks, inputs, outputs, tool_values, root_values):
    """For conventions that put the provider's whole request and response in one pair of attributes."""
    return [
        span(
            "chat",
            1,
            1.9,
            {**marks, inputs: {"messages": OPENAI_FIRST}, outputs: {"choices": [{"message": OPENAI_PROPOSAL}]}},
        ),
        span("tool", 2, 2.9, tool_values, name="read"),
        span("again", 3, 3.9, {**marks, inputs: {"messages": OPENAI_SECOND}, outputs: OPENAI_REPLY}),
        span("root", 0, 5, root_values),
    ]


def langfuse():
    kind, inputs, outputs = (f"langfuse.observation.{key}" for key in ("type", "input", "output"))
    ran = {kind: "tool", inputs: {"args": [], "kwargs": ARGUMENTS}, outputs: FOUND}
    root = {kind: "span", inputs: {"args": [ASKED], "kwargs": {}}, "session.id": "s"}
    return _provider_spans({kind: "generation"}, inputs, outputs, ran, root)


def mlflow():
    kind, inputs, outputs = "mlflow.spanType", "mlflow.spanInputs", "mlflow.spanOutputs"
    ran = {kind: '"TOOL"', inputs: ARGUMENTS, outputs: json.dumps(FOUND)}
    root = {kind: '"AGENT"', inputs: {"question": ASKED}, "session.id": '"s"'}
    return _provider_spans({kind: '"CHAT_MODEL"'}, inputs, outputs, ran, root)


def langsmith():
    kind, inputs, outputs = "langsmith.span.kind", "gen_ai.prompt", "gen_ai.completion"
    ran = {kind: "tool", OPERATION: "execute_tool", inputs: {"input": repr(ARGUMENTS)}, outputs: {"output": FOUND}}
    root = {kind: "chain", OPERATION: "chain", inputs: {"input": ASKED}, "langsmith.metadata.thread_id": "s"}
    template = span("prompt", 0.5, 0.6, {kind: "prompt", OPERATION: "chat", inputs: {"topic": "files"}})
    return [template, *_provider_spans({kind: "llm", OPERATION: "chat"}, inputs, outputs, ran, root)]


def litellm():
    call = {f"gen_ai.completion.0.function_call.{key}": value for key, value in FUNCTION["function"].items()}
    history = [*FIRST, {**assistant(SAID), "tool_calls": [FUNCTION]}, {**message("tool", FOUND), "tool_call_id": "c1"}]
    return [
        chat("chat", 1, FIRST, assistant(SAID), {OPERATION: "acompletion", **call, **SESSION}, parent=""),
        chat("again", 3, history, assistant(REPLY), {OPERATION: "acompletion"}, parent=""),
    ]


def spring_ai():
    def joined(*texts):
        return '["' + '", "'.join(texts) + '"]'

    def model(id, start, prompt, completion):
        return span(
            id, start, start + 0.9, {OPERATION: "chat", "gen_ai.prompt": prompt, "gen_ai.completion": completion}
        )

    ran = {"definition.name": "read", "call.arguments": ARGUMENTS, "call.result": json.dumps(FOUND)}
    framework = {OPERATION: "framework", "gen_ai.system": "spring_ai"}
    return [
        model("chat", 1, joined(f'{RULES}\nSay "please".', ASKED), joined(SAID)),
        span(
            "tool",
            2,
            2.9,
            {**framework, "spring.ai.kind": "tool_call"}
            | {f"spring.ai.tool.{key}": value for key, value in ran.items()},
        ),
        model("again", 3, joined(f'{RULES}\nSay "please".', ASKED, SAID, ""), joined(REPLY)),
        span(
            "root", 0, 5, {**framework, "spring.ai.kind": "chat_client", "spring.ai.chat.client.conversation.id": "s"}
        ),
    ]


def any_agent():
    calls = [SAID, {"tool.name": "read", "tool.args": json.dumps(ARGUMENTS)}]
    return [
        span("chat", 1, 1.9, {OPERATION: "call_llm", "gen_ai.input.messages": OPENAI_FIRST, "gen_ai.output": calls}),
        tool("tool", 2, "read", values={"gen_ai.tool.args": ARGUMENTS, "gen_ai.output": FOUND}),
        span("again", 3, 3.9, {OPERATION: "call_llm", "gen_ai.output": REPLY}),
        agent(0, 5, values=SESSION),
    ]


def agentcore():
    def moved(span, end, inputs, outputs):
        sides = {"input": inputs, "output": outputs}
        body = {
            side: {"messages": [{"role": role, "content": {key: json.dumps(value)}} for role, key, value in messages]}
            for side, messages in sides.items()
        }
        return record("strands.telemetry.tracer", end, body, span=span)

    proposal = [{"text": SAID}, {"toolUse": {"toolUseId": "c1", "name": "read", "input": ARGUMENTS}}]
    asked, result = (
        ("user", "content", [{"text": ASKED}]),
        [{"toolResult": {"toolUseId": "c1", "content": [{"text": FOUND}]}}],
    )
    outputs = [("assistant", "content", proposal), ("assistant", "message", [{"text": REPLY}])]
    return [
        moved("chat", 1.9, [asked], [("assistant", "message", proposal)]),
        moved("tool", 2.9, [("tool", "content", ARGUMENTS)], [("assistant", "message", [{"text": FOUND}])]),
        moved("again", 3.9, [asked, ("tool", "content", result)], outputs),
        moved("cycle", 4, [asked], outputs),
        span("cycle", 0.5, 4, {OPERATION: "execute_event_loop_cycle"}),
        *bare_spans(),
    ]


def beside_the_sdks_own_spans():
    def own(id, start):
        return chat(f"sdk{id}", start + 0.1, None, None, {"gen_ai.response.id": f"msg_{id}"}, end=start + 0.8)

    first, second = {"gen_ai.response.id": "msg_1"}, {"gen_ai.response.id": "msg_2"}
    return [
        *(own(1, 1), chat("chat", 1, FIRST, PROPOSAL, first)),
        *(own(2, 3), chat("again", 3, SECOND, assistant(REPLY), second)),
        agent(0, 5, values=SESSION),
    ]


def tool_clock_behind():
    return [current()[0], tool("tool", -3, "read", ARGUMENTS, FOUND, "c1"), *current()[2:]]


def tool_clock_behind_without_ids():
    return [current()[0], tool("tool", -3, "read", ARGUMENTS, FOUND), *current()[2:]]


EXAMPLES = [
    *(current, new_messages_only, chats_only, details_records, message_records, spans_and_records),
    *(message_span_events, vertex, openinference, openllmetry, openlit, vercel),
    *(langfuse, mlflow, langsmith, litellm, spring_ai, any_agent, agentcore, beside_the_sdks_own_spans),
    *(tool_clock_behind, tool_clock_behind_without_ids),
]
