"""What the checks of one ledger share."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct, field
from sqlalchemy import Connection

from otlp_detector.model.record import Signed
from otlp_detector.storage.database import Ledger
from otlp_detector.trust.records import fault


class Audit(Struct):
    connection: Connection
    keys: Mapping[str, Ed25519PublicKey]
    kept_since: int  # What was written before this may rightly have been deleted.
    exported: dict[str, str] = field(default_factory=dict)  # By signature: where a record not yet found was read.
    checked: Counter[str] = field(default_factory=Counter)

    def record(self, signed: Signed) -> str | None:
        """Takes note of a record in the ledger. Returns why it cannot be trusted, if it cannot."""
        self.checked["records"] += 1
        self.exported.pop(signed.signature, None)
        return fault(signed, self.keys)

    def unmatched(self) -> Iterator[str]:
        """Only a copy that is kept elsewhere can show that the end of a chain was cut off with every trace of it."""
        return (f"{place}: it was exported, and is not in the ledger" for place in self.exported.values())


@contextmanager
def snapshot(ledger: Ledger) -> Iterator[Connection]:
    """One view of a ledger that `serve` may be writing to."""
    with ledger.transaction() as connection:
        connection.exec_driver_sql(
            "BEGIN" if ledger.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        )
        yield connection
