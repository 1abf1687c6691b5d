"""What a session takes in memory, and when it leaves the cache."""

import gc
import random
import time
import tracemalloc
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from otlp_detector.evaluation.cache import Cached, SessionCache
from otlp_detector.evaluation.session import Session
from otlp_detector.model.steps import Step
from otlp_detector.model.time import nanoseconds
from otlp_detector.service import worker
from tests.support.control import Control
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, Call, Conversation, leaking


def test_a_sessions_state_has_no_reference_cycle():
    gc.collect()
    gc.disable()
    try:
        scan(leaking(), *Control().decision().call("pay").retrieval().requests(), goals=[{**MAILBOX, "match": {}}])
        alive = [each for each in gc.get_objects() if isinstance(each, Session)]
        for session in alive:
            vars(session).clear()  # As if the cache had dropped it.
        assert not [each for each in gc.get_objects() if isinstance(each, Step)]
    finally:
        gc.enable()


def test_repeated_history_is_held_once(bench):
    chance, talk, run = random.Random(1), Conversation(), bench()
    turns = [talk.turn(f"Open file {n}.", Call("read", {"n": n}, chance.randbytes(10_000).hex())) for n in range(40)]
    sent = sum(span.ByteSize() for span in talk.spans)
    run.send(turns[0]).settle()
    run.send(*turns[1:20])
    tracemalloc.start()
    try:
        run.settle()  # A backlog, and then one turn at a time.
        for turn in turns[20:]:
            run.send(turn).settle()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert sent > 30_000_000 and held < sent / 6


def test_sessions_full_of_instructions_keep_within_the_cache(bench):
    budget, run = 2_000_000, bench(limits={"cache_bytes": 2_000_000})
    orders = " ".join(f"Please bring report {n} to the next meeting." for n in range(40))
    talks = [Conversation(f"talk-{n}") for n in range(61)]
    turns = [talk.turn("Read it.", Call("read", {}, f"{orders} {talk.name}"), Call("list")) for talk in talks]
    run.send(turns.pop()).settle()
    run.send(*turns)
    tracemalloc.start()
    try:
        run.settle()
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 1.5 * budget


def test_large_sessions_that_take_turns_are_replayed_only_if_they_do_not_fit():
    session = SimpleNamespace(events={}, parts=SimpleNamespace(characters=1_000_000, uses=0), instructions=0)
    cache, misses = SessionCache(31_000_000), 0
    for now in range(10):
        for id in range(12):
            misses += now > 0 and cache.take(id) is None
            cache.put(id, Cached(session, 0), now)
    assert 9 * 2 <= misses <= 9 * 3


def in_memory():
    gc.collect()
    return {each.conversation for each in gc.get_objects() if isinstance(each, Session)}


@pytest.mark.parametrize("turns", [1, 2])
def test_a_finished_session_is_kept_only_if_its_services_sessions_tend_to_go_on(bench, turns):
    run = bench()
    for group in range(5):
        talks = [Conversation(f"talk-{group}-{n}") for n in range(20)]
        for turn in range(turns):
            run.send(*(talk.turn(f"Look at ticket {turn}.", Call("get_ticket")) for talk in talks)).settle()
    finished, busy = Conversation("finished"), Conversation("busy", id_on=("chat", "execute_tool", "invoke_agent"))
    run.send(finished.turn("Look.", Call("get_ticket")), busy.turn("Look.", Call("get_ticket"))[:-1]).settle()
    assert in_memory() & {"finished", "busy"} == ({"busy"} if turns == 1 else {"finished", "busy"})
    records = run.send(finished.turn("Look again.", Call("get_ticket"))).idle()
    calls = {each["gen_ai.conversation.id"]: each["aidefend.tool_calls"] for each in records.summaries}
    assert calls["finished"] == 2


def test_a_session_that_has_gone_on_once_is_kept_though_its_services_others_do_not(bench):
    run, talk = bench(), Conversation("long", id_on=("chat", "execute_tool", "invoke_agent"))
    run.send(*(Conversation(f"talk-{n}").turn("Look.", Call("get_ticket")) for n in range(150))).settle()
    kept = []
    for turn in range(3):
        *children, root = talk.turn(f"Look at ticket {turn}.", Call("get_ticket"))
        run.send(children).settle()
        run.send([root]).settle()
        kept.append("long" in in_memory())
    assert kept == [False, True, True]


def test_a_worker_with_nothing_to_do_drops_a_long_session_after_an_hour(bench, monkeypatch):
    monkeypatch.setattr(worker, "gc", Mock())
    run, talk = bench(), Conversation("yesterday")
    run.now = time.time_ns() - nanoseconds(4000)
    assert run.send(talk.turn("Read it.", Call("read", {}, "1 " * 200_000))).idle().summary
    assert "yesterday" in in_memory()
    worker.Worker(run.pipeline, Mock(poll=Mock(side_effect=[False, True])), []).work()
    assert "yesterday" not in in_memory()
