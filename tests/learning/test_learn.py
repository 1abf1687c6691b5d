import random
import subprocess

import pytest

from otlp_detector.config.loader import load, merged
from otlp_detector.errors import ConfigError, InputError
from otlp_detector.learning import calibration
from otlp_detector.learning.proposal import propose
from otlp_detector.receiver.otlp_json import dump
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
        text, remarks = propose(load([old]).processors.agent_drift, merged([old], expand=False), traffic, rate)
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


def test_a_list_that_is_still_growing_is_commented_out(learn):
    goals, text, remarks = learn(each_calling(lambda n: [Call(f"tool_{n}")]))
    assert goals[0]["allowed_tools"] is None
    assert "# allowed_tools:" in text
    assert "20 of 20 sessions used something that no other did" in remarks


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


def test_the_command_reports_sizes_and_recall(tmp_path):
    good, bad, base, new = (tmp_path / name for name in ("good.json", "bad.json", "base.yaml", "new.yaml"))
    good.write_bytes(dump(work("good", 40)))
    bad.write_bytes(dump(work("bad", 10, SERVERS)))
    base.write_text(GOAL)
    base.chmod(0o600)
    command = [*COMMAND, "learn", good, "--config", base, "--output", new, "--bad", bad]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Goal 'desk': 40 sessions" in said
    assert "Recall on the bad sessions: 10 of 10" in said
    assert load([new]).processors.agent_drift.goals[0].trends.workflow
    assert new.stat().st_mode & 0o077 == 0
