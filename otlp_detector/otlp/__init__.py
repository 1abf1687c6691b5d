"""Encoded OTLP in, from a request or a file; decoded requests out."""
