"""Spans and log records in, events out. Nothing else knows a convention's attribute names."""
