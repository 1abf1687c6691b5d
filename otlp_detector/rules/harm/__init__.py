"""A session's steps go in. Out come the facts that the built-in rules on harm without an attacker read."""
