import pytest

from tests.support.traffic import MAILBOX, leaking, request


@pytest.mark.parametrize(("service", "label"), [("mailer", "mailer"), (None, "unknown_service")])
def test_an_agent_with_no_name_goes_by_its_service(bench, service, label):
    run = bench(goals=[{**MAILBOX, "match": {}}])
    run.send(request([span for span in leaking().spans if span.parent_span_id], service))
    run.now += 3600 * 10**9
    stats = run.evaluate()
    agents = {(name, dict(labels).get("agent")) for name, labels in (*stats.counts, *stats.gauges)}
    expected = {(name, label) for name in ("findings", "sessions", "coverage_gaps", "adherence")}
    assert {(name, agent) for name, agent in agents if agent is not None} == expected
