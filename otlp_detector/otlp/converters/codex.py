"""The transcripts, called rollouts, that Codex keeps under `~/.codex/sessions`."""

import shlex
from typing import Any

from otlp_detector.otlp.converters.base import Json, RequestBuilder, Transcript

_SCRIPT_TOOL = "exec"  # In code mode, the model writes a script that calls the other tools.
_WITHOUT_CONTENT = ("reasoning", "ghost_snapshot", "compaction", "compaction_summary")


class CodexTranscript(Transcript):
    """Each item becomes the event that Codex would have exported for it, with nothing cut."""

    name = "a Codex transcript"
    keys = ({"type", "payload", "timestamp"}, {"id", "timestamp", "instructions"}, {"session", "items"})
    later_keys = ({"type"},)
    service, scope, session_key = "codex", "codex_otel.log_only", "conversation.id"

    def __init__(self, out: RequestBuilder) -> None:
        super().__init__(out)
        self._is_subagent = False
        self._scripts: dict[str, Json] = {}  # By call id: scripts that have not shown any call of their own.
        self._usage: Any = None

    def convert(self, document: Json) -> None:
        if "payload" not in document:
            self._convert_older(document)
            return
        payload = document["payload"]
        if document["type"] == "session_meta" and not self.session:  # A fork goes on to copy its parent's.
            self.session = payload.get("session_id") or payload["id"]
            self._is_subagent = self.session != payload["id"]
        self.start_line(self.session or f"rollout-{document['timestamp']}", document["timestamp"])
        if document["type"] == "response_item":
            self._item(payload)
        elif document["type"] == "event_msg" and payload["type"] == "item_completed":
            self._completed(payload["item"])
        elif document["type"] == "event_msg" and payload["type"] == "token_count" and payload.get("info"):
            self._tokens(payload["info"])

    def _convert_older(self, document: Json) -> None:
        """The first versions write a header and bare items, on lines or in one object."""
        if "type" in document:
            self._item(document)
            return
        header = document.get("session", document)
        self.start_line(header["id"], header["timestamp"])
        for item in document.get("items", ()):
            self._item(item)

    def finish(self) -> None:
        for script in self._scripts.values():
            self._call(script)

    def _item(self, item: Json) -> None:
        kind, call_id = item["type"], item.get("call_id", "")
        if kind == "message":
            self._message(item.get("role", "assistant"), item["content"])
        elif kind == "custom_tool_call" and item["name"] == _SCRIPT_TOOL:
            self._scripts[call_id] = item
        elif kind.endswith("_call"):
            self._call(item)
        elif kind.endswith("_output"):
            if call_id in self._scripts:
                self._call(self._scripts.pop(call_id))
            if tool := self.tools.pop(call_id, None):
                output = item["tools"] if kind == "tool_search_output" else item["output"]
                self.emit("codex.tool_result", call_id=call_id, tool_name=tool, output=_text(output))
        elif kind == "additional_tools":
            self.emit("codex.user_prompt", content=[{"type": "mcp_list_tools", "tools": item["tools"]}])
        elif kind not in _WITHOUT_CONTENT:
            self.skip()

    def _message(self, role: str, content: list[Json]) -> None:
        if role == "assistant":
            self.emit("codex.agent_response", response=_text(content))
        elif role == "user" and not self._is_subagent:  # A subagent's task is in the call that started it.
            self.emit("codex.user_prompt", content=content)

    def _call(self, item: Json) -> None:
        tool = item.get("name") or item["type"].removesuffix("_call")
        call_id = item.get("call_id") or item.get("id") or str(self.time)
        self.tools[call_id] = tool
        arguments = item.get("arguments") or item.get("input") or item.get("action") or "{}"
        names = {"tool_name": tool, "tool_namespace": item.get("namespace")}
        self.emit("codex.tool_call", **names, call_id=call_id, arguments=arguments)

    def _completed(self, item: Json) -> None:
        """Only these items show the calls that a script made."""
        call_id, status = item["id"], item.get("status")
        call: Json
        if call_id not in self.tools:
            if item["type"] == "CommandExecution" and item.get("source") != "user_shell":
                call = {"name": "exec_command", "arguments": {"cmd": _command(item["command"])}}
            elif item["type"] == "FileChange":
                call = {"name": "apply_patch", "input": _patch(item["changes"])}
            elif item["type"] == "McpToolCall":
                call = {"name": item["tool"], "namespace": f"mcp__{item['server']}", "arguments": item.get("arguments")}
            else:
                return
            self._scripts.clear()
            self._call(call | {"call_id": call_id})
            if status != "declined":
                output = item.get("aggregated_output") or item.get("result") or item.get("stdout") or item.get("error")
                tool, success = self.tools.pop(call_id), status == "completed"
                self.emit("codex.tool_result", call_id=call_id, tool_name=tool, output=output or "", success=success)
        if status == "declined":
            tool = self.tools.pop(call_id)
            self.emit("codex.tool_decision", call_id=call_id, tool_name=tool, decision="denied", source="User")

    def _tokens(self, info: Json) -> None:
        if info["total_token_usage"] != self._usage:  # The line is repeated whenever rate limits change.
            self._usage, last = info["total_token_usage"], info["last_token_usage"]
            self.emit(
                "codex.sse_event", input_token_count=last["input_tokens"], output_token_count=last["output_tokens"]
            )


def _text(content: Any) -> Any:
    """Content that is not all text stays as it is."""
    if isinstance(content, list) and all("text" in block for block in content):
        return "\n".join(block["text"] for block in content)
    return content


def _command(words: list[str]) -> str:
    return words[2] if len(words) == 3 and words[1] in ("-c", "-lc") else shlex.join(words)


def _patch(changes: dict[str, Json]) -> str:
    lines = ["*** Begin Patch"]
    for path, change in changes.items():
        lines.append(f"*** {change['type'].capitalize()} File: {path}")
        if change["type"] == "add":
            lines += [f"+{line}" for line in change["content"].splitlines()]
        lines += change.get("unified_diff", "").splitlines()
    return "\n".join([*lines, "*** End Patch"])
