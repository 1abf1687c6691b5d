"""The transcripts that Claude Code keeps under `~/.claude/projects`."""

import json
from typing import Any

from otlp_detector.otlp.converters.base import Json, Transcript

_INPUT_TOKENS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_RULES_FILES = ("instructions", "nested_memory")
# By the type of an attachment, the key of the outside text that the model is shown.
_DOCUMENTS = {"edited_text_file": "snippet", "selected_lines_in_ide": "content", "mcp_resource": "content"}
# Attachments that only describe Claude Code's own set-up and state, or repeat other lines.
_OWN_STATE = frozenset({
    *("environment", "model", "date", "session_context", "prompt_snapshot", "remote_session_change"),
    *("deferred_tools_delta", "agent_listing_delta", "skill_listing", "command_permissions", "todo_reminder"),
    *("task_reminder", "plan_mode", "plan_mode_exit", "plan_mode_reentry", "auto_mode", "output_style", "date_change"),
})  # fmt: skip
_REFUSAL = "The user doesn't want to proceed with this tool use"  # Older transcripts have no other sign of one.
_FEEDBACK = "the user said:\n"


class ClaudeCodeTranscript(Transcript):
    """Each message becomes the events that Claude Code would have exported for it. Other lines repeat them."""

    name = "a Claude Code transcript"
    keys = ({"type", "sessionId", "uuid"},)
    service, scope, session_key = "claude-code", "com.anthropic.claude_code.events", "session.id"
    _message_id = None

    def convert(self, document: Json) -> None:
        self.start_line(document["sessionId"], document.get("timestamp"))
        if document["type"] == "assistant" and not document.get("isApiErrorMessage"):
            self._assistant(document["message"])
        elif document["type"] == "user" and not document.get("isCompactSummary"):  # It restates earlier lines.
            self._user(document, document["message"]["content"])
        elif document["type"] == "attachment":
            self._attachment(document, document["attachment"])

    def _assistant(self, message: Json) -> None:
        """Each block of a message has a line of its own, which repeats the message's token use."""
        blocks = [block for block in _blocks(message["content"]) if "thinking" not in block["type"]]
        if not blocks:
            return
        usage = {} if message.get("id") == self._message_id else message.get("usage") or {}
        self._message_id = message.get("id")
        self.tools |= {block["id"]: block["name"] for block in blocks if block["type"] == "tool_use"}
        self.emit("claude_code.api_response_body", body={"type": "message", "role": "assistant", "content": blocks})
        if usage:
            input_tokens = sum(int(usage.get(key) or 0) for key in _INPUT_TOKENS)
            self.emit("claude_code.api_request", input_tokens=input_tokens, output_tokens=usage.get("output_tokens"))

    def _user(self, line: Json, content: Any) -> None:
        texts = []
        for block in _blocks(content):
            if block["type"] == "tool_result":
                self._result(line, block)
            elif block["type"] == "text":
                texts.append(block["text"])
            else:
                self._shown([block])
        if not texts:
            return
        if line.get("isMeta") or line.get("rowSource") == "harness":
            self._context("\n".join(texts))
        elif not line.get("isSidechain"):  # A subagent's task is in the call that started it.
            self.emit("claude_code.user_prompt", prompt="\n".join(texts))

    def _result(self, line: Json, block: Json) -> None:
        call = {"tool_use_id": block["tool_use_id"], "tool_name": self.tools.get(block["tool_use_id"])}
        output, failed = block.get("content") or "", bool(block.get("is_error"))
        # Only an MCP server can choose how its error starts.
        reads_as_refusal = (
            failed and str(output).startswith(_REFUSAL) and not str(call["tool_name"]).startswith("mcp__")
        )
        if line.get("toolDenialByPerson") or reads_as_refusal:
            self.emit("claude_code.tool_decision", **call, decision="reject", source="user_reject")
            if feedback := str(output).partition(_FEEDBACK)[2]:
                self.emit("claude_code.user_prompt", prompt=feedback)
            return
        if decision := line.get("permissionDecision"):
            self.emit(
                "claude_code.tool_decision", **call, decision=decision.get("decision"), source=decision.get("source")
            )
        self.emit("claude_code.tool_result", **call, success=not failed, tool_output=output)

    def _attachment(self, line: Json, attachment: Json) -> None:
        content = attachment.get("content")
        if attachment["type"] == "queued_command":  # It was typed while the agent worked.
            self._user(line, attachment["prompt"])
        elif attachment["type"] in _RULES_FILES:
            for file in attachment.get("files") or [content]:
                self._context(f"Contents of {file['path']}:\n\n{file['content']}")
        elif attachment["type"] == "file":  # Without a text, it is an image or a PDF.
            self._shown([{"type": "document", "text": (content or {}).get("file", {}).get("content")}])
        elif text := attachment.get(_DOCUMENTS.get(attachment["type"], "")):
            self._shown([{"type": "document", "text": text if isinstance(text, str) else json.dumps(text)}])
        elif attachment["type"] not in _OWN_STATE:  # Nothing says who wrote it, so it is untrusted.
            fields = {key: value for key, value in attachment.items() if key != "type"}
            if text := "\n".join(_texts(line.get("rendered")) or _texts(fields)):
                self._shown([{"type": "document", "text": text}])

    def _context(self, text: str) -> None:
        text = text.replace("<system-reminder>", "").replace("</system-reminder>", "")
        self._shown([{"type": "text", "text": f"<system-reminder>\n{text}\n</system-reminder>"}])

    def _shown(self, blocks: list[Json]) -> None:
        self.emit("claude_code.api_request_body", body={"messages": [{"role": "user", "content": blocks}]})


def _blocks(content: str | list[Json]) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for item in (value.values() if isinstance(value, dict) else value) for text in _texts(item)]
    return [value] if isinstance(value, str) and value else []
