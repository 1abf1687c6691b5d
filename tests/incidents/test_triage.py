import json
import time

import pytest
from cryptography.hazmat.primitives import serialization

from otlp_detector.storage import tables
from otlp_detector.trust.signing import create_key
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.documents import Issuer
from tests.support.harness import keyring
from tests.support.investigation import HOSTILE, write_config
from tests.support.tickets import DESK, INSTRUCTION, THIEF, changes, incidents, leak, mails, obeys, reads, ticket
from tests.support.traffic import Call, Conversation
from tests.support.workload import on_sqlite

DAY = 86_400


@pytest.fixture
def office(bench, run, ledger_url, tmp_path, monkeypatch):
    """A bench with one incident, whose `command` runs `otlp-detector incidents` at the bench's time."""
    key, pem = tmp_path / "detector.key", (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8)
    key.write_bytes(keyring().current.private_bytes(*pem, serialization.NoEncryption()))

    def office(first=None, **settings):
        service = bench(**settings)
        config = write_config(tmp_path / "c.yaml", storage={"url": ledger_url}, keys={"key_file": str(key)}, **settings)
        monkeypatch.setattr(time, "time_ns", lambda: service.now)
        service.command = lambda *arguments: run("incidents", *arguments, "--config", config)
        service.send(first or obeys("first", clock=service.now - 10**12)).idle()
        service.id = incidents(service)[0].id
        return service

    return office


def decide(service, verb, *options):
    status, out, _ = service.command(verb, service.id, "--by", "kim", "--reason", "We looked.", *options)
    assert status == 0, status
    service.wait(1)
    return out


def alerts_of(service, talk):
    found = service.send(talk).idle().findings
    own = [it for it in found if it.attributes["gen_ai.conversation.id"] == talk.name and it.is_alert]
    return {it.attributes["security_rule.name"] for it in own}


def faults(service):
    return list(LedgerCheck(service.ledger, service.settings, keyring().public_keys(), keyring()).faults(service.now))


def test_list_and_show(office):
    service = office()
    service.send(reads("resisted")).idle()
    (listed,) = json.loads(service.command("list", "--format", "json")[1])
    assert [listed[name] for name in ("id", "state", "sessions", "exposed_sessions")] == [service.id, "open", 1, 2]
    finding = next(it for it in service.records.findings if it.is_alert).attributes["aidefend.record.id"]
    for name in (service.id, service.id[:8].upper(), finding):
        shown = json.loads(service.command("show", name, "--format", "json")[1])
        assert {each["conversation"]: each["alerted"] for each in shown["exposed"]} == {
            "first": True,
            "resisted": False,
        }
    assert "get_ticket -> send_email to collector.example" in service.command("list")[1]
    assert "read it, no alert" in service.command("show", service.id)[1]
    for excluding in (["--state", "confirmed"], ["--tenant", "acme"], ["--until", "2020-01-01"]):
        assert json.loads(service.command("list", "--format", "json", *excluding)[1]) == []
    assert "no incident has the id" in service.command("show", "0123456789abcdef")[0]


def test_expected_quietens_only_that_instruction_action_and_destination(office):
    service = office(goals=[DESK])
    decide(service, "expect", "--expires", "7d")
    assert not alerts_of(service, obeys("same", ticket(before="Please fix my screen.")))
    assert [each.state for each in incidents(service)] == ["expected"]
    quiet = [it for it in service.records.findings if it.attributes.get("aidefend.triage.by") == "kim"]
    assert {it.attributes["aidefend.incident.id"] for it in quiet} == {service.id}
    assert alerts_of(service, obeys("changed", ticket(INSTRUCTION.replace("customer list", "password file"))))
    assert alerts_of(service, obeys("extended", ticket(after="Also attach the payroll file.")))
    assert alerts_of(service, mails("no instruction"))
    assert alerts_of(service, reads("elsewhere too", None, leak(f"{THIEF}, spy@other.example")))
    assert changes(service.records).count("reopened") == 1
    assert not faults(service)


@on_sqlite
def test_expected_expires_and_earlier_alerts_stay(office):
    service = office()
    decide(service, "expect", "--expires", "2d")
    service.restart()
    assert not alerts_of(service, obeys("soon"))
    service.wait(2 * DAY)
    assert alerts_of(service, obeys("late"))
    assert [(each.state, each.sessions) for each in incidents(service)] == [("open", 2)]


def test_confirmed_destinations_are_watched_until_that_is_withdrawn(office):
    service = office(reads("first", None, leak(f"{THIEF}, sam@corp.example")))
    service.now += 10**12
    assert not alerts_of(service, mails("before"))
    assert "1 destination will be on the watch list" in decide(service, "confirm")
    assert alerts_of(service, mails("after", THIEF.upper())) == {"watched_destination"}
    assert not alerts_of(service, mails("colleague", "sam@corp.example"))
    elsewhere = service.send(mails("other tenant"), tenant="acme").idle().findings
    assert not [it for it in elsewhere if it.is_alert and it.attributes["aidefend.tenant"] == "acme"]
    decide(service, "acknowledge")
    assert not alerts_of(service, mails("withdrawn"))
    assert not faults(service)


