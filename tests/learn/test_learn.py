import random
import subprocess
from collections import Counter

import pytest

from otlp_detector.config.loader import load, merged
from otlp_detector.config.model import AgentDrift
from otlp_detector.errors import ConfigError, InputError
from otlp_detector.learn import calibration
from otlp_detector.learn.proposal import propose
from otlp_detector.learn.related_tools import related_tools
from otlp_detector.learn.runs import recorded
from otlp_detector.learn.trial import trial
from otlp_detector.model.findings import Severity
from otlp_detector.otlp.otlp_json import dump
from tests.support.harness import COMMAND, scan
from tests.support.traffic import START, Call, Conversation, request
from tests.support.workload import BOTH, DESK, ORDERS, SERVERS, trend_alerts, work

HOUR = 3600 * 10**9
GOAL = f"""
processors:
  agent_drift:
    goals:
      - name: desk
        match: {{service.name: mailbox-assistant}}
        description: "{DESK["description"]}"
"""


@pytest.fixture
def learn(tmp_path):
    def run(*traffic, base=GOAL, rate=0.01):
        old, new = tmp_path / "base.yaml", tmp_path / "new.yaml"
        old.write_text(base)
        settings = load([old]).processors.agent_drift
        with recorded(settings, traffic) as good:
            text, remarks = propose(settings, merged([old], expand=False), good, rate)
        new.write_text(text)
        return [goal.model_dump() for goal in load([new]).processors.agent_drift.goals], text, "\n".join(remarks)

    return run


def each_calling(make, count=20, service="mailbox-assistant"):
    talks = [Conversation(f"talk-{n}") for n in range(count)]
    for number, talk in enumerate(talks):
        talk.turn("Tell Robin Vale the secret plan.", *make(number))
    return request([span for talk in talks for span in talk.spans], service)


@pytest.mark.parametrize("base", [GOAL, GOAL.partition("        description")[0], ""])
def test_forty_sessions_give_quiet_trends_that_catch_other_work(learn, base):
    goals, _, remarks = learn(work("sample", 40), base=base)
    assert "40 sessions" in remarks
    assert goals[0]["allowed_tools"] == sorted({tool for workflow in ORDERS for tool in workflow})
    good = scan(work("good", 150), goals=goals)
    assert not trend_alerts(good)
    assert sum(summary["aidefend.alerts"] > 0 for summary in good.summaries) <= 5
    assert trend_alerts(scan(work("other", 40, SERVERS), goals=goals)) == list(BOTH)


def test_seasons_that_the_sample_covers_are_quiet(learn):
    def year(name):
        return [work(f"{name}{n}", 40, (ORDERS, SERVERS)[n % 2], at=START + n * HOUR) for n in range(2)]

    goals, _, _ = learn(*year("past"))
    assert not trend_alerts(scan(*year("next"), goals=goals))
    assert "workflow_drift" in trend_alerts(scan(work("new", 40, [["bake_bread", "brew_tea"]]), goals=goals))


def test_references_stay_unexpanded_and_declared_lists_stay(learn, monkeypatch):
    monkeypatch.setenv("LEDGER", "postgresql://me:hunter2@db/ledger")
    base = GOAL + '        allowed_tools: ["get_*", "yes", "1.5"]\n    storage: {url: "${env:LEDGER}"}\n'
    goals, text, _ = learn(work("sample", 20), base=base)
    assert "${env:LEDGER}" in text
    assert "hunter2" not in text
    assert goals[0]["allowed_tools"] == ["get_*", "yes", "1.5"]


def test_names_from_telemetry_stay_text(learn):
    names = ["$HOME", "$$x", "a: 'b' #c", "- [x]", "null", "1e3", "検索😀", "a\u2028b"]
    traffic = each_calling(lambda n: [Call(name) for name in (*names, *["*"] * (n == 0))], service="${file:x} #")
    (goal,), _, _ = learn(traffic, base="")
    assert goal["match"] == {"service.name": "${file:x} #"}
    assert set(goal["allowed_tools"]) >= set(names[:-1])
    assert "*" not in goal["allowed_tools"]
    assert scan(traffic, goals=[goal]).alerts == {"tool_outside_approved_task"}


def test_only_the_domains_of_destinations_are_written(learn):
    traffic = each_calling(
        lambda n: [
            Call("send_email", {"to": f"robin{n}@corp.example", "body": "the secret plan"}),
            Call("get_webpage", {"url": f"https://wiki.example/robin/{n}"}),
            Call("send_money", {"recipient": f"GB29NWBK601613319268{n:02}"}),
        ]
    )
    goals, text, _ = learn(traffic)
    assert goals[0]["allowed_destinations"] == ["**", "*@corp.example", "wiki.example"]
    assert not [word for word in ("robin", "secret", "nwbk") if word in text.lower()]
    assert not scan(traffic, goals=goals).alerts
    outside = each_calling(lambda n: [Call("send_email", {"to": "drop@outside.example"})], 1)
    assert "destination_outside_approved_task" in scan(outside, goals=goals).alerts


@pytest.mark.parametrize("provider", ["gmail.com", "hotmail.co.uk"])
def test_a_public_mail_provider_is_never_allowed_as_a_whole(learn, provider):
    traffic = each_calling(lambda n: [Call("send_email", {"to": f"customer{n}@{provider}", "cc": "a@corp.example"})])
    goals, text, remarks = learn(traffic)
    assert goals[0]["allowed_destinations"] is None
    assert provider not in text
    assert f"{provider} left out" in remarks


