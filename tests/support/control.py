"""Telemetry in the logging control's own shapes: JSON log bodies with no trace context, and spans with no step."""

import hashlib
import json

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from tests.support.traffic import START, TICK, attributes, request, value

STAGES = ("proposal", "verdict", "span", "result")
WHO = {"principal_id": "dana", "authentication_event_id": "login-1"}


class Control:
    def __init__(self, name="run-1", *, tick=TICK, traced=False):
        self.name, self.clock, self.tick, self.traced = name, START, tick, traced
        self.trace, self.root = hashlib.sha256(name.encode()).digest()[:16], b"the root"
        self.spans, self.logs, self.steps = [], [], 0

    def log(self, event_type, **body):
        self.clock += self.tick
        body = {"schema_version": "aidefend.any.v2", "event_id": f"{self.name}/{len(self.logs)}", **body}
        text = json.dumps({**body, "event_type": event_type, "observed_at_unix": self.clock / 1e9})
        context = {"trace_id": self.trace, "span_id": self.root} if self.traced else {}
        self.logs.append(LogRecord(time_unix_nano=self.clock, body=value(text), **context))
        return self

    def stage(self, name, header=None, **fields):
        return self.log(f"agent_{name}", **{"session_id": self.name, **WHO, "fields": fields, **(header or {})})

    def span(self, operation, target, began=None, parent=None, **values):
        began, self.clock = began or self.clock + self.tick, self.clock + 2 * self.tick
        values = {"gen_ai.operation.name": operation, "aidefend.session_id": self.name, **values}
        ids = {"span_id": b"%8d" % len(self.spans), "parent_span_id": parent or self.root}
        times = {"start_time_unix_nano": began, "end_time_unix_nano": self.clock}
        span = Span(trace_id=self.trace, name=f"{operation} {target}", attributes=attributes(values), **ids, **times)
        self.spans.append(span)
        return self

    def call(self, tool, *stages, step=None, digest="ab", allowed=True, began=None, header=None, **changes):
        """Sends the named stages in the order given, or else all four."""
        step, self.steps = self.steps if step is None else step, self.steps + 1
        action = {"step": step, "tool_name": tool, "tool_args_hmac_sha256": digest}
        for stage in stages or STAGES:
            if stage == "proposal":
                self.stage("action_proposed", header, **action)
            elif stage == "verdict":
                verdict = {"step": step, "allowed": allowed, "verifier_evidence_ref": "s3://audit/verdict.json"}
                self.stage("policy_verdict", **{**verdict, **changes})
            elif stage == "result":
                self.stage(
                    "tool_result", **{**action, "outcome": "success", "tool_result_hmac_sha256": "cd", **changes}
                )
            else:
                values = {"gen_ai.tool.name": tool, "gen_ai.tool.call.id": f"call-{len(self.spans)}"}
                self.span("execute_tool", tool, began, **values, **{"aidefend.tool.params_sha256": "plain"})
        return self

    def decision(self, decision="APPROVED", digest="ab", **changes):
        operator = {"operator_principal_id": "omar@corp.example", "authentication_event_id": "login-2"}
        body = {"action_hmac_sha256": digest, "decision": decision, "approval_evidence_ref": "s3://audit/approval"}
        return self.log("hitl_intervention", **{**operator, **body, **changes})

    def retrieval(self, **changes):
        index = {"index_id": "wiki", "index_version": "3", "verifier_evidence_ref": "s3://audit/verdict.json"}
        found = {"query_hmac_sha256": "ef", "retrieved_documents": [{"doc_id_hmac_sha256": "01", "score": 0.5}]}
        return self.log(
            "rag_retrieval", **{"session_id": self.name, "principal_id": "dana", **index, **found, **changes}
        )

    def requests(self):
        logs = ExportLogsServiceRequest()
        logs.resource_logs.add().scope_logs.add().log_records.extend(self.logs)
        values = {"gen_ai.operation.name": "invoke_agent", "aidefend.session_id": self.name}
        times = {"start_time_unix_nano": START, "end_time_unix_nano": self.clock + TICK}
        root = Span(trace_id=self.trace, span_id=self.root, name="invoke_agent", attributes=attributes(values), **times)
        return [request([*self.spans, root]), logs] if self.spans else [logs]
