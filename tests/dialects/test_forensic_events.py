import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otlp_detector.dialects.forensic import MAX_TEXT_LENGTH, TYPES, read_log
from otlp_detector.model.events import Event, EventKind, Part, PartKind

NOW = 1_800_000_000 * 10**9
PROPOSAL = {
    "schema_version": "aidefend.agent_forensic.v2",
    "event_id": "e1",
    "event_type": "agent_action_proposed",
    "session_id": "s1",
    "principal_id": "dana",
    "fields": {"step": 2, "tool_name": "send", "tool_args_hmac_sha256": "ab", "scratchpad": "hidden"},
}


def read(body, attributes=None, start=NOW):
    event = Event(EventKind.OTHER, b"", b"", start=start)
    return event if read_log("", body, attributes or {}, event) else None


@pytest.mark.parametrize(
    ("body", "attributes"),
    [(PROPOSAL, None), (json.dumps(PROPOSAL), None), (f"INFO:agent:{json.dumps(PROPOSAL)}", None), ("", PROPOSAL)],
)
def test_text_a_map_and_attributes_give_one_event(body, attributes):
    event = read(body, attributes)
    assert event == read(PROPOSAL)
    assert (event.kind, event.conversation, event.shared_conversation) == (EventKind.EVIDENCE, "s1", True)
    assert event.outputs == (Part(PartKind.CALL, None, "send"),)
    assert event.facts == {
        **{"type": "action_proposed", "event_id": "e1", "principal": "dana", "step": 2, "tool": "send"},
        **{"arguments_digest": "ab", "action_digest": "ab"},
    }


@pytest.mark.parametrize(
    "body",
    [
        None,
        "started",
        {"event_type": ["agent_tool_result"]},
        {**PROPOSAL, "schema_version": "another.v1"},
        json.dumps(PROPOSAL)[:-5],
        '{"event_type": "aidefend.", "a": ' + "[" * 100_000,
    ],
    ids=range(6),
)
def test_other_records_are_left_alone(body):
    assert read(body) is None


def test_an_event_read_late_from_a_file_keeps_its_own_time_and_id():
    body = {**PROPOSAL, "observed_at_unix": NOW / 1e9 - 4.5}
    assert read(body) == read(body, start=NOW + 10**10) == read(body, start=0)
    assert read(body).start == pytest.approx(NOW - 4.5e9, abs=1000)


def test_the_parent_key_of_an_approval_with_no_session_is_its_proposals_link_key():
    approval = {"schema_version": "aidefend.hitl.v2", "event_type": "hitl_intervention", "action_hmac_sha256": "ab"}
    assert (read(approval).parent_key,) == read(PROPOSAL).link_keys


def test_only_true_allows():
    verdicts = [{**PROPOSAL, "event_type": "agent_policy_verdict", "allowed": it} for it in (True, "false", 1, None)]
    assert [read(verdict).facts["allowed"] for verdict in verdicts] == [True, False, False, False]


values = st.recursive(
    st.one_of(st.none(), st.integers(), st.floats(), st.text(), st.binary(), st.just("x" * 5000)),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("doc_id_hmac_sha256"), inner),
    max_leaves=3,
)
names = [
    "fields",
    "step",
    "sequence",
    "session_id",
    "tool_name",
    "observed_at_unix",
    "resource_ids",
    "retrieved_documents",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(sorted(TYPES)), st.dictionaries(st.sampled_from(names), values))
def test_odd_fields_give_a_bounded_event_that_can_be_stored(event_type, fields):
    event = read({**PROPOSAL, **fields, "event_type": event_type})
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(event), type=Event) == event
    assert "x" * (MAX_TEXT_LENGTH + 1) not in str(event)
