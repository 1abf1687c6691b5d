import pytest

from otlp_detector.storage import tables
from otlp_detector.storage.tables import metadata
from tests.support.documents import PAST, Issuer, log
from tests.support.harness import scan
from tests.support.traffic import START
from tests.support.workload import (
    DEVIATION,
    ORDERS,
    SERVERS,
    TRENDS,
    desk,
    feed,
    on_sqlite,
    trend_alerts,
    windows,
    work,
)

GOAL = desk(workflow=None)
SLOW = desk(workflow=None, deviation={**TRENDS["deviation"], "alert_threshold": 0.4})  # It takes two bad windows.
MINUTE = 60 * 10**9


def cusums(records):
    return [window["cusum"] for window in windows(records)]


@pytest.fixture
def issuer(tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    issuer.file("policy", "policy", {"goals": [GOAL]})
    return issuer


def test_healthy_windows_add_nothing():
    records = scan(work("good", 60), goals=[GOAL], results="all")
    assert cusums(records) == [0] * 6
    assert not trend_alerts(records)


def test_gradual_drift_adds_up_to_an_alert_that_no_one_window_would_raise():
    leaning = [work(f"step{n}", 10, ORDERS + SERVERS * 2, at=START + n * MINUTE) for n in range(8)]
    records = scan(*leaning, goals=[SLOW], results="all")
    sums = cusums(records)
    assert trend_alerts(records) == [DEVIATION]
    assert sums == sorted(sums)
    assert max(later - earlier for earlier, later in zip([0, *sums], sums, strict=False)) < 0.4


def test_a_burst_alerts_once_and_names_its_cause():
    records = scan(work("good", 15), work("bad", 25, SERVERS, at=START + MINUTE), goals=[GOAL])
    (finding,) = records.of_rule(DEVIATION)
    own = finding.attributes
    assert finding.is_alert
    assert finding.span == own["aidefend.evidence.span_ids"][0]
    assert own["gen_ai.conversation.id"].startswith("bad-")
    assert own["aidefend.trend.cusum"] >= own["aidefend.trend.alert_threshold"]
    assert {"aidefend.goal.sha256", "aidefend.policy.sha256", "aidefend.model.sha256", "aidefend.threats"} <= own.keys()


@on_sqlite
def test_each_tenant_and_agent_has_a_trend_of_its_own(bench):
    run = bench(goals=[SLOW])
    feed(run, "a", 10, SERVERS)
    feed(run, "b", 10, SERVERS, agent="other")
    assert not trend_alerts(feed(run, "c", 10, SERVERS, tenant="acme"))
    (finding,) = feed(run, "d", 10, SERVERS, agent="other").of_rule(DEVIATION)
    assert (finding.attributes["aidefend.tenant"], finding.attributes["gen_ai.agent.name"]) == ("default", "other")


@on_sqlite
def test_a_restart_keeps_the_sum_and_the_unfinished_window(bench):
    run = bench(goals=[SLOW])
    assert not trend_alerts(feed(run, "before", 15, SERVERS))
    run.restart(goals=[SLOW])
    assert trend_alerts(feed(run, "after", 5, SERVERS)) == [DEVIATION]
    assert "trend_state_rolled_back" not in run.records.gaps


@pytest.mark.parametrize(
    "loss", ["DELETE FROM trend_series", "UPDATE trend_series SET position = 1", "DELETE FROM trend_checkpoints"]
)
@on_sqlite
def test_lost_state_is_a_coverage_error(bench, loss):
    run = bench(goals=[SLOW])
    feed(run, "before", 10, SERVERS)
    with run.ledger.transaction() as connection:
        connection.exec_driver_sql(loss)
    run.restart(goals=[SLOW])
    records = feed(run, "after", 10, SERVERS)
    assert records.gaps.count("trend_state_rolled_back") == 1
    assert trend_alerts(records) == ([] if "checkpoints" in loss else [DEVIATION])


def test_a_backup_restored_under_a_running_worker_loses_no_sum(bench):
    run = bench(goals=[SLOW])
    feed(run, "good", 10)
    tables = [table for table in metadata.sorted_tables if table.name.startswith("trend_")]
    with run.ledger.transaction() as connection:
        backup = {table: connection.execute(table.select()).mappings().all() for table in tables}
    feed(run, "bad", 10, SERVERS)
    with run.ledger.transaction() as connection:
        for table, rows in backup.items():
            connection.execute(table.delete())
            for row in rows:
                connection.execute(table.insert().values(**row))
    records = feed(run, "worse", 10, SERVERS)
    assert "trend_state_rolled_back" in records.gaps
    assert trend_alerts(records) == [DEVIATION]


@on_sqlite
def test_a_goal_change_starts_a_new_trend_and_keeps_the_old_one(bench):
    run = bench(goals=[SLOW], results="all")
    feed(run, "old", 10, SERVERS)
    run.restart(goals=[{**SLOW, "description": SLOW["description"] + " Be polite."}], results="all")
    old, new = windows(feed(run, "new", 10))
    assert (old["cusum"] > 0, new["cusum"], new["window"]) == (True, 0, 1)
    with run.ledger.transaction() as connection:
        assert len(connection.execute(tables.trend_series.select()).all()) == 2


@on_sqlite
def test_neither_healthy_work_nor_an_unauthorised_reset_restores_trust(bench, issuer, tmp_path):
    run = bench(trust=issuer.trust, results="all")
    feed(run, "bad", 10, SERVERS)
    run.send(
        Issuer(tmp_path / "stranger").post("reset", "desk/assistant", {}),
        log('{"kind": "reset", "subject": "desk/assistant"}'),
        issuer.post("reset", "desk/assistant", {}, expires=PAST),
        issuer.post("reset", "desk/another", {}),
    )
    run.send(issuer.post("reset", "desk/assistant", {}, tenant="acme"), tenant="acme")
    first, *later = cusums(feed(run, "good", 30))
    assert later == [first] * 3
    assert first > 0


def test_a_signed_reset_clears_the_sum_once_and_erases_nothing(bench, issuer):
    run = bench(trust=issuer.trust, results="all")
    feed(run, "bad", 10, SERVERS)
    reset = issuer.post("reset", "desk/assistant", {"reason": "The prompt was fixed."})
    assert not run.send(reset).rejected
    run.wait(60)
    assert run.records[-1].attributes["aidefend.trend.reset_reason"] == "The prompt was fixed."
    assert cusums(feed(run, "good", 10))[-1] == 0
    assert trend_alerts(feed(run, "again", 10, SERVERS)) == [DEVIATION] * 2
    run.restart(trust=issuer.trust, results="all")
    run.send(reset)
    assert cusums(feed(run, "later", 10))[-1] > 0


@on_sqlite
def test_signing_the_same_goal_again_keeps_the_sum(bench, issuer):
    run = bench(trust=issuer.trust, results="all")
    feed(run, "bad", 10, SERVERS)
    run.send(issuer.post("policy", "policy", {"goals": [GOAL]}, revision=2))
    before, after = cusums(feed(run, "good", 10))
    assert after == before > 0


def test_scores_of_another_model_are_not_compared():
    goal = desk(workflow=None, deviation={**TRENDS["deviation"], "model": "0" * 64})
    records = scan(work("bad", 20, SERVERS), goals=[goal])
    assert records.gaps.count("trend_model_changed") == 1
    assert not trend_alerts(records)


def test_windows_without_scores_say_so():
    records = scan(work("blind", 10, content=False), goals=[{**GOAL, "description": None}])
    assert "trend_not_scored" in records.gaps


@pytest.mark.parametrize(
    ("settings", "severities"),
    [
        ({"rules": {DEVIATION: {"enabled": False}}}, []),
        ({"rules": {DEVIATION: {"severity": "ERROR"}}}, [17]),
        ({"suppressions": [{"rule": DEVIATION, "goal": "desk", "reason": "A trial.", "expires": "2099-01-01"}]}, [9]),
        ({"suppressions": [{"rule": DEVIATION, "goal": "desk", "reason": "A trial.", "expires": "2020-01-01"}]}, [13]),
    ],
)
def test_the_policy_decides_how_it_is_reported(settings, severities):
    records = scan(work("bad", 10, SERVERS), goals=[GOAL], **settings)
    assert [finding.severity for finding in records.of_rule(DEVIATION)] == severities


@on_sqlite
def test_the_rolling_score_needs_no_baseline(bench):
    run, scores = bench(goals=[{**GOAL, "trends": {}}]), []
    for name, workflows in (("good", ORDERS), ("bad", SERVERS)):
        run.send(work(name, 10, workflows))
        run.now += MINUTE
        gauges = {}
        while tally := run.evaluate():
            gauges |= tally.gauges
        scores.append(gauges["adherence", (("agent", "assistant"), ("goal", "desk"))])
    assert scores[0] > 0.42 > scores[1] > 0
    run.idle()
    with run.ledger.transaction() as connection:
        assert not connection.execute(tables.trend_counted.select()).all()
