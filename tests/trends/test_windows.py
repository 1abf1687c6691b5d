import random
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import func, select

from otlp_detector.model.stats import Shard
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.storage import tables
from otlp_detector.trends.samples import decode_samples
from tests.support.harness import scan
from tests.support.traffic import START, Call, Conversation
from tests.support.workload import BOTH, DESK, SERVERS, desk, feed, on_sqlite, session, trend_alerts, windows, work

FIVES = desk(window_sessions=5)
TREND_TABLES = [getattr(tables, f"trend_{name}") for name in ("queue", "counted", "cursors", "checkpoints", "series")]
MINUTE, DAY = 60 * 10**9, 86_400 * 10**9


def rows(run, table):
    with run.ledger.transaction() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def waiting(run):
    with run.ledger.transaction() as connection:
        return [each for it in connection.scalars(select(tables.trend_series.c.waiting)) for each in decode_samples(it)]


def test_windows_follow_when_sessions_began_and_not_when_they_ended(bench):
    run = bench(goals=[FIVES], results="all")
    slow = session("slow", at=START)
    run.send(slow, work("quick", 9, at=START + MINUTE)).wait(200)
    assert not windows(run.send(slow.turn("Thank you.")).wait(200)) + windows(run.wait(60))
    run.idle()
    first, second = windows(run.idle())
    assert first["start_time_unix_nano"] < START + MINUTE
    assert second["late_sessions"] == 0


@on_sqlite
def test_a_session_with_a_clock_in_the_past_holds_no_window_for_long(bench):
    run, stuck = bench(goals=[FIVES], results="all"), session("stuck", at=1)
    run.send(stuck, work("quick", 5))
    for _ in range(7):
        run.send(stuck.turn("Still there?")).wait(240)
    assert len(windows(run.records)) == 1


def test_a_scan_cuts_a_session_where_serve_would_have_seen_it_go_idle():
    talk = Conversation("paused")
    for _ in range(5):
        talk.turn("And my next order?", Call("get_order"), Call("track_shipment"))
        talk.clock += 6 * MINUTE
    assert [window["calls"] for window in windows(scan(talk, goals=[FIVES], results="all"))] == [10]


def test_a_scan_gives_the_same_windows_in_any_order_and_with_duplicates():
    talks = [session(f"s{n}", at=START + n * MINUTE) for n in range(23)]
    spans = [span for talk in talks for span in talk.spans] * 2
    random.Random(1).shuffle(spans)
    found = [
        [(it["start_time_unix_nano"], it["calls"], it["adherence"]) for it in windows(records)]
        for records in (scan(*each, goals=[FIVES], results="all") for each in (talks, [spans[::2], spans[1::2]]))
    ]
    assert found[0] == found[1] == sorted(found[0])
    assert len(found[0]) == 4


@on_sqlite
def test_duplicates_of_finalised_sessions_count_for_nothing(bench):
    run, began = bench(goals=[FIVES], results="all"), START
    feed(run, "once", 5, at=began)
    assert len(windows(feed(run, "once", 5, at=began))) == 1
    assert not waiting(run)


@on_sqlite
def test_a_resumed_session_adds_only_its_new_calls(bench):
    run, talk = bench(goals=[FIVES], results="all"), Conversation("resumed")
    for _ in range(5):
        run.send(talk.turn("And my next order?", Call("get_order"), Call("track_shipment"))).idle()
        run.idle()
    assert [window["calls"] for window in windows(run.idle())] == [10]


def test_a_merged_session_is_not_counted_again(bench):
    run = bench(goals=[FIVES], results="all")
    talks = [session(f"s{n}", id_on=("invoke_agent",), agent="mailbox-assistant", chats=False) for n in range(5)]
    run.send(*(talk.spans[:-1] for talk in talks)).idle()
    assert len(windows(run.idle())) == 1
    run.send(*(talk.spans[-1:] for talk in talks)).settle()
    run.idle()
    assert len(windows(run.idle())) == 1
    assert not waiting(run)
    assert run.records.gaps.count("trend_session_revised") == 1


@on_sqlite
def test_a_late_first_report_of_a_call_does_not_count_it_again(bench):
    run, talks = bench(goals=[FIVES], results="all"), [session(f"s{n}") for n in range(5)]
    for late in (False, True):
        run.send(*([span for span in talk.spans if span.name.startswith("chat") == late] for talk in talks)).idle()
        assert len(windows(run.idle())) == 1
    assert not waiting(run)


