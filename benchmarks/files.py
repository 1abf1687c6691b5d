"""`scan` on each file format, and on a small and a ten times larger input."""

import json
import tempfile
import time
from pathlib import Path

from benchmarks.rig import show
from benchmarks.workloads import sessions
from otlp_detector.dialects.any_value import mapping
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.json_stream import zstd
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.report.wording import instant
from tests.support import coding_agents
from tests.support.harness import scan
from tests.support.traffic import request

SIZES = (200, 2000)


def otlp(count):
    spans = sessions(count)
    return [json.loads(dump(request(spans[at : at + 500]))) for at in range(0, len(spans), 500)]


def tempo(count):
    return [{"batches": [group for each in otlp(count) for group in each["resourceSpans"]]}]


def plain_spans(count):
    for span in sessions(count):
        ids = span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex()
        yield *ids, span.start_time_unix_nano, span.end_time_unix_nano, mapping(span.attributes)


def jaeger(count):
    spans = [
        {"traceID": trace, "spanID": id, "parentSpanID": parent, "startTime": start // 1000}
        | {"duration": (end - start) // 1000, "tags": [{"key": key, "value": value} for key, value in values.items()]}
        for trace, id, parent, start, end, values in plain_spans(count)
    ]
    return [{"data": [{"spans": spans, "processes": {}}]}]


def zipkin(count):
    return [
        [
            {"traceId": trace, "id": id, "parentId": parent, "tags": values}
            | {"timestamp": start // 1000, "duration": (end - start) // 1000}
            for trace, id, parent, start, end, values in plain_spans(count)
        ]
    ]


def langfuse(count):
    kinds = {"chat": "GENERATION", "execute_tool": "TOOL", "invoke_agent": "AGENT"}
    return [
        {"traceId": trace, "id": id, "parentObservationId": parent, "type": kinds[values["gen_ai.operation.name"]]}
        | {"startTime": instant(start).isoformat(), "endTime": instant(end).isoformat()}
        | {"name": values.get("gen_ai.tool.name"), "sessionId": values.get("gen_ai.conversation.id")}
        | {"input": values.get("gen_ai.input.messages") or values.get("gen_ai.tool.call.arguments")}
        | {"output": values.get("gen_ai.output.messages") or values.get("gen_ai.tool.call.result")}
        for trace, id, parent, start, end, values in plain_spans(count)
    ]


def python_console(count):
    return [
        {"context": {"trace_id": trace, "span_id": id}, "parent_id": parent, "attributes": values}
        | {"start_time": instant(start).isoformat(), "end_time": instant(end).isoformat()}
        for trace, id, parent, start, end, values in plain_spans(count)
    ]


def copilot(count):
    return [
        {"traceId": trace, "spanId": id, "parentSpanId": parent, "attributes": values}
        | {"startTime": divmod(start, 10**9), "endTime": divmod(end, 10**9)}
        for trace, id, parent, start, end, values in plain_spans(count)
    ]


def write(path, documents, indent=None):
    path.write_text("\n".join(json.dumps(document, indent=indent) for document in documents))


def write_inputs(folder, count):
    for form in (otlp, tempo, jaeger, zipkin, langfuse, python_console, copilot):
        write(folder / form.__name__, form(count), 4 if form is python_console else None)
    (folder / "otlp with zstd").write_bytes(zstd.compress((folder / "otlp").read_bytes()))
    for form in (coding_agents.claude_code_transcript, coding_agents.codex_transcript):
        (folder / form.__name__).mkdir()
        for number in range(count):
            write(folder / form.__name__ / f"{number}.jsonl", form(session=f"session {number}"))


def files():
    scan(sessions(5))
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            write_inputs(Path(folder), count)
            for path in sorted(Path(folder).iterdir()):
                began = time.process_time()
                requests = list(read_requests(path))
                read = time.process_time()
                assert len(scan(*requests).summaries) == count
                reading, checking = read - began, time.process_time() - read
                show(f"{path.name}, {count:,} sessions", f"{reading:.2f} CPU-seconds to read, {checking:.2f} to check")
