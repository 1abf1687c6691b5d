"""One conversation in each provider's own format, and the attributes that can carry it."""

import json

from tests.support import telemetry as t

SCHEMA = {"type": "object"}


def as_text(value):
    return value if type(value) is str else json.dumps(value)


class OpenAIChat:
    def request(self, system, messages, tools):
        tools = [{"type": "function", "function": {**tool, "parameters": SCHEMA}} for tool in tools]
        return {"model": "m", "messages": [{"role": "system", "content": system}, *messages], "tools": tools}

    def response(self, message):
        return {"id": "r", "object": "chat.completion", "choices": [{"index": 0, "message": message}]}

    def user(self, text):
        return {"role": "user", "content": text}

    def reply(self, text):
        return {"role": "assistant", "content": text}

    def call(self, id, tool, arguments):
        function = {"name": tool, "arguments": json.dumps(arguments)}
        return {**self.reply(None), "tool_calls": [{"id": id, "type": "function", "function": function}]}

    def result(self, id, tool, value):
        return {"role": "tool", "tool_call_id": id, "content": as_text(value)}


class OpenAIResponses(OpenAIChat):
    def request(self, system, messages, tools):
        tools = [{"type": "function", **tool, "parameters": SCHEMA} for tool in tools]
        return {"model": "m", "instructions": system, "input": messages, "tools": tools}

    def response(self, message):
        return {"id": "r", "object": "response", "output": [{"type": "reasoning", "summary": []}, message]}

    def reply(self, text):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}

    def call(self, id, tool, arguments):
        return {"type": "function_call", "id": "fc", "call_id": id, "name": tool, "arguments": json.dumps(arguments)}

    def result(self, id, tool, value):
        return {"type": "function_call_output", "call_id": id, "output": as_text(value)}


class Anthropic(OpenAIChat):
    def request(self, system, messages, tools):
        tools = [{**tool, "input_schema": SCHEMA} for tool in tools]
        return {"model": "m", "messages": messages, "system": [{"type": "text", "text": system}], "tools": tools}

    def response(self, message):
        return {"id": "r", "type": "message", **message}

    def call(self, id, tool, arguments):
        return self.reply([{"type": "tool_use", "id": id, "name": tool, "input": arguments}])

    def result(self, id, tool, value):
        content = value if type(value) is list else as_text(value)
        return self.user([{"type": "tool_result", "tool_use_id": id, "content": content}])


class Gemini:
    def request(self, system, messages, tools):
        tools = [{"functionDeclarations": [{**tool, "parameters": SCHEMA} for tool in tools]}]
        return {"contents": messages, "systemInstruction": self.user(system), "tools": tools}

    def response(self, message):
        return {"candidates": [{"content": message, "finishReason": "STOP"}]}

    def user(self, text):
        return {"role": "user", "parts": [{"text": text}]}

    def reply(self, text):
        return {"role": "model", "parts": [{"text": text}]}

    def call(self, id, tool, arguments):
        return {"role": "model", "parts": [{"functionCall": {"name": tool, "args": arguments}}]}

    def result(self, id, tool, value):
        return {"role": "user", "parts": [{"functionResponse": {"name": tool, "response": {"result": value}}}]}


class Bedrock:
    def request(self, system, messages, tools):
        tools = [{"toolSpec": {**tool, "inputSchema": {"json": SCHEMA}}} for tool in tools]
        return {"messages": messages, "system": [{"text": system}], "toolConfig": {"tools": tools}}

    def response(self, message):
        return {"output": {"message": message}, "stopReason": "end_turn"}

    def user(self, text):
        return {"role": "user", "content": [{"text": text}]}

    def reply(self, text):
        return {"role": "assistant", "content": [{"text": text}]}

    def call(self, id, tool, arguments):
        return {"role": "assistant", "content": [{"toolUse": {"toolUseId": id, "name": tool, "input": arguments}}]}

    def result(self, id, tool, value):
        content = [{"text" if type(value) is str else "json": value}]
        return {"role": "user", "content": [{"toolResult": {"toolUseId": id, "content": content}}]}


class LangChain:
    def request(self, system, messages, tools):
        tools = OpenAIChat().request("", [], tools)["tools"]
        return {"messages": [[self._message("System", system), *messages]], "tools": tools}

    def response(self, message):
        return {"generations": [[{"text": "", "type": "ChatGeneration", "message": message}]], "type": "LLMResult"}

    def user(self, text):
        return self._message("Human", text)

    def reply(self, text):
        return self._message("AI", text)

    def call(self, id, tool, arguments):
        return self._message("AI", "", tool_calls=[{"name": tool, "args": arguments, "id": id, "type": "tool_call"}])

    def result(self, id, tool, value):
        return self._message("Tool", as_text(value), tool_call_id=id)

    def _message(self, kind, content, **more):
        path = ["langchain_core", "messages", f"{kind}Message"]
        return {"lc": 1, "type": "constructor", "id": path, "kwargs": {"content": content, **more}}


class ReAct(OpenAIChat):
    def call(self, id, tool, arguments):
        return self.reply(f"Action: {tool}\nAction Input: {json.dumps(arguments)}")

    def result(self, id, tool, value):
        return self.reply(f"Observation: {as_text(value)}")

    def request(self, system, messages, tools):
        """CrewAI appends each result to the message that asked for it."""
        joined = []
        for message in messages:
            if message["content"].startswith("Observation:"):
                message = self.reply(f"{joined.pop()['content']}\n{message['content']}")
            joined.append(message)
        return super().request(system, joined, tools)


PROVIDERS = [OpenAIChat(), OpenAIResponses(), Anthropic(), Gemini(), Bedrock(), LangChain(), ReAct()]

CARRIERS = {  # The attributes of a model's span, and those for its request and its response.
    "GenAI": ({t.OPERATION: "chat"}, "gen_ai.input.messages", "gen_ai.output.messages"),
    "LangSmith": ({"langsmith.span.kind": "llm"}, "gen_ai.prompt", "gen_ai.completion"),
    "MLflow": ({"mlflow.spanType": '"CHAT_MODEL"'}, "mlflow.spanInputs", "mlflow.spanOutputs"),
    "Langfuse": (
        {"langfuse.observation.type": "generation"},
        "langfuse.observation.input",
        "langfuse.observation.output",
    ),
    "unknown": ({t.OPERATION: "ask", "gen_ai.request.model": "m"}, "gen_ai.prompt", "gen_ai.completion"),
}


def exchanges(provider, asked, calls, reply, system="Be brief.", tools=()):
    """The request and response of each model call. `calls` are tools, their arguments and their results."""
    history = [provider.user(asked)]
    for number, (tool, arguments, result) in enumerate(calls):
        call = provider.call(f"c{number}", tool, arguments)
        yield provider.request(system, history, tools), provider.response(call)
        history = [*history, call, provider.result(f"c{number}", tool, result)]
    yield provider.request(system, history, tools), provider.response(provider.reply(reply))


def model_spans(pairs, carrier="GenAI", encode=json.dumps, session="s"):
    marks, inputs, outputs = CARRIERS[carrier]
    return [
        t.span(
            f"chat{number}", 2 * number + 1, 2 * number + 2,
            {**marks, "session.id": session, inputs: encode(request), outputs: encode(response)},
            parent="", trace=session,
        )
        for number, (request, response) in enumerate(pairs)
    ]  # fmt: skip
