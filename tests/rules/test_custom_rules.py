"""Rules that users write in CEL."""

import itertools
import random

import pytest

from otlp_detector.config.custom_rules import CustomRule
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.cel.sequences import Sequence, SequenceMatcher
from tests.support.harness import Bench, scan
from tests.support.traffic import Call, Conversation, request

DELETE = 'call.tool == "kubectl" && call.arguments.command.matches("delete .*-n prod")'
REFUND = ['call.tool == "web_fetch"', 'call.tool == "issue_refund" && call.arguments.amount > 500']
FETCH, LARGE, ASK = Call("web_fetch", {"url": "a.example"}), Call("issue_refund", {"amount": 600}), Call("ask_manager")


def session(*calls, asked="Help me.", **options):
    talk = Conversation(**options)
    talk.turn(asked, *calls)
    return talk


def judged(traffic, settings=None, **rule):
    return scan(traffic, custom_rules=[{"name": "mine", **rule}], **(settings or {}))


def fired(*calls, **rule):
    return len(judged(session(*calls), **rule).of_rule("mine"))


def test_a_finding_has_the_rules_metadata_and_none_of_the_content():
    talk = session(Call("kubectl", {"command": "delete deploy payroll-xyz -n prod"}))
    records = judged(talk, when=DELETE, severity="ERROR", description="Deleted in production.", threats=["ASI02"])
    (finding,) = records.of_rule("mine")
    assert (finding.severity, finding.body) == (17, "Deleted in production.")
    assert finding.attributes["aidefend.threats"] == ["ASI02"]
    assert "payroll-xyz" not in repr(records)


@pytest.mark.parametrize("arguments", [{}, {"command": None}, {"command": "get pods -n prod"}])
def test_an_argument_that_is_lacking_is_no_match_and_no_gap(arguments):
    records = judged(session(Call("kubectl", arguments)), when=DELETE)
    assert not records.of_rule("mine")
    assert records.summary["aidefend.coverage"] == "PASS"


@pytest.mark.parametrize("odd", [10**400, "\ud800", {"\ud800": [None]}])
def test_an_odd_value_beside_it_hides_nothing(odd):
    assert fired(Call("kubectl", {"command": "delete all -n prod", "odd": odd}), when=DELETE) == 1


def test_an_error_at_run_time_is_a_gap():
    assert "rule_failed.mine" in judged(session(FETCH, Call("issue_refund", {"amount": "600"})), sequence=REFUND).gaps


def test_a_loop_past_the_limit_is_a_gap():
    when = "call.arguments.ids.exists(a, call.arguments.ids.exists(b, a + b < 0))"
    assert "rule_failed.mine" in judged(session(Call("sum", {"ids": list(range(500))})), when=when).gaps


@pytest.mark.parametrize(
    ("when", "fails"),
    [
        ('call.result.split(" ").exists(word, call.result.lowerAscii() == word)', True),
        ("call.values.exists(value, call.result.lowerAscii().contains(value))", True),
        ('call.result.split(" ").exists(word, word.matches("x+ call.result"))', False),
        ('["x", "y"].exists(word, call.result.contains(word))', False),
    ],
)
def test_a_loop_that_reads_a_large_result_in_each_of_many_rounds_is_a_gap(when, fails):
    call = Call("read", {"ids": [f"id{n}" for n in range(2000)]}, "abcdefghijklmnopqrs " * 2000)
    assert ("rule_failed.mine" in judged(session(call), when=when).gaps) is fails


def test_a_field_that_is_only_quoted_is_not_needed():
    assert judged(session(FETCH, content=False), when='call.tool != "call.result.join(" // call.values').of_rule("mine")


def test_content_that_is_off_is_a_gap_only_where_the_rule_needs_it():
    assert "rule_input_missing.mine" in judged(session(Call("kubectl"), content=False), when=DELETE).gaps
    assert "rule_input_missing.mine" not in judged(session(FETCH, content=False), when=DELETE).gaps
    assert judged(session(FETCH, content=False), when=REFUND[0]).of_rule("mine")


