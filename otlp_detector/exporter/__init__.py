"""Serialized OTLP requests in; delivery to the configured Collectors, or a verdict on whether to try again, out."""
