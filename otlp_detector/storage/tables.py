"""The tables. Times are Unix nanoseconds, and ids are keyed digests. A change here needs a migration.

Some tables and columns are stored under another name than the code uses. A column's `key` is its name in the code.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    event,
    literal_column,
    text,
)

metadata = MetaData()
RowId = BigInteger().with_variant(Integer, "sqlite")


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def key(name: str, kind: Any = RowId) -> Column[Any]:
    """With `BigInteger`, SQLite stores rows in order of arrival, so that a batch writes few pages."""
    return Column(name, kind, primary_key=True, autoincrement=False)


def serial() -> Column[Any]:
    return Column("id", RowId, primary_key=True)


def partial_index(name: str, *columns: str, where: str) -> Index:
    def add_condition(index: Index, connection: Connection, **_: Any) -> None:
        """Only for the dialect in use, since naming one loads it."""
        index.dialect_options[connection.dialect.name]["where"] = text(where)

    index = Index(name, *columns)
    event.listen(index, "before_create", add_condition)
    return index


# The ledger's data key, encrypted with the detector's key.
secrets = Table("secrets", metadata, key("id"), required("locked", LargeBinary))

# A tenant's row is the lock under which its traces are routed.
tenants = Table("tenants", metadata, key("name", Text), required("arrived", BigInteger))

# Which session each trace belongs to, and what decided that. `follows` is the trace that it continues.
traces = Table(
    "traces",
    metadata,
    key("id", BigInteger),
    required("session", BigInteger, index=True),
    Column("wants", BigInteger, key="parent_key"),
    Column("follows", BigInteger),
    required("claim", LargeBinary, key="identity"),
    partial_index("ix_traces_wants", "parent_key", where="wants IS NOT NULL"),
    partial_index("ix_traces_follows", "follows", where="follows IS NOT NULL"),
)

# Link keys, by which a later trace may continue an earlier one.
link_keys = Table(
    "offers",
    metadata,
    key("link", BigInteger),
    key("trace", BigInteger),
    required("start", BigInteger),
    required("arrived", BigInteger, index=True),
    sqlite_with_rowid=False,
)

# Digests, encrypted, of a model call that came as one log record a message. `until` and `place` are its output's.
logged_calls = Table(
    "logged_calls",
    metadata,
    key("span", BigInteger),
    key("until", BigInteger),
    key("place", Integer),
    required("trace", BigInteger),
    Column("offer", BigInteger, key="link_key", index=True),
    required("arrived", BigInteger, index=True),
    required("messages", LargeBinary),
)

# Correlation events: forensic events that name no session find theirs by a shared digest or login.
correlation_events = Table(
    "marks",
    metadata,
    key("link", BigInteger),
    key("time", BigInteger),
    key("id", BigInteger),
    required("role", Integer),
    required("trace", BigInteger),
    required("owner", BigInteger),
    required("arrived", BigInteger, index=True),
    sqlite_with_rowid=False,
)

# Acknowledged events, encrypted, that wait for their session's worker.
inbox = Table(
    "inbox",
    metadata,
    serial(),
    required("session", BigInteger, index=True),
    required("trace", BigInteger),
    required("tenant", Text),
    required("arrived", BigInteger, index=True),
    required("size", Integer),
    required("letter", LargeBinary, key="message"),
    Column("series", BigInteger),
    partial_index("ix_inbox_series", "series", where="series IS NOT NULL"),
)

# The parts of long histories, encrypted, for the inbox's messages that name their series.
shared_parts = Table(
    "shared_parts",
    metadata,
    key("id"),
    required("series", BigInteger),
    required("session", BigInteger),
    required("tenant", Text),
    required("expires", BigInteger),
    required("parts", LargeBinary),
    Index("ix_shared_parts_expires", "expires", "tenant", "series"),  # Rows that a backlog holds back are not read.
)

# The ids of spans that were skipped, held for a short while in case their trace turns out to be an agent's.
held_spans = Table(
    "passed",
    metadata,
    serial(),
    required("tenant", Text),
    required("arrived", BigInteger, index=True),
    required("spans", LargeBinary),
)

sessions = Table(
    "sessions",
    metadata,
    key("id", BigInteger),
    required("tenant", Text),
    required("status", Text),
    required("wake", BigInteger, index=True),
    required("conversation", Text, index=True),
    required("agent", Text),
    required("goal", Text),
    required("started", BigInteger),
    required("ended", BigInteger, index=True),
    *(required(name, Text, server_default="") for name in ("service", "environment", "user_digest")),
    *(required(name, Text, server_default="") for name in ("tools", "destinations")),
    required("state", LargeBinary),
    partial_index("ix_sessions_open", "tenant", where="status = 'open'"),
)

# A session's events, encrypted, until it expires.
chunks = Table(
    "chunks", metadata, key("session", BigInteger), key("position", Integer), required("events", LargeBinary)
)

# A session's hash chain: the results of its steps, and its signed records.
entries = Table(
    "entries",
    metadata,
    key("session", BigInteger),
    key("position", Integer),
    required("kind", Text),
    required("body", LargeBinary),
    required("signature", Text),
    required("chain", LargeBinary),
)

NO_SESSION = 0
"""In `findings.session`, for a finding of a trend."""

# The findings that have not been retracted, each with its latest signed record. `time` is that of its cause.
findings = Table(
    "findings",
    metadata,
    key("id", Text),
    required("session", BigInteger, index=True),
    required("severity", Integer),
    required("time", BigInteger, index=True),
    *(required(name, Text) for name in ("rule", "trace", "span", "tool", "destination")),
    required("steps", Text),  # A JSON array of step ids: the cause, and then the evidence.
    required("record", LargeBinary),
    required("signature", Text),
    required("written", BigInteger),
    Column("incident", BigInteger),
    Index("ix_findings_incident", "incident", "severity", "session"),
)

# The sentences of instructions that each session read, and those that a hijacked one wrote for others to read.
fingerprints = Table(
    "fingerprints",
    metadata,
    key("fingerprint", BigInteger),
    key("planted_by", BigInteger),  # An incident, or 0 if the session read it.
    key("session", BigInteger),
    Index("ix_fingerprints_session", "session"),
    partial_index("ix_fingerprints_planted", "planted_by", where="planted_by > 0"),
    sqlite_with_rowid=False,
)
is_planted = fingerprints.c.planted_by > literal_column("0")  # A bound value would not match the partial index.

# Each incident as it was last counted, with the head of its chain. `due` is when to count it again.
incidents = Table(
    "incidents",
    metadata,
    key("id"),
    required("tenant", Text),
    required("state", Text),
    required("severity", Integer),
    required("first_seen", BigInteger),
    required("last_seen", BigInteger),
    required("due", BigInteger, index=True),
    required("reminder", BigInteger, index=True),  # When to send it to Alertmanager again.
    required("length", Integer),
    required("chain", LargeBinary),
    required("body", Text),  # JSON.
)

# Incidents that must be counted again. Workers only add rows here, so one busy incident does not make them wait.
incident_changes = Table("incident_changes", metadata, serial(), required("incident", BigInteger))

# An incident's hash chain of signed records.
incident_entries = Table(
    "incident_entries",
    metadata,
    key("incident", BigInteger),
    key("position", Integer),
    required("kind", Text),
    required("body", LargeBinary),
    required("signature", Text),
    required("chain", LargeBinary),
)

# Triage decisions, as signed documents. `number` grows, for replicas to catch up by.
decisions = Table(
    "decisions", metadata, key("number"), required("incident", BigInteger, index=True), required("sealed", LargeBinary)
)

# The newest revision of each signed document. `number` counts the changes, for replicas to catch up by.
documents = Table(
    "documents",
    metadata,
    key("tenant", Text),
    key("kind", Text),
    key("subject", Text),
    required("revision", BigInteger),
    required("number", BigInteger, index=True),
    required("needed_until", BigInteger),
    required("sealed", LargeBinary),
)

# Batches of signed records on their way to one exporter. One that was refused for good stays, with the reason.
outbox = Table(
    "outbox",
    metadata,
    serial(),
    required("exporter", Text),
    required("created", BigInteger),
    required("count", Integer),
    Column("refusal", Text),
    required("records", LargeBinary),
    partial_index("ix_outbox_waiting", "exporter", "id", where="refusal IS NULL"),
)

# How far each session's chain has been sampled for trends.
trend_cursors = Table(
    "trend_cursors", metadata, key("session"), required("position", Integer), required("calls", Integer)
)

# The events whose calls are in a sample, whichever session they belong to by now.
trend_counted = Table(
    "trend_counted",
    metadata,
    key("source"),
    required("session", BigInteger, index=True),
    required("series", BigInteger),
    required("taken", BigInteger),
)

# Sessions that wait to be sampled. `due` is null once one has been seen and held back.
trend_queue = Table(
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

# One tenant's agent under one revision of a goal: the head of its chain, and the samples that wait for a window.
trend_series = Table(
    "trend_series",
    metadata,
    key("id"),
    required("position", Integer),
    required("chain", LargeBinary),
    required("wake", BigInteger, index=True),
    required("waiting", LargeBinary),
    *(required(name, Text, server_default="") for name in ("tenant", "revision")),
)

# A series' chain of signed checkpoints: windows, resets and notices, each with the records that report it.
trend_checkpoints = Table(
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
trend_baselines = Table("trend_terms", metadata, key("digest", Text), required("body", LargeBinary))

SESSION_COLUMNS = (
    *(table.c.session for table in (entries, findings, fingerprints, traces, trend_cursors, trend_counted)),
    sessions.c.id,
)
"""Retention deletes a session's rows by these columns."""