@pytest.mark.parametrize(
    ("when", "match", "other"),
    [
        (
            'call.commands.exists(c, c.program == "rm" && "-rf" in c.args)',
            Call("bash", {"command": "cd /srv && sudo sh -c 'rm -rf data'"}),
            Call("bash", {"command": "echo 'rm -rf data' > notes.txt"}),
        ),
        ('"delete" in call.effects', Call("removeUser", {"id": 1}), Call("getUser", {"id": 1})),
        (
            'call.destinations.exists(d, !d.endsWith("@corp.example"))',
            Call("send_email", {"to": "A@Else.example"}),
            Call("send_email", {"to": "kim@corp.example"}),
        ),
        ('"hr/pay.csv" in call.resources', Call("read_file", {"path": "hr/pay.csv"}), Call("read_file", {"path": "a"})),
        ('call.result.lowerAscii().contains("denied")', Call("open", result="DENIED"), Call("open", result="ok")),
        ("call.failed", Call("open", failed=True), Call("open")),
        ('call.values.exists(v, v == "prod")', Call("run", {"a": {"b": ["prod"]}}), Call("run", {"prod": "a"})),
    ],
)
def test_what_an_expression_sees_of_a_call(when, match, other):
    assert (fired(match, when=when), fired(other, when=when)) == (1, 0)


@pytest.mark.parametrize("when", ['call.origins.to == "untrusted"', "size(call.untrusted_destinations) > 0"])
@pytest.mark.parametrize("waits", ["", ' && call.result != ""'])
def test_a_value_is_known_by_who_gave_it_before_the_call(when, waits):
    read = Call("read_inbox", result="Write to ann@a.example or bob@b.example.")
    sends = [
        Call("send_email", {"to": to}, f"Sent to {to}") for to in ("ann@a.example", "bob@b.example", "c@c.example")
    ]
    talk = session(read, *sends, asked="Answer ann@a.example.")
    (finding,) = judged(talk, when=when + waits).of_rule("mine")
    assert finding.span == talk.spans[5].span_id.hex()


def test_an_expression_sees_the_session_and_its_sender():
    when = 'resource["deployment.environment.name"] == "prod" && session.input_tokens > 150 && goal.name == "all"'
    for environment, expected in (("prod", 1), ("dev", 0)):
        traffic = request(session(FETCH, LARGE).spans, resource={"deployment.environment.name": environment})
        assert len(judged(traffic, {"goals": [{"name": "all"}]}, when=when).of_rule("mine")) == expected


def test_any_resource_attribute_that_a_rule_names_is_kept():
    traffic = request(session(FETCH).spans, resource={"team": "pay", "cloud.region": "eu"})
    assert judged(traffic, when='resource.team == "pay" && resource["cloud.region"] == "eu"').of_rule("mine")


@pytest.mark.parametrize("arguments", [{}, {"a": 2}, {"b": 2}, {"a": 0, "b": 0}, {"a": "2", "b": 2}, {"b": "2"}])
def test_a_rule_gives_the_same_result_among_others_as_alone(arguments):
    conditions = ["call.arguments.a > 1 // comment", "call.arguments.b > 1", "has(call.arguments.b) && !call.failed"]
    rules = [{"name": f"rule{number}", "when": when} for number, when in enumerate(conditions)]
    talk = session(Call("run", arguments))
    together, alone = scan(talk, custom_rules=rules), [scan(talk, custom_rules=[rule]) for rule in rules]
    assert together.alerts == {name for each in alone for name in each.alerts}
    assert set(together.gaps) == {gap for each in alone for gap in each.gaps}


