"""A session's events in; what the rules say of it out."""
