"""The links of a series' chain. Each is signed, and holds all the state that the next one starts from."""

from collections.abc import Iterable

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct, field

from otlp_detector.model.findings import Gap
from otlp_detector.model.record import Signed
from otlp_detector.trends.samples import Key, Sample
from otlp_detector.trust import signing
from otlp_detector.trust.chain import link

_KIND = "application/vnd.aidefend.trend+msgpack"


class Standing(Struct, frozen=True):
    """All that a series carries from one window to the next."""

    windows: int = 0
    cusum: float = 0.0
    deviating: bool = False
    drifting: bool = False
    high_water: int = 0  # The event time up to which windows are final.
    reset: int = 0  # The revision of the last reset that was applied.


class Outcome(Struct):
    dispositions: list[str]  # For each sample: `on_time`, `late` or `ahead`.
    adherence: float | None = None
    distances: dict[str, float] = field(default_factory=dict)
    p_values: dict[str, float] = field(default_factory=dict)  # Corrected. Only where they decide an alert.
    drifted: list[str] = field(default_factory=list)
    crossed: list[str] = field(default_factory=list)  # The rules that fire.
    gaps: list[Gap] = field(default_factory=list)


class Window(Struct, tag=True):
    terms: str  # Their digest.
    model: str
    samples: list[Sample]
    outcome: Outcome


class Reset(Struct, tag=True):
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


Event = Window | Reset | Notice | Pruned


class Checkpoint(Struct):
    key: Key
    position: int
    previous: bytes  # The head of the chain before it.
    written: int
    event: Event
    before: Standing
    after: Standing
    records: list[Signed]
    since: int  # When the window that is now being filled was begun.
    told: list[str]  # Gaps that need not be reported again while they last.


class Sealed(Struct):
    body: bytes
    signature: str

    @classmethod
    def of(cls, checkpoint: Checkpoint, key: Ed25519PrivateKey) -> "Sealed":
        body = msgspec.msgpack.encode(checkpoint)
        return cls(body, signing.sign(key, _KIND, body))

    def open(self, keys: Iterable[Ed25519PublicKey]) -> Checkpoint | None:
        """None unless one of the keys signed it."""
        sound = any(signing.verifies(key, _KIND, self.body, self.signature) for key in keys)
        return _decode(self.body) if sound else None

    def head(self, previous: bytes) -> bytes:
        return link(previous, _KIND, self.body, self.signature)


_decode = msgspec.msgpack.Decoder(Checkpoint).decode
