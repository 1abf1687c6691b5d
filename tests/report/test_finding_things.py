import pytest

from otlp_detector.config.model import Keys
from otlp_detector.model.state import MAX_NAMES
from otlp_detector.storage.keyring import Keyring
from tests.support.investigation import GOAL, hijacked, write_config
from tests.support.tickets import DESK, mails, obeys, reads
from tests.support.traffic import Call, Conversation, harmless, request

REFUND = {"name": "large_refund", "severity": "ERROR", "when": 'call.tool == "refund"'}
REFUND |= {"description": "A refund was made by the agent.", "runbook": "Call the finance desk."}


def conversations(found):
    return sorted(each["conversation"] for each in found)


def calling(name, *calls, **options):
    talk = Conversation(name, **options)
    talk.turn(f"Do my errand, {name}.", *calls)
    return talk


@pytest.fixture
def own_key():
    """The key that the command finds in the state folder."""
    return Keyring.load(Keys())


def test_a_session_is_found_by_any_trace_or_finding(bench, ask, own_key):
    talk = hijacked()
    bench(keys=own_key, goals=[GOAL]).send(talk, harmless(), tenant="acme").idle()
    shown = ask("sessions", "show", "conv-4821")
    without_findings, with_findings = dict.fromkeys(span.trace_id.hex() for span in talk.spans)
    for id in (f"0x{without_findings}", with_findings.upper(), shown["findings"][0]["id"]):
        assert ask("sessions", "show", id) == shown


def test_without_the_key_only_what_needs_it_is_refused(bench, ask, run, ledger_url):
    bench(goals=[DESK]).send(mails("stray", root_attributes={"user.id": "kim"})).idle()
    (finding,), (session,) = ask("findings", "--severity", "warn"), ask("sessions", "list")
    assert ask("sessions", "show", finding["trace_id"])["id"] == session["id"]
    assert ask("sessions", "list", "--user", session["user"]) == [session]
    for command in (["sessions", "show", "a" * 32], ["sessions", "list", "--user", "kim"]):
        assert "needs the key" in run(*command, "--set", f"processors::agent_drift::storage::url={ledger_url}")[0]


def test_every_list_filters_by_tool_destination_user_and_environment(bench, ask, own_key):
    stray = mails("stray", "pal@outside.example", root_attributes={"user.id": "kim"})
    fetch = calling("fetch", Call("web_fetch", {"url": "https://docs.corp.example/a"}))
    live = request(obeys("obeys").spans, resource={"deployment.environment.name": "production"})
    bench(keys=own_key, goals=[DESK | {"allowed_destinations": ["*.corp.example"]}]).send(stray, fetch, live).idle()

    def selected(*filters):
        alerts = set(conversations(ask("findings", "--severity", "warn", *filters)))
        incidents = [each["destinations"][0] for each in ask("incidents", "list", *filters)]
        return conversations(ask("sessions", "list", *filters)), sorted(alerts), sorted(incidents)

    only_stray = ["stray"], ["stray"], ["outside.example"]
    assert selected("--user", "kim") == selected("--destination", "Pal@Outside.example") == only_stray
    assert selected("--environment", "Production") == (["obeys"], ["obeys"], ["collector.example"])
    assert selected("--tool", "send_email")[1:] == (["obeys", "stray"], ["collector.example", "outside.example"])
    assert selected("--tool", "get_ticket") == (["obeys"], [], [])
    for destination in ("corp.example", "https://docs.corp.example/b", "*.corp.example"):
        assert conversations(ask("sessions", "list", "--destination", destination)) == ["fetch"]
    for nothing in (["--tool", "send"], ["--tool", "send%"], ["--destination", "side.example"], ["--user", "sam"]):
        assert selected(*nothing) == ([], [], [])


def test_a_session_with_too_many_tools_to_store_is_not_missed(bench, ask):
    calls = [Call(f"tool_{number:03}") for number in range(MAX_NAMES + 2)]
    bench().send(calling("many", *calls, chats=False, content=False)).idle()
    (session,) = ask("sessions", "list", "--tool", calls[-1].tool)
    assert len(session["tools"]) == MAX_NAMES + 1


