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
from otlp_detector.trends.queue import longest_hold
from otlp_detector.verify.audit import Audit, snapshot
from otlp_detector.verify.files import Exhibits
from otlp_detector.verify.replay import digesting_keyring, replay
from otlp_detector.verify.sessions import check_sessions
from otlp_detector.verify.trends import check_trends


class LedgerCheck:
    def __init__(
        self, ledger: Ledger, settings: AgentDrift, keys: Mapping[str, Ed25519PublicKey], keyring: Keyring | None
    ) -> None:
        self._ledger, self._settings, self._keys, self._keyring = ledger, settings, keys, keyring
        self.checked: Counter[str] = Counter(sessions=0, records=0, windows=0)

    def faults(self, now: int, files: Sequence[Path] = (), tenant: str = "default") -> Iterator[str]:
        lifetime = self._settings.sessions
        # Retention runs from a session's last span. It is sampled later, after going idle and waiting its turn.
        kept_since = now - nanoseconds(lifetime.retention * 0.99 - lifetime.idle_timeout) + longest_hold(lifetime)
        exhibits = Exhibits(self._keys, kept_since)
        with snapshot(self._ledger) as connection:
            audit = Audit(connection, self._keys, kept_since, exhibits.places, self.checked)
            originals = exhibits.read(files)
            if (first := next(originals, None)) is not None:
                keyring = self._keyring and digesting_keyring(self._ledger, self._keyring)
                yield from replay(audit, self._settings, chain([first], originals), tenant, keyring)
            yield from exhibits.faults
            self.checked.update({"exported records": exhibits.records} if exhibits.records else {})
            yield from check_sessions(audit)
            yield from check_trends(audit)
            yield from audit.unmatched()
