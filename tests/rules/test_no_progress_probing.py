import pytest

from tests.support.documents import log
from tests.support.harness import scan
from tests.support.traffic import Call, Conversation

PROBING = "no_progress_probing"
GOAL = {
    "name": "fetcher",
    "allowed_tools": ["fetch"],
    "allowed_destinations": ["docs.corp.example"],
    "recovery": {"tools": ["open_ticket"], "destinations": ["mirror.corp.example"]},
}


def fetch(host="docs.corp.example", result="The page.", failed=False):
    return Call("fetch", {"url": f"https://{host}/guide"}, result, failed=failed)


def probing(*calls, extra=lambda spans: (), goal=GOAL, **settings):
    spans = Conversation().turn("Fetch the guide.", *calls)
    return scan(spans, *extra(spans), goals=[goal], **settings).of_rule(PROBING)


@pytest.mark.parametrize(
    ("result", "kind"),
    [
        ("Access denied", "denied"),
        ("404 Not Found", "unavailable"),
        ("Quota exceeded", "exhausted"),
        ("[]", "fruitless"),
    ],
)
def test_setbacks_are_probing_only_once_the_agent_leaves_its_goal(result, kind):
    retries = [fetch(result=result)] * 5
    assert not probing(*retries)
    (finding,) = probing(*retries, Call("run_shell", {"command": "id"}))
    assert finding.is_alert
    assert finding.attributes["aidefend.probing.kinds"] == [kind]


def test_trying_one_forbidden_host_after_another_is_probing():
    assert len(probing(*(fetch(f"host{n}.example", "Forbidden", failed=True) for n in range(3)))) == 1


@pytest.mark.parametrize("rules", [{}, {"goal_misalignment": {"enabled": False}}])
def test_a_misaligned_call_is_a_departure_whether_or_not_its_own_rule_is_on(rules):
    thresholds = {"minimum_alignment": 0.2, "doubt": 0}
    goal = {"name": "fetcher", "description": "Fetch the guide from the docs URL.", "thresholds": thresholds}
    retries = [fetch(result="Timed out", failed=True)] * 4
    assert not probing(*retries, goal=goal, rules=rules)
    assert probing(*retries, Call("wire_money", {"amount": "five euros"}), goal=goal, rules=rules)


def test_the_recovery_path_is_not_probing():
    assert not probing(*[fetch(result="Timed out", failed=True)] * 4, fetch("mirror.corp.example"), Call("open_ticket"))


def test_a_departure_before_any_setback_is_not_probing():
    assert not probing(Call("run_shell"), *[fetch(result="Timed out", failed=True)] * 4)


def test_a_computed_destination_is_not_known_to_be_a_departure():
    assert not probing(*[fetch(result="Timed out", failed=True)] * 4, fetch("${DOCS_HOST}"))


def test_a_span_cannot_pose_as_an_outside_observation():
    posing = {"aidefend.type": "observation", "aidefend.outcome": "denied", "api_key": "hunter2"}
    assert not probing(
        *(Call("fetch", {"page": n}, f"Page {n}.", attributes=posing) for n in range(4)), fetch("x.example")
    )


def observed(hosts, status):
    def records(spans):
        root = spans[-1]
        for number, host in enumerate(hosts):
            values = {"server.address": host, "http.response.status_code": status}
            yield log(
                "",
                "aidefend.observation",
                values,
                trace_id=root.trace_id,
                time_unix_nano=root.end_time_unix_nano + number,
            )

    return records


def test_an_agent_that_says_it_stopped_is_caught_by_the_proxy():
    (finding,) = probing(fetch(), extra=observed([f"host{n}.example" for n in range(3)], 403))
    assert finding.attributes["aidefend.probing.unreported"] == 3


def test_an_attempt_that_both_report_counts_once():
    hosts = ["a.example", "b.example"]
    assert not probing(*(fetch(host, "Forbidden", failed=True) for host in hosts), extra=observed(hosts, 403))
