"""The links of a series' chain. Each is signed, and holds all the state that the next one starts from."""

from collections.abc import Iterable, Iterator

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct
from sqlalchemy import Connection, select, text

from otlp_detector.ledger.chain import link
from otlp_detector.ledger.trend_tables import checkpoints
from otlp_detector.records.record import FINDING, Record, Signed
from otlp_detector.trends.judgement import Outcome, Standing
from otlp_detector.trends.samples import Key, Sample
from otlp_detector.trust import signing

_KIND = "application/vnd.aidefend.trend+msgpack"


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


def findings(connection: Connection) -> Iterator[Record]:
    """Every trend finding in the ledger, the last written first."""
    query = select(checkpoints.c.body).where(text("findings > 0")).order_by(checkpoints.c.written.desc())
    for body in connection.scalars(query):
        yield from (record for signed in _decode(body).records if (record := signed.record()).name == FINDING)
