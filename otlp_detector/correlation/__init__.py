"""Events in; out, the session that each trace belongs to."""