@on_sqlite
def test_a_session_that_never_goes_idle_still_counts(bench):
    run, talk = bench(goals=[FIVES], sessions={"idle_timeout": "1m"}), Conversation("endless", chats=False)
    for turn in range(14):
        calls = [Call(tool, {"id": turn * 100 + n}) for n, tool in enumerate(SERVERS[1] * 9)]
        run.send(talk.turn("Go on.", *calls)).wait(30)
    assert not run.wait(20).summaries
    assert trend_alerts(run.records) == list(BOTH)


@on_sqlite
def test_late_sessions_are_counted_and_said_to_be_late(bench):
    run = bench(goals=[FIVES], results="all")
    feed(run, "prompt", 5)
    records = feed(run, "backdated", 5, SERVERS, at=START - DAY)
    assert [window["late_sessions"] for window in windows(records)] == [0, 5]
    assert "trend_late_session" in records.gaps
    assert trend_alerts(records) == list(BOTH)


@on_sqlite
def test_a_clock_in_the_future_neither_hides_a_session_nor_makes_others_late(bench):
    run = bench(goals=[FIVES], results="all")
    feed(run, "ahead", 1, at=START + 900 * DAY)
    feed(run, "other", 3, agent="other")
    feed(run, "right", 5)
    first, second, third = windows(feed(run, "more", 10))
    assert first["end_time_unix_nano"] > START + 900 * DAY
    assert (second["late_sessions"], third["late_sessions"]) == (0, 0)
    assert {it["gen_ai.agent.name"] for it in (first, second, third)} == {"assistant"}
    assert [gap for gap in run.records.gaps if gap.startswith("trend")] == ["trend_clock_ahead"]


def test_a_hole_in_event_time_is_coverage():
    records = scan(work("before", 10), work("after", 10, at=START + 2 * DAY), goals=[DESK])
    assert "trend_interval_missing" in records.gaps


@on_sqlite
def test_silence_and_a_trickle_are_coverage_and_a_slow_agent_is_still_checked(bench):
    run = bench(goals=[FIVES])
    feed(run, "good", 5)
    assert run.wait(86_400).gaps.count("trend_interval_missing") == 1
    for day in range(5):
        feed(run, f"day{day}", 1, SERVERS)
        run.wait(80_000)
    assert run.records.gaps.count("trend_window_sparse") == 1
    assert trend_alerts(run.records) == list(BOTH)


def test_old_rows_go_and_an_active_agent_keeps_its_sum(bench):
    run = bench(goals=[FIVES], results="all", sessions={"ttl": "1h", "retention": "48h"})
    before = windows(feed(run, "bad", 15, SERVERS))[-1]["cusum"]
    for day in range(7):
        feed(run, f"day{day}", 5)
        run.wait(86_400)
    assert rows(run, tables.trend_checkpoints) < 8
    assert windows(run.records)[-1]["cusum"] == before


def test_a_series_without_sessions_does_not_outlive_retention(bench):
    run = bench(goals=[FIVES], results="all", sessions={"ttl": "1h", "retention": "48h"})
    feed(run, "bad", 17, SERVERS)
    for _ in range(4):
        run.wait(86_400)
    assert not [table.name for table in TREND_TABLES if rows(run, table)]
    assert windows(feed(run, "good", 5))[-1]["window"] == 1
    assert "trend_state_rolled_back" not in run.records.gaps


def test_agents_past_the_limit_share_one_trend(bench):
    run = bench(goals=[FIVES], limits={"trend_agents": 3})
    run.send(*(session(f"s{n}", SERVERS, agent=f"agent-{n}") for n in range(40))).idle()
    run.idle()
    assert rows(run, tables.trend_series) == 4
    assert run.records.gaps.count("trend_agent_limit") == 1
    assert {it.attributes["gen_ai.agent.name"] for it in run.records.findings if it.is_alert} == {"(other agents)"}


def test_workers_side_by_side_make_one_chain(bench):
    run = bench(goals=[FIVES], results="all")
    shards = [Shard(0, 2), Shard(1, 2)] if run.ledger.file else [Shard(), Shard()]
    workers = [Pipeline(run.settings, run.ledger, run.keyring, ["test"], shard) for shard in shards]
    with ThreadPoolExecutor(2) as pool:
        for turn in range(4):
            run.send(work(f"turn{turn}", 10, at=run.now))
            for _ in range(3):
                run.now += 5 * MINUTE
                list(
                    pool.map(
                        lambda worker: [
                            *iter(lambda: worker.evaluate(run.now) or worker.evaluate_trends(run.now), None)
                        ],
                        workers,
                    )
                )
    assert sorted(window["window"] for window in windows(run.wait(0))) == list(range(1, 9))
    assert "trend_state_rolled_back" not in run.records.gaps
