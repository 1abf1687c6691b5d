"""The tables of long-run trends. A series is one tenant's agent under one revision of a goal."""

from sqlalchemy import BigInteger, Column, Index, Integer, LargeBinary, Table, Text

from otlp_detector.storage.tables import key, metadata, partial_index, required, serial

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

# Sessions that wait to be sampled. `due` is null once one has been seen and held back.
queue = Table(
    "trend_queue",
    metadata,
    serial(),
    required("series", BigInteger),
    required("key", LargeBinary),
    required("session", BigInteger),
    required("started", BigInteger),
    required("queued", BigInteger),
    Column("due", BigInteger, index=True),
    Index("ix_trend_queue_series", "series", "started"),
)

# The length and head of each series' chain, and the samples that wait for their window to fill.
series = Table(
    "trend_series",
    metadata,
    key("id"),
    required("position", Integer),
    required("chain", LargeBinary),
    required("wake", BigInteger, index=True),
    required("waiting", LargeBinary),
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
