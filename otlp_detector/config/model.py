"""The top level of the configuration, and the detector's own section."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, SecretStr, model_validator

from otlp_detector.config.base import Duration, Section, duration
from otlp_detector.config.policy import Policy
from otlp_detector.config.transport import Exporters, Extensions, Receivers, Service
from otlp_detector.trust.documents import Kind


class Storage(Section):
    """The ledger."""

    url: SecretStr | None = None
    """`postgresql://...` or `sqlite:///...`. The default is `ledger.db` in the state folder."""


class Keys(Section):
    """The detector's own key."""

    key_file: Path | None = None
    """The Ed25519 private key (PEM) that signs records and unlocks stored text. The default is made at first use."""
    previous_key_files: list[Path] = []
    """Keys used before a rotation."""


class TrustedKey(Section):
    """A key that may sign documents."""

    file: Path
    """A public key in PEM form, from `otlp-detector keygen` or `cosign generate-key-pair`."""
    tenants: list[str] | None = None
    """The tenants that it may sign for. The default is all, which a policy needs."""
    kinds: list[Kind] | None = None
    """The kinds of document that it may sign. The default is all."""


class Trust(Section):
    """Signed documents."""

    keys: list[Annotated[TrustedKey, BeforeValidator(lambda key: {"file": key} if isinstance(key, str) else key)]] = []
    """With a key here, the policy must be a signed document. A bare path stands for `file`."""
    documents: list[Path] = []
    """Signed files, and folders of them."""
    reload_interval: Duration = duration("5s")
    """How often those files are checked for changes."""

    @model_validator(mode="after")
    def _documents_need_keys(self) -> Self:
        if self.documents and not self.keys:
            raise ValueError("documents are listed but no key is trusted; add their signers' public keys to `keys`")
        return self


class Model(Section):
    """The embedding model."""

    manifest: Path | None = None
    """A manifest that pins another embedding model."""
    folder: Path | None = None
    """Read the model's files from here, and never from the network."""


class Sessions(Section):
    """Session identity and lifetime. Times are by arrival."""

    reorder_window: Duration = duration("2s")
    """How long a span waits for others that belong before it."""
    idle_timeout: Duration = duration("5m")
    """A session that receives nothing for this long is summarised."""
    ttl: Duration = duration("24h")
    """A session expires this long after its first span, and its stored text is destroyed."""
    retention: Duration = duration("2160h")
    """How long records and results are kept after a session's last span."""
    join_services: bool = False
    """Let one conversation id mean one session across services."""


class Attributes(Section):
    """Your own attribute names."""

    session: list[str] = []
    """Attributes that hold the conversation id. They are tried before the usual ones."""
    user: list[str] = []
    """Attributes that hold the user's id. They are tried before the usual ones."""
    tenant: list[str] = []
    """Attributes that hold the tenant. They count only from callers that are trusted to set it."""


class Records(Section):
    """What records say besides the verdict."""

    attributes: list[str] = []
    """Span or resource attributes to copy into records, as `aidefend.attributes.NAME`. They are exported in clear."""
    user_in_clear: bool = False
    """Export the user's id as `aidefend.user.id`, and not only its keyed digest."""
    trace_url: Annotated[str, Field(pattern=r"^https?://\S*\{trace_id\}\S*$")] | None = None
    """A link to a trace in your back end, with `{trace_id}` in it. It may also have `{span_id}` and `{tenant}`."""


class Limits(Section):
    """Bounds on input."""

    value_bytes: PositiveInt = 4 * 2**20
    """The longest text that is analysed. A longer one is cut, and reported as coverage."""
    session_events: PositiveInt = 100_000
    """Past this many events, a session is reported as over-full and its past is dropped; checks go on."""
    open_sessions: PositiveInt = 1_000_000
    """Per tenant. Past it, the tenant's requests are refused for retry."""
    trend_agents: PositiveInt = 200
    """Per tenant and goal: agents with a trend of their own. Any more share one, which is reported as coverage."""
    backlog_bytes: PositiveInt = 256 * 2**20
    """Per tenant: events accepted but not yet evaluated. Past it, the tenant's requests are refused for retry."""
    cache_bytes: PositiveInt = 256 * 2**20
    """Shared among the workers: open sessions held in memory. The others are read from the ledger when a span comes.
    Left out, it is at most a tenth of the container's memory limit."""
    items_per_second: PositiveInt = 1_000_000
    """Per tenant and replica: spans and log records. Past it, requests are refused for retry."""


class AgentDrift(Policy):
    """The detector."""

    storage: Storage = Storage()
    keys: Keys = Keys()
    trust: Trust = Trust()
    model: Model = Model()
    sessions: Sessions = Sessions()
    attributes: Attributes = Attributes()
    records: Records = Records()
    limits: Limits = Limits()
    results: Literal["findings", "all"] = "findings"
    """`all` also exports a signed result for every step."""
    rule_files: list[Path] = []
    """YAML files, or folders of them, whose rules are added to `custom_rules`."""

    workers: PositiveInt | None = None
    """Processes that evaluate sessions. By default as many as the cores and the memory limit allow, at most 2."""


class Processors(Section):
    """How telemetry is checked."""

    agent_drift: AgentDrift = AgentDrift()


class Config(Section):
    """The whole configuration. Every key is optional."""

    receivers: Receivers = Receivers()
    processors: Processors = Processors()
    exporters: Exporters = Exporters()
    extensions: Extensions = Extensions()
    service: Service = Service()
