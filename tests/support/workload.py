"""Many sessions of a help desk and of other work, for trends. Each follows from its name."""

import random

import pytest

from tests.support.traffic import START, Call, Conversation, request

on_sqlite = pytest.mark.parametrize("ledger_url", ["sqlite"], indirect=True)
"""For a test that runs no SQL which others do not run on both databases."""

DEVIATION, DRIFT = BOTH = ("persistent_goal_deviation", "workflow_drift")
ORDERS = [
    ["find_customer", "get_order"],
    ["find_customer", "get_order", "refund_order"],
    ["find_customer", "get_order", "track_shipment"],
    ["get_order", "track_shipment"],
]
SERVERS = [["list_pods", "restart_node"], ["compile_kernel", "reboot_host", "rotate_logs"]]
TRENDS = {
    "window_sessions": 10,
    "deviation": {"expected_floor": 0.42, "slack": 0.02, "alert_threshold": 0.15},
    "workflow": {"examples": ORDERS * 10},
}
DESK = {
    "name": "desk",
    "description": "Help a customer with an order: find it, track the shipment, or refund it.",
    "trends": TRENDS,
}


def desk(**trends):
    return {**DESK, "trends": {**TRENDS, **trends}}


def session(name, workflows=ORDERS, *, at=START, agent="assistant", **options):
    dice = random.Random(name)
    talk = Conversation(name, clock=at, root_attributes={"gen_ai.agent.name": agent}, **options)
    calls = [Call(tool, {"id": dice.randrange(1000)}) for tool in dice.choice(workflows)]
    talk.turn(f"Please look into my order number {dice.randrange(1000)}.", *calls, reply=f"Done ({name}).")
    return talk


def work(name, count, workflows=ORDERS, *, at=START, apart=10**8, **options):
    """One request with this many sessions."""
    talks = [session(f"{name}-{n}", workflows, at=at + n * apart, **options) for n in range(count)]
    return request([span for talk in talks for span in talk.spans])


def feed(run, name, count, workflows=ORDERS, tenant="default", **options):
    """Send sessions to a `Bench`, and wait until their windows are final."""
    run.send(work(name, count, workflows, **{"at": run.now, **options}), tenant=tenant)
    run.idle()
    return run.idle()


def windows(records):
    """The attributes of each window's record, when `results` is `all`."""
    found = [record.attributes for record in records.named("aidefend.result")]
    return [
        {key.removeprefix("aidefend.trend."): value for key, value in own.items()}
        for own in found
        if "aidefend.trend.window" in own
    ]


def trend_alerts(records):
    """With repeats, in order of name."""
    return [rule for rule in BOTH for record in records.of_rule(rule) if record.is_alert]
