"""The tables of long-run trends. A series is one tenant's agent under one revision of a goal."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, Table, Text

from otlp_detector.ledger.tables import key, metadata, partial_index, required

# How far each session's chain has been sampled.
cursors = Table("trend_cursors", metadata, key("session"), required("position", Integer), required("calls", Integer))

# The events whose calls are in a sample, whichever session they belong to by now.
counted = Table(
    "trend_counted",
    metadata,
    key("source"),
    required("session", BigInteger, index=True),
    required("series", BigInteger),
    required("taken", BigInteger),
)

# Samples that wait for their window. `due` is null once one has been seen and left for the next window.
samples = Table(
    "trend_samples",
    metadata,
    key("id"),
    required("series", BigInteger, index=True),
    required("time", BigInteger),
    Column("due", BigInteger, index=True),
    required("sample", LargeBinary),
)

# The length and head of each series' chain.
series = Table(
    "trend_series",
    metadata,
    key("id"),
    required("position", Integer),
    required("chain", LargeBinary),
    required("wake", BigInteger, index=True),
)

# A series' chain of signed checkpoints: windows, resets and notices, each with the records that report it.
checkpoints = Table(
    "trend_checkpoints",
    metadata,
    key("series", BigInteger),
    key("position", Integer),
    required("written", BigInteger),
    required("findings", Integer),
    required("body", LargeBinary),
    required("signature", Text),
    partial_index("ix_trend_checkpoints_findings", "written", where="findings > 0"),
)

# Every baseline that a window was compared with, by its SHA-256.
terms = Table("trend_terms", metadata, key("digest", Text), required("body", LargeBinary))
