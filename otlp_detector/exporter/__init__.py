"""Serialized OTLP requests in; delivery to the configured Collectors, or an error that says whether to retry, out."""
