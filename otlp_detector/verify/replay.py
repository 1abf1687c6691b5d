"""Scans the original traces again, and compares each session that they give with the ledger's."""

from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import Connection, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.model.findings import Severity
from otlp_detector.model.state import Result, SessionRow, Status
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.evaluator import EXPIRED, FULL, POLICY_CHANGED
from otlp_detector.pipeline.scan import scanning
from otlp_detector.rules.watched_destination import WatchedDestination
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import DataKey, Keyring
from otlp_detector.storage.reading import current_results, read_chains
from otlp_detector.storage.tables import sessions

_BY_ARRIVAL = {EXPIRED.reason, FULL.reason, POLICY_CHANGED.reason}
"""Such a session's verdict depends on when its spans arrived, which traces do not say."""


def digesting_keyring(ledger: Ledger, keyring: Keyring) -> Keyring | None:
    """The key that the ledger's digests come from, which is the one that it was made with."""
    name = ledger.data_key(keyring).name("")
    candidates = map(Keyring, (keyring.current, *keyring.previous))
    return next((each for each in candidates if DataKey(each.new_secret()).name("") == name), None)


def replay(
    connection: Connection,
    checked: Counter[str],
    settings: AgentDrift,
    requests: Iterable[Request],
    tenant: str,
    keyring: Keyring | None,
) -> Iterator[str]:
    """Without that key, all is compared but the keyed digests of the spans' bytes."""
    with scanning(settings, keyring or Keyring(Ed25519PrivateKey.generate())) as scan:
        for _ in scan.run(requests, tenant):
            pass
        with scan.ledger.transaction() as again:
            replayed = {_identity(row): row for row in _sessions(again)}
            for row in _sessions(connection) if replayed else ():
                if not (scanned := replayed.pop(_identity(row), None)):
                    checked["sessions that the traces do not hold"] += 1
                elif row.status == Status.OPEN or _BY_ARRIVAL & {gap.reason for gap in row.state.lasting_gaps}:
                    checked["sessions too incomplete to replay"] += 1
                else:
                    checked["replayed sessions"] += 1
                    results = [_results(*each, digests=bool(keyring)) for each in ((connection, row), (again, scanned))]
                    yield from (f"session {row.id:016x}: {fault}" for fault in _differences(row, scanned, *results))
    for tenant_, trace, _ in replayed:
        yield f"trace {trace.hex()}: the ledger has no session of the tenant {tenant_!r} that starts with it"


def _sessions(connection: Connection) -> Iterator[SessionRow]:
    for stored in connection.execute(select(sessions).execution_options(yield_per=200)):
        try:
            row = SessionRow.read(stored)
        except msgspec.DecodeError:  # The check of its chain has said so.
            continue
        if row.status != Status.SUPERSEDED and row.state.first.digest:
            yield row


def _identity(row: SessionRow) -> tuple[str, bytes, tuple[bytes, int]]:
    return row.tenant, row.state.first.trace, (row.state.first.span, row.state.first.time)


def _results(connection: Connection, row: SessionRow, *, digests: bool) -> list[Result]:
    try:
        results = current_results(read_chains(connection, [row.id])[row.id])[: row.state.counts.steps]
    except msgspec.DecodeError:
        return []
    return results if digests else [msgspec.structs.replace(result, digest=b"", call=None) for result in results]


def _differences(row: SessionRow, scanned: SessionRow, stored: list[Result], again: list[Result]) -> Iterator[str]:
    if row.state.binding != scanned.state.binding:
        yield "it was evaluated under another policy, goal or model; pass the configuration that `serve` had"
        return
    if stored != again:
        same = next((n for n, pair in enumerate(zip(stored, again, strict=False)) if pair[0] != pair[1]), None)
        counts = f"it has {len(stored)} steps, and the traces give {len(again)}"
        yield counts if same is None else f"step {same}, of span {stored[same].span.hex()}, differs from the traces"
    found, due = (_findings(each, row) for each in (row, scanned))
    yield from (f"the traces do not give its finding {id} of {rule}" for id, rule, _ in sorted(found - due))
    yield from (f"it lacks the finding {id} of {rule}, which the traces give" for id, rule, _ in sorted(due - found))
    gaps = [{gap.reason for gap in (*each.state.gaps, *each.state.lasting_gaps)} for each in (row, scanned)]
    if differing := gaps[0] ^ gaps[1]:
        yield f"its coverage differs from the traces' in {', '.join(sorted(differing))}"


def _findings(session: SessionRow, stored: SessionRow) -> set[tuple[str, str, int]]:
    """A scan knows no triage decisions, so what those added or lowered is not compared."""
    expected = {id for id, it in stored.state.published.items() if it.incident and it.severity < Severity.WARN}
    return {
        (id, finding.rule, 0 if id in expected else finding.severity)
        for id, finding in session.state.published.items()
        if finding.rule != WatchedDestination.name
    }