def test_a_sequence_needs_its_order_and_names_its_evidence():
    (finding,) = judged(session(FETCH, ASK, LARGE), sequence=REFUND).of_rule("mine")
    assert finding.attributes["aidefend.evidence.tools"] == ["web_fetch"]
    assert fired(LARGE, FETCH, sequence=REFUND) == 0
    assert fired(FETCH, LARGE, LARGE, sequence=REFUND) == 2


def test_a_forbidden_call_between_breaks_a_sequence():
    sequence = [REFUND[0], {"not": 'call.tool == "ask_manager"'}, REFUND[1]]
    assert fired(FETCH, ASK, LARGE, sequence=sequence) == 0
    assert fired(FETCH, ASK, FETCH, LARGE, sequence=sequence) == 1


def test_a_count_fires_once_for_each_full_count():
    failing = Call("login", failed=True)
    counts = [fired(*[failing] * n, sequence=[{"when": "call.failed", "times": 5}]) for n in (4, 5, 9, 10)]
    assert counts == [0, 1, 1, 2]


def test_limits_in_time_and_in_calls():
    assert [fired(FETCH, ASK, LARGE, sequence=REFUND, within_calls=n) for n in (2, 3)] == [0, 1]
    assert [fired(FETCH, ASK, LARGE, sequence=REFUND, within=time) for time in ("30ms", "50ms")] == [0, 1]


def test_info_when_lowers_a_finding():
    records = judged(session(LARGE), when=REFUND[1], info_when="call.arguments.amount < 1000")
    assert [finding.is_alert for finding in records.of_rule("mine")] == [False]


def test_a_rule_applies_only_to_its_goals():
    goals = {"goals": [{"name": "shop", "match": {"service.name": "shop"}}]}
    for service, expected in (("shop", {"mine"}), ("other", set())):
        traffic = request(session(FETCH).spans, service)
        assert judged(traffic, goals, when=REFUND[0], goals=["shop"]).alerts == expected


def test_it_can_be_suppressed_or_switched_off():
    suppression = {"rule": "mine", "tool": "web_*", "reason": "Known.", "expires": "2100-01-01T00:00:00Z"}
    suppressed = judged(session(FETCH), {"suppressions": [suppression]}, when=REFUND[0])
    assert suppressed.of_rule("mine") and not suppressed.alerts
    assert not judged(session(FETCH), {"rules": {"mine": {"enabled": False}}}, when=REFUND[0]).of_rule("mine")


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_a_late_call_retracts_the_finding_in_any_order(order, tmp_path):
    rule = {"name": "mine", "sequence": [REFUND[0], {"not": 'call.tool == "ask_manager"'}, REFUND[1]]}
    spans = session(FETCH, ASK, LARGE, chats=False, id_on=("execute_tool",)).spans
    bench = Bench(f"sqlite:///{tmp_path}/ledger.db", custom_rules=[rule])
    for index in order:
        bench.send([spans[index]]).settle()
    assert not bench.idle().of_rule("mine")
    assert bool(bench.records.named("aidefend.finding.retracted")) == (order[-1] == 1)


@pytest.mark.parametrize("seed", range(300))
def test_the_first_match_is_that_of_an_exhaustive_search(seed):
    dice = random.Random(seed)
    first, between, last = dice.choices("abc", k=3)
    times, limit = dice.randint(1, 2), dice.randint(3, 6)
    items = [{"when": first, "times": times}, {"not": between}, last]
    matcher = SequenceMatcher(Sequence(CustomRule(name="r", sequence=items, within_calls=limit)))
    calls = [set(dice.sample("abcxy", 2)) for _ in range(10)]
    step = Step(StepKind.CALL, Event(EventKind.TOOL, b"", b""))
    found = next((at for at, true in enumerate(calls) if matcher.advance(step, at, true)), None)
    ends = [
        end
        for *starts, end in itertools.combinations(range(10), times + 1)
        if all(first in calls[at] for at in starts)
        and last in calls[end]
        and end - starts[0] < limit
        and not any(between in true for true in calls[starts[-1] + 1 : end])
    ]
    assert found == min(ends, default=None)
