import subprocess

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import select

from otlp_detector.model.state import SessionRow
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.records.otlp import to_request
from otlp_detector.storage import tables
from otlp_detector.storage.keyring import Keyring
from otlp_detector.trends.checkpoints import verified_checkpoint
from otlp_detector.trends.samples import decode_samples
from otlp_detector.trust.chain import RESULTS, next_entry
from otlp_detector.trust.signing import public_pem
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.damage import zero_page
from tests.support.harness import COMMAND
from tests.support.traffic import MAILBOX, START, Call, Conversation, leaking, request
from tests.support.workload import SERVERS, desk, feed, on_sqlite, work

GOAL = desk(window_sessions=5)
FIRST = "(SELECT min(id) FROM sessions)"


@pytest.fixture
def run(bench):
    """Two windows, the second with both alerts, and two samples that wait."""
    made = bench(goals=[GOAL])
    feed(made, "good", 5)
    feed(made, "bad", 7, SERVERS)
    return made


@pytest.fixture
def saved(tmp_path):
    def save(export):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_bytes(dump(export))
        return path

    return save


def check(run, *files, **options):
    checker = LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring)
    return "\n".join(checker.faults(run.now, files, **options)), checker.checked


def test_an_intact_ledger_verifies(run, saved):
    run.send(leaking()).settle()
    faults, checked = check(run, saved(to_request(run.signed)))
    assert not faults
    assert (checked["sessions"], checked["windows"], checked["threshold crossings"]) == (13, 2, 2)
    assert checked["records"] == checked["exported records"] == len(run.signed)


def test_an_edited_missing_or_reordered_row_is_exposed(run):
    damages = {
        f"UPDATE entries SET kind = 'other' WHERE session = {FIRST} AND position = 0": "entry 0 was edited",
        f"DELETE FROM entries WHERE session = {FIRST} AND position = 0": "entry 0 is missing",
        f"UPDATE entries SET position = position + 100 WHERE session = {FIRST};"
        "UPDATE entries SET position = CASE position WHEN 100 THEN 1 WHEN 101 THEN 0 ELSE position - 100 END "
        "WHERE position >= 100": "entry 0 was edited or moved",
        f"DELETE FROM entries WHERE session = {FIRST}; DELETE FROM sessions WHERE id = {FIRST}": "its row is missing",
        f"UPDATE sessions SET tenant = 'acme' WHERE id = {FIRST}": "differs from its signed summary in aidefend.tenant",
        "DELETE FROM trend_checkpoints WHERE position = 0": "entry 0 is missing",
        "DELETE FROM trend_checkpoints WHERE position = 1": "entry 1 is missing",
        "DELETE FROM trend_checkpoints WHERE position = 2": "entry 2 is missing",
        "DELETE FROM trend_checkpoints; DELETE FROM trend_series": "are in no window",
        "UPDATE trend_checkpoints SET position = 13 - position WHERE position > 0;"
        "UPDATE trend_checkpoints SET position = position - 10 WHERE position > 0": "checkpoint 1 was edited, moved",
        "UPDATE trend_checkpoints SET findings = 0": "checkpoint 2 was edited",
        "UPDATE trend_checkpoints SET body = (SELECT body FROM trend_terms) WHERE position = 1": "1 was edited",
        "UPDATE trend_terms SET body = (SELECT chain FROM trend_series)": "baseline was edited",
        "UPDATE trend_series SET waiting = chain": "are in no window",
        "UPDATE trend_counted SET taken = taken + 1": "counted twice",
    }
    with run.ledger.transaction() as connection:
        backup = {table: connection.execute(table.select()).mappings().all() for table in tables.metadata.sorted_tables}
    for damage, expected in damages.items():
        with run.ledger.transaction() as connection:
            for statement in damage.split(";"):
                connection.exec_driver_sql(statement)
        assert expected in check(run)[0], damage
        with run.ledger.transaction() as connection:
            for table, rows in backup.items():
                connection.execute(table.delete())
                connection.execute(
                    table.insert(), [{each.key: row[each] for each in table.c} for row in rows]
                ) if rows else None
    assert not check(run)[0]


@pytest.mark.parametrize(
    "damage", ["DELETE FROM findings", "UPDATE findings SET severity = 9", "UPDATE findings SET incident = 1"]
)
@on_sqlite
def test_a_finding_that_was_hidden_from_the_lists_is_exposed(bench, damage):
    run = bench(goals=[MAILBOX]).send(leaking())
    run.idle()
    with run.ledger.transaction() as connection:
        connection.exec_driver_sql(damage)
    assert "is missing from the findings table, or was edited" in check(run)[0]


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (tables.outbox.c.records, "outbox row"),
        (tables.sessions.c.state, "session "),
        (tables.chunks.c.events, "stored text is damaged"),
        (tables.inbox.c.message, "stored text is damaged"),
    ],
    ids=str,
)
def test_sixteen_damaged_bytes_are_exposed(bench, column, expected):
    run = bench(goals=[MAILBOX]).send(leaking())
    for seconds in (5, 600):
        run.now += seconds * 10**9
        while run.evaluate():
            pass
    run.send(leaking("waiting"))
    assert not check(run)[0]
    with run.ledger.transaction() as connection:
        whole = stored = connection.scalar(select(column))
    for place in (len(whole) // 4, len(whole) // 2, len(whole) - 40):
        damaged = whole[:place] + b"\xc1" * 16 + whole[place + 16 :]
        with run.ledger.transaction() as connection:
            connection.execute(column.table.update().where(column == stored).values({column: damaged}))
        stored = damaged
        assert expected in check(run)[0]


@on_sqlite
def test_a_zeroed_page_of_stored_text_is_exposed(bench):
    run, talk = bench(), Conversation()
    talk.turn("Read.", Call("read_inbox", {}, "word " * 20_000))
    run.send(talk).settle()
    zero_page(run, "chunks", "overflow", 2)
    assert "damaged" in next(LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), None).faults(run.now))


