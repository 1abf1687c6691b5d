"""Steps in; out, what several rules need to know of a session, worked out once."""
