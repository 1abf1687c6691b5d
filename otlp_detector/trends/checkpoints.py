"""The entries of a series' chain. Each is signed, and holds all the state that the next one starts from."""

from collections.abc import Iterable

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct, field

from otlp_detector.model.findings import Gap
from otlp_detector.model.record import Signed
from otlp_detector.trends.samples import Key, Sample
from otlp_detector.trust import signing
from otlp_detector.trust.chain import Entry, next_entry

_KIND = "application/vnd.aidefend.trend+msgpack"


class SeriesState(Struct, frozen=True):
    """All that a series carries from one window to the next."""

    windows: int = 0
    cusum: float = 0.0
    deviating: bool = False
    drifting: bool = False
    high_water: int = 0  # The event time up to which windows are final.
    reset: int = 0  # The revision of the last reset that was applied.


class Outcome(Struct):
    """The scores of one window."""

    dispositions: list[str]  # For each sample: `on_time`, `late` or `ahead`.
    adherence: float | None = None
    distances: dict[str, float] = field(default_factory=dict)
    p_values: dict[str, float] = field(default_factory=dict)  # Corrected. Only where they decide an alert.
    drifted: list[str] = field(default_factory=list)
    crossed: list[str] = field(default_factory=list)  # The rules that fire.
    gaps: list[Gap] = field(default_factory=list)


class Window(Struct, tag=True):
    """A full window, and how it compared with the baseline."""

    baseline: str = field(name="terms")  # Its digest.
    model: str
    samples: list[Sample]
    outcome: Outcome


class Reset(Struct, tag=True):
    """A signed reset was applied."""

    revision: int
    reason: str


class Notice(Struct, tag=True):
    """Changes no score. Its samples, if any, are in no window."""

    reason: str
    samples: list[Sample] = []


class Pruned(Struct, tag=True):
    """Retention deleted the checkpoints before position `first`, and the samples taken before `until`."""

    first: int
    until: int


Change = Window | Reset | Notice | Pruned


class Checkpoint(Struct):
    """One change to a series, with the records that report it."""

    key: Key
    position: int
    previous: bytes  # The head of the chain before it.
    written: int
    change: Change = field(name="event")
    before: SeriesState
    after: SeriesState
    records: list[Signed]
    since: int  # When the window that is now being filled was begun.
    reported_gaps: list[str] = field(name="told")  # They are not reported again while they last.
    reported: int = 0  # When the series last made a record.

    def sign(self, key: Ed25519PrivateKey) -> Entry:
        body = msgspec.msgpack.encode(self)
        return self.entry(body, signing.sign(key, _KIND, body))

    def entry(self, body: bytes, signature: str) -> Entry:
        """Its place in the chain, according to its own signed position and previous hash."""
        return next_entry(self.key.id, self.position, self.previous, _KIND, body, signature)


def verified_checkpoint(body: bytes, signature: str, keys: Iterable[Ed25519PublicKey]) -> Checkpoint | None:
    """None unless one of the keys signed it."""
    is_valid = any(signing.verifies(key, _KIND, body, signature) for key in keys)
    return msgspec.msgpack.decode(body, type=Checkpoint) if is_valid else None
