"""OTLP requests in; signed records out. Start at `stages.py`, which shows a span's whole way."""