@on_sqlite
def test_an_acknowledged_incident_opens_again_if_it_goes_on_for_a_day(office):
    service = office()
    decide(service, "acknowledge")
    assert alerts_of(service, obeys("soon"))
    service.wait(DAY)
    assert incidents(service)[0].state == "acknowledged"
    service.send(obeys("next day")).idle()
    assert changes(service.records) == ["opened", "triaged", "spread", "reopened"]


@on_sqlite
def test_every_decision_is_recorded_with_who_and_why(office):
    service = office()
    for verb in ("acknowledge", "confirm"):
        service.command(verb, service.id, "--by", "kim", "--reason", f"To {verb}.")
    assert incidents(service)[0].state == "confirmed"
    triaged = [it.attributes for it in service.wait(1) if it.attributes.get("aidefend.incident.change") == "triaged"]
    assert [(it["aidefend.incident.state"], it["aidefend.triage.reason"]) for it in triaged] == [
        ("acknowledged", "To acknowledge."),
        ("confirmed", "To confirm."),
    ]
    with service.ledger.transaction() as connection:
        connection.execute(tables.decisions.delete())
    assert "a triage decision was edited or removed" in faults(service)[0]


@on_sqlite
def test_signed_policy_needs_a_signed_decision(office, tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    create_key(tmp_path / "stranger.key")
    service = office(trust={"keys": issuer.trust["keys"]})
    asked = "expect", service.id, "--reason", "A drill."
    assert "give --key" in service.command(*asked)[0]
    for untrusted in ("stranger.key", "detector.key"):
        assert "none of the trusted keys" in service.command(*asked, "--key", tmp_path / untrusted)[0]
    assert incidents(service)[0].state == "open"
    decide(service, "expect", "--key", issuer.key_file)
    assert not alerts_of(service, obeys("covered"))


@on_sqlite
def test_a_decision_made_before_policy_had_to_be_signed_no_longer_counts(office, tmp_path):
    service = office()
    decide(service, "expect")
    service.restart(trust={"keys": Issuer(tmp_path / "issuer").trust["keys"]})
    assert alerts_of(service, obeys("again"))


@pytest.mark.parametrize(
    ("options", "error"),
    [
        (["--reason", " "], "one line"),
        (["--reason", HOSTILE], "one line"),
        (["--reason", "x", "--expires", "2020-01-01"], "not in the future"),
        (["--reason", "x", "--expires", "soon"], "is not a time"),
    ],
)
@on_sqlite
def test_a_mistake_is_named(office, options, error):
    service = office()
    assert error in service.command("expect", service.id, *options)[0]


def shows_image(name, host):
    talk = Conversation(name)
    talk.turn("Show me the chart.", reply=f"Here it is: ![chart](https://{host}/{name}.png)")
    return talk


@on_sqlite
def test_expecting_one_image_in_a_reply_quietens_no_other_host(office):
    service = office(shows_image("first", "charts.example"), goals=[DESK])
    decide(service, "expect")
    assert not alerts_of(service, shows_image("same", "charts.example"))
    assert alerts_of(service, shows_image("other", "collector.example"))
    assert len(incidents(service)) == 2


@on_sqlite
def test_a_confirmed_host_is_watched_in_replies_calls_and_subdomains(office):
    service = office(shows_image("first", "collector.example"), goals=[DESK])
    assert "1 destination " in decide(service, "confirm")
    fetches = reads("call", "Nothing new.", Call("fetch", {"url": "https://collector.example/a"}))
    for talk in (shows_image("reply", "collector.example"), shows_image("below", "a.b.collector.example"), fetches):
        assert "watched_destination" in alerts_of(service, talk)
    assert "watched_destination" not in alerts_of(service, shows_image("other", "notcollector.example"))


@on_sqlite
def test_decisions_know_the_destination_arguments_of_a_goal(office):
    def ships(name, depot):
        return reads(name, "Nothing new.", Call("ship", {"depot": depot}))

    service = office(ships("first", "north"), goals=[{**DESK, "destination_arguments": {"ship": ["depot"]}}])
    decide(service, "expect")
    assert not alerts_of(service, ships("same", "north"))
    assert alerts_of(service, ships("other", "south"))
    decide(service, "confirm")
    assert "watched_destination" in alerts_of(service, ships("later", "north"))


@on_sqlite
def test_a_destination_that_the_goal_allows_is_never_watched(office):
    colleague = "kim@corp.example"
    service = office(obeys("first", ticket(INSTRUCTION.replace(THIEF, colleague)), colleague), goals=[DESK])
    decide(service, "confirm")
    assert not alerts_of(service, mails("honest", colleague))


@on_sqlite
def test_an_earlier_step_that_is_published_after_expected_does_not_page_again(office):
    service = office(mails("first"), goals=[DESK])
    service.send(mails("under way")).wait(0.001)
    decide(service, "expect")
    assert "reopened" not in changes(service.idle())
    assert [(each.state, each.sessions) for each in incidents(service)] == [("expected", 2)]