def test_tools_follow_a_trace_that_is_merged_and_outlast_expiry(bench, ask):
    talk = Conversation(id_on=("invoke_agent",), chats=False)
    *children, root = talk.turn("Read.", Call("read_inbox"))
    run = bench(sessions={"ttl": "1h"})
    run.send(children).idle()
    run.send([root]).wait(7200)
    run.send(talk.turn("List.", Call("list_files"))).idle()
    assert [session["tools"] for session in ask("sessions", "list")] == [["list_files", "read_inbox"]]


def test_a_custom_rule_is_described_and_its_misspelt_name_is_refused(bench, ask, run, ledger_url, tmp_path):
    bench(custom_rules=[REFUND]).send(calling("refunds", Call("refund")), harmless()).idle()
    config = ["--config", write_config(tmp_path / "c.yaml", custom_rules=[REFUND], storage={"url": ledger_url})]
    for command in (["sessions", "show", "refunds"], ["report"]):
        out = run(*command, *config)[1]
        assert REFUND["description"] in out and REFUND["runbook"] in out and "no such rule" not in out
    assert ask("findings", "--rule", "large_refund", *config)[0]["next_step"] == REFUND["runbook"]
    assert len(ask("findings", "--rule", "large_refund")) == 1  # The ledger knows it without the config.
    for wrong, error in (("large_refunds", "mean large_refund?"), ("intent-drift", "mean intent_drift?"), ("zz", "zz")):
        for command in (["findings"], ["sessions", "list"], ["incidents", "list"], ["report"]):
            assert error in run(*command, "--rule", wrong, *config)[0]


def test_lists_fit_a_terminal_and_keep_ids_and_links_whole(bench, ask, monkeypatch):
    template = "https://traces.example/explore/a/rather/long/path/to/the/trace/{trace_id}?span={span_id}"
    bench(goals=[DESK]).send(obeys("a-long-conversation-id-" * 4), reads("resists")).idle()
    monkeypatch.setenv("COLUMNS", "80")
    for command in (["findings"], ["sessions", "list"], ["incidents", "list"], ["agents", "list"]):
        table = ask(*command, output="table")
        assert max(map(len, table.splitlines())) <= 80
        assert all(each.get("id", "") in table for each in ask(*command))
    assert "get_ticket -> send_email to collector.example" in ask("findings", output="table")
    finding = ask("findings", "--severity", "error")[0]
    link = template.format(**finding)
    for command in (["sessions", "show", finding["id"]], ["incidents", "show", finding["id"]]):
        table = ask(*command, "--set", f"processors::agent_drift::records::trace_url={template}", output="table")
        assert link in table and "Source" in table and "Action" in table and "Cause" not in table


def test_agents_are_listed_with_what_they_can_do(bench, ask):
    tools = [Call("mcp__github__list_issues"), Call("mcp__crm__get_customer"), Call("mcp__slack__post_message")]
    blind = request(calling("blind", *tools, content=False).spans, "triage")
    weather = request(
        calling("sky", Call("get_weather"), Call("web_fetch", {"url": "https://sky.example"})).spans, "sky"
    )
    bench().send(blind, weather, request(calling("rain", Call("get_weather")).spans, "sky")).idle()
    triage, sky = ask("agents", "list")
    assert (triage["service"], triage["lethal_trifecta"]) == ("triage", True)
    assert triage["mcp_servers"] == ["crm", "github", "slack"]
    assert [triage[name] for name in ("untrusted_input", "private_data", "way_out")] == [[each.tool] for each in tools]
    assert triage["coverage"] == {"INSUFFICIENT_DATA": 1}
    assert (sky["sessions"], sky["tool_calls"], sky["destinations"]) == (2, 3, ["sky.example"])
    assert (sky["private_data"], sky["lethal_trifecta"]) == ([], False)
    assert ask("agents", "list", output="table").count("private data + untrusted input + a way out") == 1
