-- Format 0005. Names in braces are the types that differ between SQLite and PostgreSQL.

CREATE TABLE secrets (id {id} NOT NULL PRIMARY KEY, locked {bytes} NOT NULL);
CREATE TABLE tenants (name TEXT NOT NULL PRIMARY KEY, arrived BIGINT NOT NULL);
CREATE TABLE traces (id {id} NOT NULL PRIMARY KEY, session BIGINT NOT NULL, wants BIGINT, follows BIGINT,
    claim {bytes} NOT NULL);
CREATE TABLE offers (link BIGINT NOT NULL, trace BIGINT NOT NULL, start BIGINT NOT NULL, arrived BIGINT NOT NULL,
    PRIMARY KEY (link, trace)) {clustered};
CREATE TABLE logged_calls (span BIGINT NOT NULL, until BIGINT NOT NULL, place INTEGER NOT NULL, trace BIGINT NOT NULL,
    offer BIGINT, arrived BIGINT NOT NULL, messages {bytes} NOT NULL, PRIMARY KEY (span, until, place));
CREATE TABLE marks (link BIGINT NOT NULL, time BIGINT NOT NULL, id BIGINT NOT NULL, role INTEGER NOT NULL,
    trace BIGINT NOT NULL, owner BIGINT NOT NULL, arrived BIGINT NOT NULL, PRIMARY KEY (link, time, id)) {clustered};
CREATE TABLE inbox (id {serial} NOT NULL PRIMARY KEY, session BIGINT NOT NULL, trace BIGINT NOT NULL,
    tenant TEXT NOT NULL, arrived BIGINT NOT NULL, size INTEGER NOT NULL, letter {bytes} NOT NULL);
CREATE TABLE passed (id {serial} NOT NULL PRIMARY KEY, tenant TEXT NOT NULL, arrived BIGINT NOT NULL,
    spans {bytes} NOT NULL);
CREATE TABLE sessions (id {id} NOT NULL PRIMARY KEY, tenant TEXT NOT NULL, status TEXT NOT NULL, wake BIGINT NOT NULL,
    conversation TEXT NOT NULL, agent TEXT NOT NULL, goal TEXT NOT NULL, started BIGINT NOT NULL,
    ended BIGINT NOT NULL, state {bytes} NOT NULL);
CREATE TABLE chunks (session BIGINT NOT NULL, position INTEGER NOT NULL, events {bytes} NOT NULL,
    PRIMARY KEY (session, position));
CREATE TABLE entries (session BIGINT NOT NULL, position INTEGER NOT NULL, kind TEXT NOT NULL, body {bytes} NOT NULL,
    signature TEXT NOT NULL, chain {bytes} NOT NULL, PRIMARY KEY (session, position));
CREATE TABLE documents (tenant TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, revision BIGINT NOT NULL,
    number BIGINT NOT NULL, needed_until BIGINT NOT NULL, sealed {bytes} NOT NULL, PRIMARY KEY (tenant, kind, subject));
CREATE TABLE outbox (id {serial} NOT NULL PRIMARY KEY, exporter TEXT NOT NULL, created BIGINT NOT NULL,
    count INTEGER NOT NULL, refusal TEXT, records {bytes} NOT NULL);
CREATE TABLE trend_cursors (session {id} NOT NULL PRIMARY KEY, position INTEGER NOT NULL, calls INTEGER NOT NULL);
CREATE TABLE trend_counted (source {id} NOT NULL PRIMARY KEY, session BIGINT NOT NULL, series BIGINT NOT NULL,
    taken BIGINT NOT NULL);
CREATE TABLE trend_queue (id {serial} NOT NULL PRIMARY KEY, series BIGINT NOT NULL, key {bytes} NOT NULL,
    session BIGINT NOT NULL, started BIGINT NOT NULL, queued BIGINT NOT NULL, due BIGINT);
CREATE TABLE trend_series (id {id} NOT NULL PRIMARY KEY, position INTEGER NOT NULL, chain {bytes} NOT NULL,
    wake BIGINT NOT NULL, waiting {bytes} NOT NULL);
CREATE TABLE trend_checkpoints (series BIGINT NOT NULL, position INTEGER NOT NULL, written BIGINT NOT NULL,
    findings INTEGER NOT NULL, body {bytes} NOT NULL, signature TEXT NOT NULL, PRIMARY KEY (series, position));
CREATE TABLE trend_terms (digest TEXT NOT NULL PRIMARY KEY, body {bytes} NOT NULL);

CREATE INDEX ix_traces_wants ON traces (wants) WHERE wants IS NOT NULL;
CREATE INDEX ix_traces_follows ON traces (follows) WHERE follows IS NOT NULL;
CREATE INDEX ix_sessions_open ON sessions (tenant) WHERE status = 'open';
CREATE INDEX ix_entries_findings ON entries (session) WHERE kind = 'aidefend.finding';
CREATE INDEX ix_outbox_waiting ON outbox (exporter, id) WHERE refusal IS NULL;
CREATE INDEX ix_trend_queue_series ON trend_queue (series, started);
CREATE INDEX ix_trend_checkpoints_findings ON trend_checkpoints (written) WHERE findings > 0;
CREATE INDEX ix_traces_session ON traces (session);
CREATE INDEX ix_offers_arrived ON offers (arrived);
CREATE INDEX ix_logged_calls_arrived ON logged_calls (arrived);
CREATE INDEX ix_logged_calls_offer ON logged_calls (offer);
CREATE INDEX ix_marks_arrived ON marks (arrived);
CREATE INDEX ix_inbox_arrived ON inbox (arrived);
CREATE INDEX ix_inbox_session ON inbox (session);
CREATE INDEX ix_passed_arrived ON passed (arrived);
CREATE INDEX ix_sessions_wake ON sessions (wake);
CREATE INDEX ix_sessions_conversation ON sessions (conversation);
CREATE INDEX ix_sessions_ended ON sessions (ended);
CREATE INDEX ix_documents_number ON documents (number);
CREATE INDEX ix_trend_counted_session ON trend_counted (session);
CREATE INDEX ix_trend_queue_due ON trend_queue (due);
CREATE INDEX ix_trend_series_wake ON trend_series (wake)
