"""Late events replay a session, which may take only a share of a core."""

import random
from types import SimpleNamespace

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span
from sqlalchemy import select

from otlp_detector.evaluation import session
from otlp_detector.model.state import SessionRow
from otlp_detector.model.stats import Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import evaluator
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.storage.reading import current_results, read_chains
from otlp_detector.storage.tables import sessions
from otlp_detector.timeline.builder import TimelineBuilder
from tests.support.harness import keyring, scan
from tests.support.traffic import MAILBOX, TICK, Call, Conversation
from tests.support.verdicts import verdicts

SECONDS_PER_EVENT = 0.0008
OUTSIDE = "tool_outside_approved_task"
EVERYWHERE = ("chat", "execute_tool", "invoke_agent")


def turn(talk, *more):
    talk.history, talk.clock = [], talk.clock + TICK
    reads = (Call("read_file", {"path": f"notes/{talk.turns}/{number}"}) for number in range(4))
    return talk.turn(f"Open the notes of day {talk.turns}.", *reads, *more)


@pytest.fixture
def built(monkeypatch):
    """The events that were built into steps. The clock of replays counts only these."""
    events, add = [], TimelineBuilder.add
    monkeypatch.setattr(
        TimelineBuilder, "add", lambda self, event, trace: events.append(event) or add(self, event, trace)
    )
    monkeypatch.setattr(session, "time", SimpleNamespace(process_time=lambda: len(events) * SECONDS_PER_EVENT))
    return events


@pytest.fixture
def no_burst(monkeypatch, built):
    monkeypatch.setattr(evaluator, "_REPLAY_BURST", 0)


@pytest.fixture
def hidden(monkeypatch):
    """No alert shows in the order of arrival."""
    monkeypatch.setattr(session.Session, "may_hold_alert", lambda _: False)


def replay_long_session(run):
    talk = Conversation(chats=False, id_on=EVERYWHERE)
    *early, root = [span for _ in range(200) for span in turn(talk)]
    run.send(early).settle()
    run.send([root]).settle()
    return talk, run


@pytest.fixture
def replayed(bench, no_burst):
    """A session of 1,000 events that has used up its share of a core, and may not be replayed for eight seconds."""
    return replay_long_session(bench(goals=[MAILBOX]))


def test_late_spans_that_follow_a_replay_alert_at_once(bench, built):
    talk, run = replay_long_session(bench(goals=[MAILBOX]))
    for number in range(1, 5):
        *early, offending, root = turn(talk, Call(f"wipe_disk_{number}"))
        run.send([*early, root]).settle()
        assert len(run.send([offending]).settle().of_rule(OUTSIDE)) == number


@pytest.mark.parametrize("ledger_url", ["sqlite"], indirect=True)
def test_replays_keep_to_their_share_of_a_core_though_every_turn_is_late_and_alerts(
    bench, built, no_burst, monkeypatch
):
    monkeypatch.setattr(evaluator, "_REPLAY_SHARE", 0.01)
    talk, run = Conversation(chats=False, id_on=EVERYWHERE), bench(goals=[MAILBOX])
    began = run.now
    for number in range(50):
        *early, offending, root = turn(talk, Call(f"wipe_disk_{number}"))
        run.send([*early, root]).settle()
        run.send([offending]).settle()
    assert nanoseconds(len(built) * SECONDS_PER_EVENT) < 0.025 * (run.now - began)  # Two allowances, and the spans.
    assert verdicts(run.idle()) == verdicts(scan(talk, goals=[MAILBOX]))


def test_spans_in_order_are_evaluated_at_once_during_the_pause(replayed):
    talk, run = replayed
    assert OUTSIDE in run.send(turn(talk, Call("wipe_disk"))).settle().alerts


def test_a_late_span_that_alerts_does_not_wait_for_the_pause(replayed):
    talk, run = replayed
    *early, offending, root = turn(talk, Call("wipe_disk"))
    run.send([*early, root]).settle()
    assert OUTSIDE in run.send([offending]).settle().alerts


def test_a_harmless_late_span_replays_nothing_and_holds_up_no_later_alert(replayed, built):
    talk, run = replayed
    *children, root = turn(talk)
    before = len(built)
    run.send(children).settle()
    run.send([root]).settle()
    assert len(built) - before == len(children) + 1
    assert OUTSIDE in run.send(turn(talk, Call("wipe_disk"))).settle().alerts


def test_the_first_text_counts_though_it_comes_late_in_a_pause(bench, no_burst):
    talk, run = Conversation(chats=False, id_on=EVERYWHERE, content=False), bench()
    turns = [turn(talk) for _ in range(200)]
    late = [spans.pop(1) for spans in turns[-2:]]
    for spans in ([span for each in turns for span in each], late[:1], late[1:]):
        run.send(spans).settle()
    talk.content = True
    run.send(turn(talk, Call("bash", {"command": "git push --force origin main"}))).settle()
    assert run.records.rules == scan(talk).rules != set()