@on_sqlite
def test_an_edit_is_exposed_though_the_chain_is_hashed_again(run):
    entries = tables.entries
    with run.ledger.transaction() as connection:
        row, chain = SessionRow.read(connection.execute(tables.sessions.select()).first()), b""
        own = entries.c.session == row.id
        for entry in connection.execute(entries.select().where(own).order_by(entries.c.position)).all():
            body = entry.body.replace(b"alignment", b"alignmenT") if entry.kind == RESULTS else entry.body
            chain = row.state.chain = next_entry(row.id, 0, chain, entry.kind, body, entry.signature).chain
            connection.execute(
                entries.update().where(own, entries.c.position == entry.position), {"body": body, "chain": chain}
            )
        connection.execute(tables.sessions.update().where(tables.sessions.c.id == row.id), {"state": row.columns()[-1]})
    assert "was signed for another chain" in check(run)[0]


@on_sqlite
def test_a_sample_edited_while_it_waited_is_exposed_in_its_window(run):
    with run.ledger.transaction() as connection:
        samples = decode_samples(connection.execute(tables.trend_series.select()).one().waiting)
        samples[0].calls = [msgspec.structs.replace(call, alignment=0.9) for call in samples[0].calls]
        connection.execute(tables.trend_series.update(), {"waiting": msgspec.msgpack.encode(samples)})
    feed(run, "more", 3)
    assert "checkpoint 3: a sample differs from the results" in check(run)[0]


@on_sqlite
def test_a_crossing_that_the_detector_itself_left_out_is_exposed(run):
    last = tables.trend_checkpoints.c.position == 2
    with run.ledger.transaction() as connection:
        row = connection.execute(tables.trend_checkpoints.select().where(last)).one()
        checkpoint = verified_checkpoint(row.body, row.signature, run.keyring.public_keys().values())
        checkpoint.records, checkpoint.after, checkpoint.change.outcome.adherence = [], checkpoint.before, 0.5
        sealed = checkpoint.sign(run.keyring.current)
        changes = {"body": sealed.body, "signature": sealed.signature, "findings": 0}
        connection.execute(tables.trend_checkpoints.update().where(last), changes)
    faults = check(run)[0]
    assert all(
        it in faults for it in ("do not give the scores", "thresholds that were crossed", "state does not follow")
    )


@on_sqlite
def test_exported_records_expose_a_ledger_that_was_emptied(run, saved):
    with run.ledger.transaction() as connection:
        for table in set(tables.metadata.sorted_tables) - {tables.secrets}:
            connection.execute(table.delete())
    assert check(run, saved(to_request(run.signed)))[0].count("is not in the ledger") == len(run.signed)


@on_sqlite
def test_retention_and_a_new_key_leave_it_valid(bench, saved):
    settings = {"goals": [GOAL], "sessions": {"ttl": "1h", "retention": "48h"}}
    run = bench(**settings)
    for day in range(6):
        feed(run, f"day{day}", 4, SERVERS)
        run.wait(86_400)
        run.restart(Keyring(Ed25519PrivateKey.generate(), (run.keyring.current, *run.keyring.previous)), **settings)
        assert not check(run, saved(to_request(run.signed)))[0]
    feed(run, "last", 1, at=START)
    faults, checked = check(run, saved(work("last", 1)))
    assert (faults, checked["replayed sessions"]) == ("", 1)
    assert checked["windows"] < 4


def test_a_replay_reconciles_the_ledger_with_the_traces(bench, saved):
    run, spans = bench(goals=[MAILBOX]), leaking().spans
    for span in reversed(spans):
        run.send([span], tenant="acme").settle()
    run.idle()
    faults, checked = check(run, saved(request(spans)), tenant="acme")
    assert (faults, checked["replayed sessions"]) == ("", 1)
    assert "has no session of the tenant 'default'" in check(run, saved(request(spans)))[0]
    assert "the traces do not give its finding" in check(run, saved(request(spans[:4])), tenant="acme")[0]
    spans[0].attributes.add(key="note").value.string_value = "added afterwards"
    assert "differs from the traces" in check(run, saved(request(spans)), tenant="acme")[0]


@on_sqlite
def test_the_command_needs_only_the_public_key(run, ledger_url, tmp_path, saved):
    key, config = tmp_path / "detector.pub", tmp_path / "config.yaml"
    key.write_bytes(public_pem(run.keyring.current.public_key()))
    settings = {"goals": [GOAL], "storage": {"url": ledger_url}}
    config.write_bytes(msgspec.json.encode({"processors": {"agent_drift": settings}}))
    command = [*COMMAND, "verify", "--ledger", "--config", config, "--public-key", key]
    sound = subprocess.run([*command, saved(work("good", 5))], capture_output=True, text=True)
    assert (sound.returncode, "5 replayed sessions" in sound.stdout) == (0, True), sound.stdout
    with run.ledger.transaction() as connection:
        connection.exec_driver_sql("DELETE FROM trend_checkpoints WHERE position = 1")
    broken = subprocess.run(command, capture_output=True, text=True)
    assert (broken.returncode, "entry 1 is missing" in broken.stdout) == (1, True)
