"""What the stages have in common."""

from sqlalchemy import Connection

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.router import Router
from otlp_detector.correlation.shared_parts import SharedPartsWriter
from otlp_detector.policy.store import PolicyStore
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring


class Stages:
    """Some of the stages, on one ledger. `offline` means a scan: it has no clock, and all its input is there."""

    def __init__(self, settings: AgentDrift, ledger: Ledger, keyring: Keyring, *, offline: bool = False) -> None:
        self.settings, self.ledger, self.data_key = settings, ledger, ledger.data_key(keyring)
        self._offline, self._policies = offline, PolicyStore(settings, RULE_NAMES)
        self._parts_writer = SharedPartsWriter(self.data_key, settings.sessions)

    def _router(self, connection: Connection, tenant: str, arrived: int) -> Router:
        return Router(connection, self.data_key, self.settings.sessions, self._parts_writer, tenant, arrived)
