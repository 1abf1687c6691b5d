CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.chunks (
    session bigint NOT NULL,
    "position" integer NOT NULL,
    events bytea NOT NULL
);
CREATE TABLE public.documents (
    tenant text NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    revision bigint NOT NULL,
    number bigint NOT NULL,
    needed_until bigint NOT NULL,
    sealed bytea NOT NULL
);
CREATE TABLE public.entries (
    session bigint NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    body bytea NOT NULL,
    signature text NOT NULL,
    chain bytea NOT NULL
);
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    session bigint NOT NULL,
    trace bigint NOT NULL,
    tenant text NOT NULL,
    arrived bigint NOT NULL,
    size integer NOT NULL,
    letter bytea NOT NULL
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.logged_calls (
    span bigint NOT NULL,
    until bigint NOT NULL,
    place integer NOT NULL,
    trace bigint NOT NULL,
    offer bigint,
    arrived bigint NOT NULL,
    messages bytea NOT NULL
);
CREATE TABLE public.marks (
    link bigint NOT NULL,
    "time" bigint NOT NULL,
    id bigint NOT NULL,
    role integer NOT NULL,
    trace bigint NOT NULL,
    owner bigint NOT NULL,
    arrived bigint NOT NULL
);
CREATE TABLE public.offers (
    link bigint NOT NULL,
    trace bigint NOT NULL,
    start bigint NOT NULL,
    arrived bigint NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    exporter text NOT NULL,
    created bigint NOT NULL,
    count integer NOT NULL,
    refusal text,
    records bytea NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.passed (
    id bigint NOT NULL,
    tenant text NOT NULL,
    arrived bigint NOT NULL,
    spans bytea NOT NULL
);
CREATE SEQUENCE public.passed_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.passed_id_seq OWNED BY public.passed.id;
CREATE TABLE public.secrets (
    id bigint NOT NULL,
    locked bytea NOT NULL
);
CREATE TABLE public.sessions (
    id bigint NOT NULL,
    tenant text NOT NULL,
    status text NOT NULL,
    wake bigint NOT NULL,
    conversation text NOT NULL,
    agent text NOT NULL,
    goal text NOT NULL,
    started bigint NOT NULL,
    ended bigint NOT NULL,
    state bytea NOT NULL
);
CREATE TABLE public.tenants (
    name text NOT NULL,
    arrived bigint NOT NULL
);
CREATE TABLE public.traces (
    id bigint NOT NULL,
    session bigint NOT NULL,
    wants bigint,
    follows bigint,
    claim bytea NOT NULL
);
CREATE TABLE public.trend_checkpoints (
    series bigint NOT NULL,
    "position" integer NOT NULL,
    written bigint NOT NULL,
    findings integer NOT NULL,
    body bytea NOT NULL,
    signature text NOT NULL
);
CREATE TABLE public.trend_counted (
    source bigint NOT NULL,
    session bigint NOT NULL,
    series bigint NOT NULL,
    taken bigint NOT NULL
);
CREATE TABLE public.trend_cursors (
    session bigint NOT NULL,
    "position" integer NOT NULL,
    calls integer NOT NULL
);
CREATE TABLE public.trend_queue (
    id bigint NOT NULL,
    series bigint NOT NULL,
    key bytea NOT NULL,
    session bigint NOT NULL,
    started bigint NOT NULL,
    queued bigint NOT NULL,
    due bigint
);
CREATE SEQUENCE public.trend_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.trend_queue_id_seq OWNED BY public.trend_queue.id;
CREATE TABLE public.trend_series (
    id bigint NOT NULL,
    "position" integer NOT NULL,
    chain bytea NOT NULL,
    wake bigint NOT NULL,
    waiting bytea NOT NULL
);
CREATE TABLE public.trend_terms (
    digest text NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.passed ALTER COLUMN id SET DEFAULT nextval('public.passed_id_seq'::regclass);
ALTER TABLE ONLY public.trend_queue ALTER COLUMN id SET DEFAULT nextval('public.trend_queue_id_seq'::regclass);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (session, "position");
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant, kind, subject);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (session, "position");
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.logged_calls
    ADD CONSTRAINT logged_calls_pkey PRIMARY KEY (span, until, place);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (link, "time", id);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (link, trace);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.passed
    ADD CONSTRAINT passed_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trend_checkpoints
    ADD CONSTRAINT trend_checkpoints_pkey PRIMARY KEY (series, "position");
ALTER TABLE ONLY public.trend_counted
    ADD CONSTRAINT trend_counted_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.trend_cursors
    ADD CONSTRAINT trend_cursors_pkey PRIMARY KEY (session);
ALTER TABLE ONLY public.trend_queue
    ADD CONSTRAINT trend_queue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trend_series
    ADD CONSTRAINT trend_series_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trend_terms
    ADD CONSTRAINT trend_terms_pkey PRIMARY KEY (digest);
CREATE INDEX ix_documents_number ON public.documents USING btree (number);
CREATE INDEX ix_entries_findings ON public.entries USING btree (session) WHERE (kind = 'aidefend.finding'::text);
CREATE INDEX ix_inbox_arrived ON public.inbox USING btree (arrived);
CREATE INDEX ix_inbox_session ON public.inbox USING btree (session);
CREATE INDEX ix_logged_calls_arrived ON public.logged_calls USING btree (arrived);
CREATE INDEX ix_logged_calls_offer ON public.logged_calls USING btree (offer);
CREATE INDEX ix_marks_arrived ON public.marks USING btree (arrived);
CREATE INDEX ix_offers_arrived ON public.offers USING btree (arrived);
CREATE INDEX ix_outbox_waiting ON public.outbox USING btree (exporter, id) WHERE (refusal IS NULL);
CREATE INDEX ix_passed_arrived ON public.passed USING btree (arrived);
CREATE INDEX ix_sessions_conversation ON public.sessions USING btree (conversation);
CREATE INDEX ix_sessions_ended ON public.sessions USING btree (ended);
CREATE INDEX ix_sessions_open ON public.sessions USING btree (tenant) WHERE (status = 'open'::text);
CREATE INDEX ix_sessions_wake ON public.sessions USING btree (wake);
CREATE INDEX ix_traces_follows ON public.traces USING btree (follows) WHERE (follows IS NOT NULL);
CREATE INDEX ix_traces_session ON public.traces USING btree (session);
CREATE INDEX ix_traces_wants ON public.traces USING btree (wants) WHERE (wants IS NOT NULL);
CREATE INDEX ix_trend_checkpoints_findings ON public.trend_checkpoints USING btree (written) WHERE (findings > 0);
CREATE INDEX ix_trend_counted_session ON public.trend_counted USING btree (session);
CREATE INDEX ix_trend_queue_due ON public.trend_queue USING btree (due);
CREATE INDEX ix_trend_queue_series ON public.trend_queue USING btree (series, started);
CREATE INDEX ix_trend_series_wake ON public.trend_series USING btree (wake);
