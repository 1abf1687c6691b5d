"""OTLP spans and log records in, events out. No other package knows the attribute names of a convention."""
