import math
import random

import pytest

from otlp_detector.trends import distances
from otlp_detector.trends.samples import Call as Sampled
from tests.support.documents import PAST, Issuer
from tests.support.harness import eventually, scan, serving
from tests.support.traffic import START, Call, Conversation
from tests.support.workload import (
    BOTH,
    DESK,
    DRIFT,
    ORDERS,
    SERVERS,
    desk,
    feed,
    on_sqlite,
    trend_alerts,
    windows,
    work,
)

GOAL = desk(deviation=None)
MINUTE = 60 * 10**9


def drift(records):
    (finding,) = records.of_rule(DRIFT)
    return {key.removeprefix("aidefend.trend."): value for key, value in finding.attributes.items()}


def table(*samples):
    return distances.shares("tools", [[Sampled(tool) for tool in sample] for sample in samples])


def test_the_distance_is_jensen_shannon_in_bits():
    assert distances.distance(table("ab", "ab"), 1) == pytest.approx(0, abs=1e-6)
    assert distances.distance(table("a", "b"), 1) == pytest.approx(1)
    assert distances.distance(table("a", "ab"), 1) == pytest.approx(math.sqrt(1.5 - 0.75 * math.log2(3)))


def test_p_values_hold_though_a_session_repeats_one_tool():
    dice = random.Random(1)
    tables = [table(*(dice.choice("abcd") * 20 for _ in range(30))) for _ in range(200)]
    assert 3 <= sum(distances.p_value(each, 10, 199) <= 0.05 for each in tables) <= 18


def test_expected_work_is_quiet():
    records = scan(work("good", 100), goals=[GOAL], results="all")
    assert len(windows(records)) == 10
    assert not trend_alerts(records)


def test_an_abrupt_change_alerts_once_and_keeps_unknown_tools():
    found = drift(scan(work("good", 20), work("bad", 30, SERVERS, at=START + MINUTE), goals=[GOAL]))
    assert (found["window"], found["sessions"], found["baseline_sessions"]) == (3, 10, 40)
    assert (found["drifted"], found["distance.tools"]) == (["tools", "transitions"], 1)
    assert found["p_value.tools"] == pytest.approx(3 / 12001, abs=1e-4)
    assert set(found["unknown_tools"]) == {tool for workflow in SERVERS for tool in workflow}


def test_a_gradual_change_alerts_before_it_is_complete():
    steps = [work(f"step{n}", 10, ORDERS * (9 - n) + SERVERS * 2 * n, at=START + n * MINUTE) for n in range(10)]
    assert 2 < drift(scan(*steps, goals=[GOAL]))["window"] < 10


def test_the_same_tools_in_another_order_drift():
    backwards = [workflow[::-1] for workflow in ORDERS]
    assert drift(scan(work("odd", 10, backwards), goals=[GOAL]))["drifted"] == ["transitions"]


def test_the_same_tools_on_other_resources_drift():
    talks = [Conversation(f"reader-{n}") for n in range(10)]
    for talk in talks:
        talk.turn("Open the file.", Call("read_file", {"path": "hr/pay.csv"}))
    goal = desk(deviation=None, workflow={"examples": [["read_file"]] * 19 + [[{"read_file": "hr/*"}]]})
    assert drift(scan(*talks, goals=[{**goal, "sensitive_resources": ["hr/*"]}]))["drifted"] == ["resources"]


def test_a_distance_that_chance_explains_is_no_alert():
    goal = desk(deviation=None, workflow={"examples": ORDERS * 10, "maximum_distance": {"tools": 0.001}})
    records = scan(work("good", 30), goals=[goal], results="all")
    assert all(window["p_value.tools"] > 0.005 for window in windows(records))
    assert not trend_alerts(records)


def test_a_sparse_sample_says_so_and_is_not_checked():
    records = scan(work("few", 4, SERVERS), goals=[DESK])
    (sparse,) = [it for it in records if it.attributes.get("aidefend.coverage.reason") == "trend_window_sparse"]
    assert sparse.attributes["aidefend.trend.sessions"] == 4
    assert not trend_alerts(records)


@on_sqlite
def test_a_newly_approved_baseline_takes_over(bench, tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    issuer.file("policy", "policy", {"goals": [GOAL]})
    run = bench(trust=issuer.trust, results="all")
    approved = {"window_sessions": 10, "workflow": {"examples": SERVERS * 10}}
    run.send(issuer.post("baseline", "desk", approved, revision=2))
    assert not trend_alerts(feed(run, "new", 20, SERVERS))
    run.send(issuer.post("baseline", "desk", GOAL["trends"], revision=1))
    assert drift(feed(run, "old", 10))["baseline_revision"] == 2


def test_an_expired_baseline_is_a_coverage_error(tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    issuer.file("policy", "policy", {"goals": [{**GOAL, "trends": {}}]})
    issuer.file("baseline", "desk", GOAL["trends"], expires=PAST)
    records = scan(work("bad", 10, SERVERS), trust=issuer.trust)
    assert "expired_baseline" in records.gaps
    assert trend_alerts(records) == [DRIFT]


@on_sqlite
def test_neither_traffic_nor_a_stranger_can_poison_the_baseline(bench, tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    issuer.file("policy", "policy", {"goals": [GOAL]})
    run = bench(trust=issuer.trust, results="all")
    feed(run, "poison", 50, SERVERS)
    run.send(Issuer(tmp_path / "stranger").post("baseline", "desk", {"workflow": {"examples": SERVERS * 10}}))
    feed(run, "good", 10)
    seen = windows(feed(run, "again", 10, SERVERS))
    assert len({window["baseline_sha256"] for window in seen}) == 1
    assert seen[-1]["distance.tools"] == seen[0]["distance.tools"]
    assert trend_alerts(run.records) == [DRIFT] * 2


def test_serve_raises_both_alerts_with_two_workers(tmp_path):
    with serving(tmp_path / "server", goals=[DESK], workers=2) as server:
        server.send(work("bad", 30, SERVERS))
        eventually(lambda: trend_alerts(server.sink.records) == list(BOTH))
