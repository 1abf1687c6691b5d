"""Findings as Detection Findings of the Open Cybersecurity Schema Framework, for a SIEM."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import json
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import FINDING, RETRACTED, Record, Signed
from otlp_detector.records.otlp import SCOPE, SERVICE_NAME, add_attributes, name_resource
from otlp_detector.rules.base import Rule

OCSF_VERSION = "1.5.0"
EVENT_NAME = "ocsf.detection_finding"
_CLASS = {"category_uid": 2, "category_name": "Findings", "class_uid": 2004, "class_name": "Detection Finding"}
_SEVERITIES = {
    Severity.INFO: (1, "Informational"),
    Severity.WARN: (3, "Medium"),
    Severity.ERROR: (4, "High"),
    Severity.FATAL: (5, "Critical"),
}
_ACTIVITIES = {FINDING: (1, "Create"), RETRACTED: (3, "Close")}
_NEW, _SUPPRESSED, _RESOLVED = (1, "New"), (3, "Suppressed"), (4, "Resolved")
_MILLISECOND = 1_000_000


def to_ocsf_logs(records: Iterable[Signed], rules: Mapping[str, type[Rule]]) -> ExportLogsServiceRequest | None:
    """A log record for each finding and retraction, whose body is the JSON. None if there are none."""
    request = ExportLogsServiceRequest()
    resource_logs = request.resource_logs.add()
    name_resource(resource_logs.resource)
    logs = resource_logs.scope_logs.add(scope=SCOPE).log_records
    for record in map(Signed.record, records):
        if record.name in _ACTIVITIES:
            event = detection_finding(record, rules.get(str(record.attributes["security_rule.name"])))
            log = logs.add(event_name=EVENT_NAME, severity_number=record.severity, time_unix_nano=record.time)
            log.body.string_value = json.encode(event).decode()
            add_attributes(log, {"event.name": EVENT_NAME})
    return request if logs else None


def detection_finding(record: Record, rule: type[Rule] | None) -> dict[str, Any]:
    """From a finding, or from its retraction, which closes it."""
    own = record.attributes.get
    activity, severity = _ACTIVITIES[record.name], _SEVERITIES[Severity(record.severity)]
    status = _RESOLVED if record.name == RETRACTED else _SUPPRESSED if own("aidefend.triage.by") else _NEW
    event = {
        **_CLASS,
        **_enumerated("activity_id", "activity_name", activity),
        **_enumerated("severity_id", "severity", severity),
        **_enumerated("status_id", "status", status),
        "type_uid": 200400 + activity[0],
        "time": record.time // _MILLISECOND,
        "message": record.body,
        "is_alert": record.is_alert,
        "metadata": {
            "version": OCSF_VERSION,
            "profiles": ["security_control"],
            "product": {"name": SERVICE_NAME, "vendor_name": SERVICE_NAME, "version": SCOPE["version"]},
            "uid": own("aidefend.record.id"),
            "tenant_uid": own("aidefend.tenant"),
            "correlation_uid": own("aidefend.incident.id"),
        },
        "finding_info": {
            "uid": own("aidefend.finding.id") or own("aidefend.record.id"),
            "title": own("security_rule.name"),
            "desc": rule and rule.summary,
            "analytic": {"name": own("security_rule.name"), "type_id": 1, "type": "Rule"},
            "types": own("aidefend.threats"),
            "first_seen_time": int(str(own("aidefend.source.time_unix_nano") or record.time)) // _MILLISECOND,
            "src_url": own("aidefend.trace_url"),
        },
        "remediation": {"desc": rule and rule.runbook},
        "resources": [_agent(record)],
        "evidences": [_call(record)],
        "unmapped": {**record.attributes, "trace_id": record.trace, "span_id": record.span},
    }
    return dict(_without_blanks(event))


def _agent(record: Record) -> dict[str, Any]:
    own = record.attributes.get
    return {
        "type": "AI agent",
        "name": own("aidefend.acting_agent.name")
        or own("gen_ai.agent.name")
        or own("aidefend.service.name")
        or "agent",
        "version": own("aidefend.service.version"),
        "namespace": own("aidefend.k8s.namespace.name"),
        "labels": [own("aidefend.deployment.environment.name")],
    }


def _call(record: Record) -> dict[str, Any]:
    own = record.attributes.get
    return {
        "api": {"operation": own("aidefend.tool.name")},
        "dst_endpoint": {"name": own("aidefend.destination")},
        "user": {"uid": own("aidefend.user.digest"), "name": own("aidefend.user.id")},
    }


def _enumerated(id_key: str, name_key: str, value: tuple[int, str]) -> dict[str, int | str]:
    return {id_key: value[0], name_key: value[1]}


def _without_blanks(value: Any) -> Any:
    """The schema has no nulls, and most of its objects may not be empty."""
    blanks: tuple[Any, ...] = (None, "", [], {})
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _without_blanks(each)) not in blanks}
    if isinstance(value, list):
        return [kept for kept in map(_without_blanks, value) if kept not in blanks]
    return value
