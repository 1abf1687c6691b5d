"""A configuration in; the running processes and threads of `serve` out, from start-up to drain."""
