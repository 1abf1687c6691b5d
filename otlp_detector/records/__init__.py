"""Verdicts in, signed OTLP log records out, and back again for verification."""
