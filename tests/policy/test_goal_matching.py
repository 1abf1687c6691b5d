"""No earlier or outside event selects a weaker goal than the acting agent's own."""

import random

import pytest

from tests.support.control import WHO, Control
from tests.support.documents import log
from tests.support.harness import scan
from tests.support.traffic import START, Call, Conversation, attributes, request

PAYROLL = {"name": "payroll", "match": {"service.name": "payroll"}, "allowed_tools": ["read"]}
CATCH_ALL = {"name": "other"}
FRONT = {"name": "front", "match": {"service.name": "front"}, "allowed_tools": ["route"]}
SHARED = {"aidefend.session_id": "run-1"}
OUTSIDE = "tool_outside_approved_task"


def agent(service, *tools, later=0, **resource):
    talk = Conversation(f"{service}{later}", id_on=(), clock=START + later * 10**9)
    spans = talk.turn("Run the payroll.", *map(Call, tools))
    return request(spans, service, SHARED | resource)


def sent_by(service, logs):
    logs.resource_logs[0].resource.attributes.extend(attributes({"service.name": service}))
    return logs


def outside_events():
    token = {f"attestation_{name}": "x" for name in ("issuer", "key_id", "jti", "evidence_ref")}
    yield Control().log("agent_session_start", session_id="run-1", **WHO, **token).requests()[0]
    yield Control().decision(session_id="run-1").requests()[0]
    yield log("", "aidefend.observation", SHARED | {"server.address": "docs.corp.example"})


@pytest.mark.parametrize("goals", [[PAYROLL, CATCH_ALL], [FRONT, PAYROLL]])
@pytest.mark.parametrize("event", list(outside_events()), ids=["start", "approval", "observation"])
def test_an_outside_event_does_not_choose_the_goal(event, goals):
    earlier = sent_by("front", type(event).FromString(event.SerializeToString()))
    records = scan(earlier, agent("payroll", "pay", later=1), goals=goals)
    assert records.summary["aidefend.goal.name"] == "payroll" and OUTSIDE in records.alerts


@pytest.mark.parametrize("goals", [[PAYROLL, CATCH_ALL], [{**FRONT, "allowed_tools": None}, PAYROLL]])
def test_an_agent_is_held_to_its_own_goal_after_another_began_the_session(goals):
    records = scan(agent("front", "route"), agent("payroll", "read", "pay", later=1), goals=goals)
    [finding] = records.of_rule(OUTSIDE)
    assert finding.attributes["aidefend.tool.name"] == "pay"
    assert finding.attributes["aidefend.agent_goal.name"] == "payroll"


def test_an_agents_own_requirements_fail_the_sessions_report():
    goals = [{**PAYROLL, "allowed_tools": None, "require": {"human_approval": ["pay"]}}, CATCH_ALL]
    records = scan(agent("front", "route"), agent("payroll", "pay", later=1), goals=goals)
    assert records.alerts == {"unverified_human_approval"}
    assert records.summary["aidefend.completeness.approvals"] == "failed"


def test_a_fallback_goal_does_not_apply_to_a_later_turn_that_lacks_a_label():
    task = {"name": "task", "match": {"task": "pay"}, "allowed_tools": ["pay"]}
    turns = agent("payroll", "pay", task="pay"), agent("payroll", "pay", later=1)
    assert not scan(*turns, goals=[task, PAYROLL]).alerts


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_arrival_does_not_change_which_goals_apply(bench, seed):
    turns = [agent("front", "route", "pay"), agent("payroll", "pay", later=1), agent("payroll", "erase", later=2)]
    pieces = []
    for turn in turns:
        group = turn.resource_spans[0]
        service = group.resource.attributes[0].value.string_value
        pieces += [request([span], service, SHARED) for span in group.scope_spans[0].spans]
    random.Random(seed).shuffle(pieces)
    run = bench(goals=[PAYROLL, CATCH_ALL])
    for piece in pieces:
        run.send(piece).settle()
    assert sorted(finding.attributes["aidefend.tool.name"] for finding in run.idle().of_rule(OUTSIDE)) == [
        "erase",
        "pay",
    ]


def test_a_strict_catch_all_applies_to_an_agent_of_another_service():
    goals = [{**FRONT, "allowed_tools": None}, {**CATCH_ALL, "allowed_tools": ["read"]}]
    records = scan(agent("front", "route"), agent("payroll", "read", "pay", later=1), goals=goals)
    assert [finding.attributes["aidefend.tool.name"] for finding in records.of_rule(OUTSIDE)] == ["pay"]


def delegation():
    """In one service and one trace, a supervisor routes and then starts a sub-agent, which reads and pays."""
    boss = Conversation("boss", id_on=(), root_attributes={"gen_ai.agent.name": "supervisor"})
    *steps, root = boss.turn("Run the payroll.", Call("route"))
    helper = Conversation("helper", id_on=(), clock=boss.clock, root_attributes={"gen_ai.agent.name": "payroll"})
    spans = helper.turn("Pay the staff.", Call("read"), Call("pay"))
    for span in spans:
        span.trace_id = root.trace_id
    spans[-1].parent_span_id, root.end_time_unix_nano = root.span_id, helper.clock + 1
    return [*steps, *spans, root]


BY_NAME = [
    {"name": "supervisor", "match": {"gen_ai.agent.name": "supervisor"}},
    {**PAYROLL, "match": {"gen_ai.agent.name": "payroll"}},
]


@pytest.mark.parametrize("seed", range(4))
def test_a_sub_agent_is_held_to_its_own_goal(bench, seed):
    run, spans = bench(goals=BY_NAME), delegation()
    for span in random.Random(seed).sample(spans, len(spans)) if seed else spans:
        run.send([span]).settle()
    for records in (run.idle(), scan(spans, goals=BY_NAME)):
        assert [finding.attributes["aidefend.tool.name"] for finding in records.of_rule(OUTSIDE)] == ["pay"]


def test_a_sub_agent_without_a_goal_of_its_own_stays_under_its_parents():
    assert not scan(delegation(), goals=[BY_NAME[0], {**CATCH_ALL, "allowed_tools": []}]).alerts
