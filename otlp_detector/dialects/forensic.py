"""The forensic events of AID-D-005.004, from `otlp_detector.agent` or in the control's own JSON shapes.

`forensic.toml` lists the facts of each.
"""

import hashlib
from operator import itemgetter
from typing import Any

from opentelemetry.semconv.attributes.http_attributes import HTTP_RESPONSE_STATUS_CODE
from opentelemetry.semconv.attributes.server_attributes import SERVER_ADDRESS
from opentelemetry.semconv.attributes.url_attributes import URL_FULL

from otlp_detector.dialects.names import tool_name
from otlp_detector.dialects.values import as_object, count, identifier, load_table, objects, to_sorted_json
from otlp_detector.model.events import CALL, EVIDENCE, Event, Part

MAX_TEXT_LENGTH = 2048
MAX_ITEMS = 1024
OBSERVATION = "aidefend.observation"
_DENIED_STATUSES = (401, 403, 407, 429, 451)

TYPES, _TEXT_FACTS = itemgetter("types", "text_facts")(load_table("forensic"))

# A coarse clock gives several stages one time. These few nanoseconds keep them in order, and ahead of the tool's span.
_EARLIER_BY = {"session_start": 5, "goal_accepted": 4, "action_proposed": 3, "human_decision": 2, "policy_verdict": 1}


def read_log(name: str, body: Any, attributes: dict[str, Any], event: Event) -> bool:
    """Fill in `event` if the log record is a forensic event, and say whether it is."""
    if name == OBSERVATION:
        _read_observation(attributes, event)
        return True
    record = _record(body) or _record(attributes)  # A Collector's JSON parser moves the body into attributes.
    if record is None:
        return False
    fields = as_object(record.get("fields")) | record
    facts = event.facts = _facts(fields)

    event.kind = EVIDENCE
    # An outbox or a log shipper sends an event again in a new record, and it is still one event.
    event.digest = hashlib.sha256(to_sorted_json(record)).digest()
    event.id = event.digest[:16]
    event.start = event.end = max(_time(fields, event.start) - _EARLIER_BY.get(facts["type"], 0), 0)
    if type(sequence := fields.get("sequence")) is int and 0 <= sequence < 2**63:
        event.sequence = sequence
    if session := _text(fields.get("session_id")):
        event.conversation, event.shared_conversation = session, True
    _link(event, facts)
    return True


def _read_observation(attributes: dict[str, Any], event: Event) -> None:
    """What a proxy or an IAM system saw an agent do. Its attributes are listed in docs/scope.md."""
    status = count(attributes.get(HTTP_RESPONSE_STATUS_CODE)) or 0
    by_status = "denied" if status in _DENIED_STATUSES else "unavailable" if status >= 400 else "allowed"
    target = _text(attributes.get(URL_FULL) or attributes.get(SERVER_ADDRESS))
    event.kind = EVIDENCE
    event.service = identifier(attributes.get(f"{OBSERVATION}.service")) or event.service
    event.facts = {
        "type": "observation",
        "outcome": identifier(attributes.get(f"{OBSERVATION}.outcome")).lower() or by_status,
        "destination_ids": [target] if target else [],
    }


def _record(body: Any) -> dict[str, Any] | None:
    if type(body) is str and '"event_type"' in body and '"aidefend.' in body:
        body = as_object(body[body.find("{") :])  # A logging format may put the level first.
    if type(body) is not dict or "event_type" not in body:
        return None
    is_forensic = _text(body["event_type"]) in TYPES and _text(body.get("schema_version")).startswith("aidefend.")
    return body if is_forensic else None


def _facts(fields: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {
        _TEXT_FACTS[name]: text for name, value in fields.items() if name in _TEXT_FACTS and (text := _text(value))
    }
    facts["type"] = TYPES[fields["event_type"]]
    if "tool" in facts:
        facts["tool"] = tool_name(identifier(facts["tool"]))
    # A Collector that parses JSON makes every number a double.
    for name, fact in (("step", "step"), ("latency_ms", "milliseconds")):
        if isinstance(number := fields.get(name), (int, float)) and 0 <= number < 2**53:
            facts[fact] = int(number)
    if facts["type"] == "policy_verdict" or "allowed" in fields:
        facts["allowed"] = fields.get("allowed") is True
    if "arguments_digest" in facts:
        facts.setdefault("action_digest", facts["arguments_digest"])
    for name in ("resource_ids", "destination_ids"):
        if isinstance(ids := fields.get(name), list):
            facts[name] = [_text(item) for item in ids[:MAX_ITEMS]]
    if isinstance(documents := fields.get("retrieved_documents"), list):
        facts["documents"] = [_text(it.get("doc_id_hmac_sha256")) for it in objects(documents[:MAX_ITEMS])]
    return facts


def _text(value: Any) -> str:
    if type(value) is str:
        return value[:MAX_TEXT_LENGTH]
    return str(value) if type(value) is int else ""


def _time(fields: dict[str, Any], recorded: int) -> int:
    """A record that was read from a file is stamped when it was read, which is later than the event."""
    seconds = fields.get("observed_at_unix")
    if not isinstance(seconds, (int, float)) or not 0 < seconds < 2**33:
        return recorded
    happened = int(seconds * 1e9)
    precision = 10**9 if seconds == int(seconds) else 10**6
    return happened if not recorded or happened < recorded - precision else recorded


def _link(event: Event, facts: dict[str, Any]) -> None:
    """The control's approvals and session starts name no session, so they are found by what they do name."""
    action = f"action\0{facts['action_digest']}" if "action_digest" in facts else ""
    login = f"login\0{facts.get('principal')}\0{facts['authentication']}" if "authentication" in facts else ""
    match facts["type"]:
        case "action_proposed":
            event.link_keys = (action,) if action else ()
            if "tool" in facts:
                event.outputs = (Part(CALL, None, facts["tool"], facts.get("call_id", "")),)
        case "goal_accepted" if login:
            event.link_keys = (login,)
        case "human_decision" if not event.conversation:
            event.parent_key = action
        case "session_start" if not event.conversation:
            event.parent_key = login
        case "tool_result":
            event.failed = facts.get("outcome") == "error"
            if action and "action_id" not in facts and facts.get("outcome") != "skipped":
                event.link_keys = (action,)
