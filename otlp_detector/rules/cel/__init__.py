"""A rule written in CEL in; a `Rule` like any other out."""
