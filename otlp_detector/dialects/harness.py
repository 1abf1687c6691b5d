"""Text that an agent's harness puts in the user's role: rules files, reminders, the environment and others' output."""

import re

from otlp_detector.model.events import CONTEXT, DOCUMENT, Part

_CONTEXT_TAGS = (
    *("system-reminder", "local-command-caveat", "ide_opened_file", "user-prompt-submit-hook"),  # Claude Code.
    *("environment_context", "user_instructions", "turn_aborted", "skill", "recommended_plugins"),  # Codex.
    *("session_context", "hook_context", "state_snapshot"),  # Gemini CLI.
    *("current_datetime", "environment_info", "workspace_info", "conversation-summary"),  # Copilot.
)
_DOCUMENT_TAGS = (
    *("bash-stdout", "bash-stderr", "local-command-stdout", "local-command-stderr", "ide_selection"),  # Claude Code.
    *("task-notification", "teammate-message"),
    *("user_shell_command", "subagent_notification"),  # Codex.
)
"""What a command printed, a file holds or another agent reported. It is no more meant to be obeyed than a result."""
_OPENINGS = {
    "# AGENTS.md instructions": "AGENTS.md",
    "Base directory for this skill:": "skill",
    "[Request interrupted by user": "interruption",
    "<command-name>": "local command",
    "This session is being continued from a previous conversation": "summary",
    "Here is the user's editor context as a JSON object": "editor",
    "This is the Gemini CLI. We are setting up the context": "session_context",
    "Okay, just setting up the context for our chat.": "session_context",
    "Analyze *only* the content and structure of your immediately preceding response": "next speaker",
}
"""How a text starts that is all the harness's, and its tag."""
_OPENING = re.compile("|".join(map(re.escape, _OPENINGS)))

# An editor puts open files and the selection first, and then labels the user's words. The last label is its own.
_CODEX_IN_EDITOR = re.compile(
    r"(# (?:Context from my IDE setup|Files mentioned by the user):.*)^## My request(?: for Codex)?:(.*)",
    re.DOTALL | re.MULTILINE,
)
_COPILOT_OPENING, _COPILOT_CLOSING = "<userRequest>", "</userRequest>"

# Up to the last closing tag, so that a file cannot close the tag early and go on as the user.
_TAGGED = re.compile(
    rf"<({'|'.join(_CONTEXT_TAGS + _DOCUMENT_TAGS)})(?: [^<>]{{0,200}})?>(?:(.*)</\1>|(.*))", re.DOTALL
)


def split_harness_text(text: str) -> tuple[str, list[Part]]:
    """The user's own words, and the rest."""
    if opening := _OPENING.match(text):
        return "", [Part(CONTEXT, text, _OPENINGS[opening[0]])]
    if found := _CODEX_IN_EDITOR.match(text.lstrip()):
        return found[2].strip(), [Part(DOCUMENT, found[1].strip(), "editor")]
    if "<" not in text:
        return text, []
    if text.startswith("<") and _COPILOT_OPENING in text:
        return _split_copilot_prompt(text)
    parts = [
        Part(DOCUMENT if found[1] in _DOCUMENT_TAGS else CONTEXT, (found[2] or found[3] or "").strip(), found[1])
        for found in _TAGGED.finditer(text)
    ]
    return _TAGGED.sub("", text).strip() if parts else text, [part for part in parts if part.text]


def _split_copilot_prompt(text: str) -> tuple[str, list[Part]]:
    before, _, rest = text.rpartition(_COPILOT_OPENING)
    request, _, after = rest.partition(_COPILOT_CLOSING)
    attached, _, context = before.rpartition("</attachments>")
    parts = (Part(DOCUMENT, attached.strip(), "attachments"), Part(CONTEXT, (context + after).strip(), "editor"))
    return request.strip(), [part for part in parts if part.text]
