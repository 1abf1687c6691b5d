"""Configuration and signed documents in; the goal and suppressions that apply to a session out."""
