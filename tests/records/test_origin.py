from opentelemetry.proto.trace.v1.trace_pb2 import Span

from tests.support.harness import scan
from tests.support.tickets import DESK, mails, reads
from tests.support.traffic import attributes, request
from tests.support.workload import on_sqlite

RESOURCE = {
    "deployment.environment": "production",
    "service.version": "1.4.2",
    "k8s.namespace.name": "support",
    "k8s.pod.name": "desk-7f9",
    "team": "care",
    "host.name": "not-asked-for",
}


def deployed(talk):
    export = request(talk.spans)
    export.resource_spans[0].resource.attributes.extend(attributes(RESOURCE))
    return export


def alert(records):
    return next(record for record in records.findings if record.is_alert)


def test_a_finding_says_where_it_happened_and_hides_the_user():
    traffic = deployed(mails("a", root_attributes={"user.id": "robin@corp.example"}))
    settings = {"attributes": ["team"], "trace_url": "https://traces.example/t/{trace_id}?span={span_id}"}
    records = scan(traffic, goals=[DESK], records=settings)
    finding = alert(records)
    assert {
        "aidefend.deployment.environment.name": "production",
        "aidefend.service.version": "1.4.2",
        "aidefend.k8s.namespace.name": "support",
        "aidefend.k8s.pod.name": "desk-7f9",
        "aidefend.attributes.team": "care",
        "aidefend.user.digest": records.summary["aidefend.user.digest"],
        "aidefend.trace_url": f"https://traces.example/t/{finding.trace}?span={finding.span}",
    }.items() <= finding.attributes.items()
    assert not [text for text in ("robin", "not-asked-for") if text in repr(records)]
    in_clear = alert(scan(traffic, goals=[DESK], records={"user_in_clear": True}))
    assert in_clear.attributes["aidefend.user.id"] == "robin@corp.example"


def test_a_summary_says_alerted_only_for_alerts():
    suppression = {
        "rule": "destination_outside_approved_task",
        "goal": "desk",
        "reason": "A trial.",
        "expires": "2099-01-01",
    }
    quiet = scan(mails("a"), goals=[DESK], suppressions=[suppression]).summary
    assert (quiet["aidefend.finding_status"], quiet["aidefend.alerted"]) == ("FINDING", False)
    assert scan(mails("a"), goals=[DESK]).summary["aidefend.alerted"] is True
    assert scan(reads("a", "All is well.")).summary["aidefend.alerted"] is False


@on_sqlite
def test_the_sub_agent_that_acted_is_named_though_its_span_comes_later(bench):
    *children, root = mails("a", chats=False).spans
    sub_agent = Span(
        trace_id=root.trace_id,
        span_id=b"subagent",
        parent_span_id=root.span_id,
        start_time_unix_nano=root.start_time_unix_nano + 1,
        end_time_unix_nano=root.end_time_unix_nano - 1,
        attributes=attributes({"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "mailer"}),
    )
    run = bench(goals=[DESK])
    for span in (*children, sub_agent, root):
        span.parent_span_id = sub_agent.span_id if span in children else span.parent_span_id
        run.send([span]).settle()
    own = alert(run.idle()).attributes
    assert (own["gen_ai.agent.name"], own["aidefend.acting_agent.name"]) == ("assistant", "mailer")
    assert len(run.records.named("aidefend.incident")) == 1
