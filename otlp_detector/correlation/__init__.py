"""Events in; each trace's events out, in the inbox of the session that it belongs to."""
