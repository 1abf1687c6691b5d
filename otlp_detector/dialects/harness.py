"""Text that an agent's harness puts in the user's role: rules files, reminders and the environment."""

import re

from otlp_detector.model.events import CONTEXT, Part

_TAGS = (
    *("system-reminder", "bash-stdout", "bash-stderr", "local-command-stdout"),  # Claude Code.
    *("environment_context", "user_instructions", "turn_aborted"),  # Codex.
    "session_context",  # Gemini CLI.
    "current_datetime",  # Copilot.
)
_OPENINGS = {"# AGENTS.md instructions for": "AGENTS.md", "[Request interrupted by user": "interruption"}
"""How a text starts that is all the harness's, and its tag."""

# Up to the last closing tag, so that a file cannot close the tag early and go on as the user.
_TAGGED = re.compile(rf"<({'|'.join(_TAGS)})>(?:(.*)</\1>|(.*))", re.DOTALL)


def split_harness_text(text: str) -> tuple[str, list[Part]]:
    """The user's own words, and the rest."""
    for opening, tag in _OPENINGS.items():
        if text.startswith(opening):
            return "", [Part(CONTEXT, text, tag)]
    tagged = [Part(CONTEXT, (found[2] or found[3] or "").strip(), found[1]) for found in _TAGGED.finditer(text)]
    return _TAGGED.sub("", text).strip() if tagged else text, [part for part in tagged if part.text]
