"""Text that an agent's harness puts in the user's role: rules files, reminders, the environment and others' output."""

import re

from otlp_detector.model.events import CONTEXT, DOCUMENT, Part

_CONTEXT_TAGS = (
    *("system-reminder", "local-command-caveat", "ide_opened_file", "user-prompt-submit-hook"),  # Claude Code.
    *("environment_context", "user_instructions", "turn_aborted", "skill", "recommended_plugins"),  # Codex.
    *("session_context", "hook_context", "state_snapshot"),  # Gemini CLI.
    "current_datetime",  # Copilot.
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
}
"""How a text starts that is all the harness's, and its tag."""

# Up to the last closing tag, so that a file cannot close the tag early and go on as the user.
_TAGGED = re.compile(
    rf"<({'|'.join(_CONTEXT_TAGS + _DOCUMENT_TAGS)})(?: [^<>]{{0,200}})?>(?:(.*)</\1>|(.*))", re.DOTALL
)


def split_harness_text(text: str) -> tuple[str, list[Part]]:
    """The user's own words, and the rest."""
    for opening, tag in _OPENINGS.items():
        if text.startswith(opening):
            return "", [Part(CONTEXT, text, tag)]
    parts = [
        Part(DOCUMENT if found[1] in _DOCUMENT_TAGS else CONTEXT, (found[2] or found[3] or "").strip(), found[1])
        for found in _TAGGED.finditer(text)
    ]
    return _TAGGED.sub("", text).strip() if parts else text, [part for part in parts if part.text]