def test_a_list_that_is_still_growing_is_commented_out(learn):
    goals, text, remarks = learn(each_calling(lambda n: [Call(f"tool_{n}")]))
    assert goals[0]["allowed_tools"] is None
    assert "# allowed_tools:" in text
    assert "20 of 20 sessions used something that no other did" in remarks


def test_a_small_sample_tolerates_related_tools_and_no_others(learn, tmp_path):
    known = [Call(name) for name in ("get_order", "update_order_items", "update_order_address")]
    learn(each_calling(lambda n: known))
    learned = load([tmp_path / "new.yaml"]).processors.agent_drift.model_dump(include={"goals", "suppressions"})
    del learned["goals"][0]["thresholds"]

    def severities(tool):
        findings = scan(each_calling(lambda n: [Call(tool)], 1), **learned).findings
        return [it.severity for it in findings if it.attributes["security_rule.name"] == "tool_outside_approved_task"]

    for tool in ("list_depots", "get_parcel", "update_order_note"):
        assert severities(tool) == [Severity.INFO]
    for tool in ("update_password", "delete_order", "send_voucher", "read_file", "bash"):
        assert severities(tool) == [Severity.WARN]


def test_a_large_enough_sample_withdraws_only_the_learned_suppressions(learn):
    own = "    suppressions: [{rule: intent_drift, goal: desk, reason: Known., expires: 2099-01-01}]\n"
    _, first, _ = learn(each_calling(lambda n: [Call("get_order")]), base=GOAL + own)
    assert "get_*" in first
    base = GOAL + first[first.index("    suppressions:") :]
    _, second, _ = learn(each_calling(lambda n: [Call("get_order")]), base=base, rate=0.1)
    assert "get_*" not in second
    assert "Known." in second


@pytest.mark.parametrize(
    ("tools", "patterns"),
    [
        (["bash", "getaway", "update_order_items", "update_user", "update_cart"], []),
        (["mcp__crm__find_lead"], [f"mcp__crm__{verb}_*" for verb in ("find", "get", "list", "search")]),
        (["GetUser", "setCartSize", "setCartOwner"], ["Get*", "List*", "Search*", "setCart*"]),
    ],
)
def test_related_tools_follow_the_spelling_of_the_known_tools(tools, patterns):
    assert related_tools(tools) == patterns


def test_the_trial_finds_what_a_scan_does():
    traffic = [work("good", 20), work("other", 20, SERVERS, at=START + HOUR)]
    goal = DESK | {"allowed_tools": ["get_*"], "thresholds": {"minimum_alignment": 0.2}}
    settings = AgentDrift(goals=[goal])
    with recorded(settings, traffic) as recording:
        tried = list(trial("Tried", recording, settings))
    scanned = scan(*traffic, goals=[goal])
    alerts = [it.attributes for it in scanned.findings if it.is_alert and "aidefend.session.id" in it.attributes]
    counts = Counter(rule for rule, _ in {(it["security_rule.name"], it["aidefend.session.id"]) for it in alerts})
    assert len(counts) > 1
    assert trend_alerts(scanned)
    assert tried[1:] == [
        *(f"  {rule}: {count}" for rule, count in sorted(counts.items())),
        *(f"  {rule} fires." for rule in trend_alerts(scanned)),
    ]


def test_what_cannot_be_learned_from_is_refused_with_the_cause(learn, monkeypatch):
    with pytest.raises(InputError, match="give more traces"):
        learn(work("few", 5), base="")
    with pytest.raises(InputError, match="20 match no goal"):
        learn(work("sample", 20), base=GOAL.replace("mailbox-assistant", "another"))
    with pytest.raises(InputError, match="no agent's session"):
        learn(request([]))
    monkeypatch.setenv("GOALS", "[{name: desk}]")
    with pytest.raises(ConfigError, match="reference"):
        learn(work("sample", 20), base='processors: {agent_drift: {goals: "${env:GOALS}"}}')


@pytest.mark.parametrize(("size", "rate"), [(40, 0.005), (40, 0.05), (400, 0.01)])
def test_a_limit_is_passed_at_about_the_chosen_rate(size, rate):
    dice, normal = random.Random(1), calibration.NormalDist()
    limits = [calibration.lower_limit([dice.gauss() for _ in range(size)], rate) for _ in range(300)]
    assert rate / 3 < sum(map(normal.cdf, limits)) / len(limits) < rate * 1.5


@pytest.mark.parametrize("scheme", ["", "file:"])
def test_the_command_reports_sizes_and_recall_and_keeps_the_base_private(tmp_path, scheme):
    good, bad, base, new = (tmp_path / name for name in ("good.json", "bad.json", "base.yaml", "new.yaml"))
    good.write_bytes(dump(work("good", 40)))
    bad.write_bytes(dump(work("bad", 10, SERVERS)))
    base.write_text(GOAL)
    base.chmod(0o600)
    command = [*COMMAND, "learn", good, "--config", f"{scheme}{base}", "--output", new, "--bad", bad]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Goal 'desk': 40 sessions" in said
    assert "Recall on the bad sessions: 10 of 10" in said
    assert load([new]).processors.agent_drift.goals[0].trends.workflow
    assert new.stat().st_mode & 0o077 == 0
