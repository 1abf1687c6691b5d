"""Indexes that only the investigation commands use."""

from sqlalchemy import Index

from otlp_detector.ledger.tables import entries, partial_index, sessions

Index("ix_sessions_ended", sessions.c.ended)
entries.append_constraint(partial_index("ix_entries_findings", "session", where="kind = 'aidefend.finding'"))