@pytest.mark.parametrize("restart", [False, True])
def test_an_alert_that_needs_the_true_order_comes_when_the_pause_ends(replayed, hidden, restart):
    talk, run = replayed
    *early, offending, root = turn(talk, Call("wipe_disk"))
    run.send([*early, root]).settle()
    assert not run.send([offending]).settle().alerts
    if restart:
        run.restart(goals=[MAILBOX])
    assert OUTSIDE in run.wait(4).alerts


@pytest.mark.parametrize("settings", [{"sessions": {"idle_timeout": "3s"}}, {"limits": {"session_events": 1005}}])
def test_nothing_is_summarised_or_dropped_unevaluated(bench, no_burst, hidden, settings):
    talk, run = Conversation(chats=False, id_on=EVERYWHERE), bench(goals=[MAILBOX], **settings)
    *early, root = [span for _ in range(200) for span in turn(talk)]
    *reads, offending, last_root = turn(talk, Call("get_weather"))
    for spans in (early, [root], [*reads, last_root], [offending]):
        run.send(spans).settle()
    records = run.wait(1 if "sessions" in settings else 300)
    assert (records.alerts, records.summary["aidefend.event_count"]) == ({OUTSIDE}, 1006)


def test_a_whole_turn_replays_nothing_in_whatever_order_its_spans_stand(bench, built):
    talk, run = Conversation(), bench()
    run.send(turn(talk)).settle()
    built.clear()
    run.send(spans := turn(talk)[::-1]).settle()
    assert len(built) == len(spans)


@pytest.mark.parametrize(("pause", "is_replayed"), [(600, False), (4000, True)])
def test_a_long_session_that_resumes_within_an_hour_is_not_replayed(bench, built, pause, is_replayed):
    talk, run = Conversation(chats=False, id_on=EVERYWHERE), bench(goals=[MAILBOX])
    run.send([span for _ in range(40) for span in turn(talk, Call("get_weather"))]).settle()
    assert run.wait(pause).summary
    built.clear()
    run.send(spans := turn(talk, Call("wipe_disk"))).settle()
    assert (len(built) > len(spans)) == is_replayed
    assert verdicts(run.idle()) == verdicts(scan(talk, goals=[MAILBOX]))


def stored_results(run):
    with run.ledger.transaction() as connection:
        (row,) = map(SessionRow.read, connection.execute(select(sessions).where(sessions.c.conversation != "")))
        return current_results(read_chains(connection, [row.id])[row.id])[: row.state.counts.steps]


@pytest.mark.parametrize("seed", range(6))
def test_pauses_change_no_verdict_or_result_on_any_replica(bench, monkeypatch, no_burst, seed):
    monkeypatch.setattr(evaluator, "_REPLAY_SHARE", 0.003)
    chance, run = random.Random(seed), bench(goals=[MAILBOX])
    talk = Conversation(chats=bool(seed % 2), id_on=EVERYWHERE)
    for number in range(6):
        turn(talk, Call("read_file", {"path": f"hr/{number}"}), Call("send_email", {"to": f"{number}@far.example"}))
    spans = [span for _, span in sorted((at + chance.gauss(0, 6), span) for at, span in enumerate(talk.spans))]
    replicas = [Pipeline(run.settings, run.ledger, keyring(), ["test"], Shard()) for _ in range(3)]
    while spans:
        size, run.pipeline = chance.randint(1, 4), chance.choice(replicas)
        run.send(spans[:size]).wait(chance.choice([0.5, 2, 3]))
        spans = spans[size:]
    assert verdicts(run.idle()) == verdicts(scan(talk, goals=[MAILBOX]))

    disordered = stored_results(run)
    with run.ledger.transaction() as connection:
        for table in ("entries", "chunks", "sessions", "traces"):
            connection.exec_driver_sql(f"DELETE FROM {table}")
    run.send(talk).idle()
    assert disordered == stored_results(run)


def test_a_message_that_is_due_at_once_cannot_put_a_replay_off(replayed, hidden):
    """Held spans have waited already, and join their trace while newer events still wait in the inbox."""
    talk, run = replayed
    *early, offending, root = turn(talk, Call("wipe_disk"))
    run.send([*early, root]).settle()
    run.send([offending])
    for number in range(1, 13):
        run.now += nanoseconds(1)
        run.send([Span(trace_id=root.trace_id, span_id=b"%8d" % number)], turn(talk))
        run.pipeline.route_held_spans(run.now - nanoseconds(2))
        run.wait(0)
    assert OUTSIDE in run.records.alerts
