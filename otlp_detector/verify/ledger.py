"""All the checks of `verify --ledger`, in order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from otlp_detector.config.model import AgentDrift
from otlp_detector.model.time import nanoseconds
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.reading import snapshot
from otlp_detector.trends.queue import longest_hold
from otlp_detector.verify.incidents import check_incidents
from otlp_detector.verify.queues import check_file, check_outbox, check_stored_text
from otlp_detector.verify.records import RecordVerifier
from otlp_detector.verify.replay import digesting_keyring, replay
from otlp_detector.verify.sessions import check_sessions
from otlp_detector.verify.trends import check_trends


class LedgerCheck:
    """Finds a ledger's faults, and counts what was checked."""

    def __init__(
        self, ledger: Ledger, settings: AgentDrift, keys: Mapping[str, Ed25519PublicKey], keyring: Keyring | None
    ) -> None:
        self._ledger, self._settings, self._keys, self._keyring = ledger, settings, keys, keyring
        self.checked: Counter[str] = Counter(sessions=0, records=0, windows=0)

    def faults(self, now: int, files: Sequence[Path] = (), tenant: str = "default") -> Iterator[str]:
        lifetime = self._settings.sessions
        # Retention runs from a session's last span. It is sampled later, after going idle and waiting in the queue.
        kept_since = now - nanoseconds(lifetime.retention * 0.99 - lifetime.idle_timeout) + longest_hold(lifetime)
        verifier = RecordVerifier(self._keys, kept_since)
        verifier.checked = self.checked
        keyring = self._keyring and digesting_keyring(self._ledger, self._keyring) if files else None
        data_key = self._ledger.data_key(self._keyring) if self._keyring else None
        with snapshot(self._ledger) as connection:
            yield from check_file(connection)
            originals = verifier.read(files)
            if (first := next(originals, None)) is not None:
                yield from replay(connection, self.checked, self._settings, chain([first], originals), tenant, keyring)
            yield from verifier.file_faults
            yield from check_sessions(connection, verifier)
            yield from check_trends(connection, verifier)
            yield from check_incidents(connection, verifier)
            yield from check_outbox(connection, verifier)
            yield from check_stored_text(connection, data_key, self.checked)
        # Only a copy that is kept elsewhere can show that the end of a chain was cut off with every trace of it.
        yield from (f"{place}: it was exported, and is not in the ledger" for place in verifier.unmatched.values())
