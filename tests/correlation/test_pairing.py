"""Approvals and session starts that name no session, where several sessions share a digest or a login."""

import random

import pytest

from otlp_detector.correlation import forensic_links
from otlp_detector.correlation.forensic_links import MAX_NEIGHBOURS
from tests.support import telemetry as t
from tests.support.control import WHO, Control
from tests.support.harness import scan
from tests.support.traffic import START, TICK
from tests.support.verdicts import verdicts

TOKEN = {f"attestation_{name}": "x" for name in ("issuer", "key_id", "jti", "evidence_ref")} | {"code_sha256": "00"}
APPROVED = [{"name": "payer", "match": {}, "require": {"human_approval": ["pay"]}}]
ATTESTED = [{"name": "payer", "match": {}, "require": {"attestation": True}}]


def play(script):
    """Each word is a session and what happens next in it. All pay the same sum, under one login."""
    runs, began, clock = {}, {}, START
    for name, deed in (word.split(":") for word in script.split()):
        run = runs.setdefault(name, Control(name))
        run.clock = clock
        match deed:
            case "start":
                run.log("agent_session_start", **WHO, **TOKEN)
            case "goal":
                run.stage("goal_accepted")
            case "asks":
                run.call("pay", "proposal", "verdict", step=0)
            case "yes" | "no":
                run.decision("APPROVED" if deed == "yes" else "REJECTED")
            case "begins":
                began[name] = run.clock = clock + TICK
            case "waits":
                run.clock += 100 * TICK
            case "pays":
                since = began.get(name, clock + TICK)
                run.call("pay", "span", began=since)
                run.call("pay", "result", step=0, latency_ms=(run.clock + TICK - since) // 10**6)
        clock = run.clock
    return list(runs.values())


def alerted(runs, goals):
    records = scan(*(export for run in runs for export in run.requests()), goals=goals)
    assert len(records.summaries) == len(runs)
    return " ".join(sorted(found.attributes["gen_ai.conversation.id"] for found in records.findings if found.is_alert))


@pytest.mark.parametrize(
    ("script", "guilty"),
    [
        ("a:asks a:yes a:pays b:asks b:yes b:pays", ""),
        ("a:yes a:asks a:pays b:yes b:asks b:pays", ""),
        ("a:asks b:asks a:yes a:pays b:yes b:pays", ""),
        ("a:asks b:asks a:yes b:yes a:pays b:pays", ""),
        ("a:asks b:asks a:yes a:begins b:yes b:begins a:pays b:pays", ""),
        ("a:asks b:asks a:no b:yes b:pays", ""),
        ("a:asks a:no a:waits b:yes b:asks b:pays", ""),
        ("a:asks a:yes a:pays b:asks b:pays", "b"),
        ("a:asks a:pays b:asks b:yes b:pays", "a"),
        ("a:asks b:asks a:yes a:pays b:pays", "b"),
        ("a:asks a:yes a:waits b:asks b:pays", "b"),
    ],
)
def test_an_approval_vouches_for_the_one_action_that_it_let_run(script, guilty):
    assert alerted(play(script), APPROVED) == guilty


def test_a_rejection_is_held_against_its_own_action():
    assert alerted(play("a:asks a:no b:asks b:no b:pays c:asks c:pays"), []) == "b"


@pytest.mark.parametrize(
    ("script", "guilty"),
    [
        ("a:start a:goal b:start b:goal", ""),
        ("a:start b:start a:goal b:goal", ""),
        ("a:start a:goal b:start a:goal b:goal", ""),
        ("a:start a:goal b:goal", "b"),
        ("a:goal b:start b:goal", "a"),
    ],
)
def test_a_start_attests_the_one_session_that_began_after_it(script, guilty):
    assert alerted(play(script), ATTESTED) == guilty


@pytest.mark.parametrize("seed", range(2))
def test_any_order_batching_and_duplication_gives_the_same_verdicts(bench, seed):
    script = " ".join(f"{n}:start {n}:goal {n}:asks {n}:yes {n}:pays" for n in range(MAX_NEIGHBOURS // 2))
    runs = play(f"{script} a:start a:goal b:goal a:asks b:asks b:yes b:pays a:pays")
    goals = [{**APPROVED[0], "require": {"human_approval": ["pay"], "attestation": True}}]
    assert alerted(runs, goals) == "a b"
    spans, records = [own.requests()[0] for own in runs], [record for own in runs for record in own.logs]
    expected = verdicts(scan(*spans, t.logs(records), goals=goals))

    chance, run = random.Random(seed), bench(goals=goals).send(*spans)
    records += chance.sample(records, len(records) // 3)
    chance.shuffle(records)
    while records:
        size = chance.randint(1, 24)
        run.send(t.logs(records[:size])).wait(chance.choice([0, 0.5, 3, 400]))
        records = records[size:]
    assert verdicts(run.idle()) == expected


def test_events_far_apart_in_one_request_leave_the_choices_between_them_alone(bench, monkeypatch):
    first, *between, last = play(" ".join(f"{n}:start {n}:goal" for n in range(10 * MAX_NEIGHBOURS)))
    run, choices = bench().send(t.logs([record for own in between for record in own.logs])), []
    monkeypatch.setattr(forensic_links, "partner", lambda *line: choices.append(line))
    run.send(t.logs(first.logs + last.logs))
    assert 0 < len(choices) < 2 * MAX_NEIGHBOURS
