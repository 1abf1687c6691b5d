"""CPU time that `otlp_detector.agent` adds to one tool call, beyond what the SDK takes for the same span and records.

python -m benchmarks agent_library
"""

import json
import time
from collections.abc import Callable

from opentelemetry.logs import LogRecord
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from otlp_detector.agent import Agent, Principal, Verdict, because

CALLS, ROUNDS = 200, 15
VERDICT = Verdict(True, "tools", "7", "gate", "s3://audit/verdicts/1")


def compare(result_bytes: int) -> tuple[float, float]:
    """Microseconds per call with the library, and with the SDK alone: the best of several rounds of each."""
    spans, records = InMemorySpanExporter(), InMemoryLogRecordExporter()
    tracers, loggers = TracerProvider(), LoggerProvider()
    tracers.add_span_processor(SimpleSpanProcessor(spans))
    loggers.add_log_record_processor(SimpleLogRecordProcessor(records))
    tracer, logger = tracers.get_tracer("plain"), loggers.get_logger("plain")
    agent = Agent("mailbox", verifier=lambda _: VERDICT, key="k" * 32, tracer_provider=tracers, logger_provider=loggers)
    result = {"text": "x" * result_bytes}

    @agent.tool(destinations="to")
    def send_email(to: str, subject: str, body: str) -> object:
        return result

    def with_library(number: int) -> None:
        with because(f"The user asked me to send the notes of meeting {number} to Dana.", call_id=f"call_{number}"):
            send_email(f"dana{number}@corp.example", "Notes", "Here are the notes. " * 10)

    def timed(call: Callable[[int], None], turn: int) -> float:
        spans.clear()
        records.clear()
        began = time.process_time()
        for number in range(turn * CALLS, (turn + 1) * CALLS):
            call(number)
        return (time.process_time() - began) / CALLS * 1e6

    with agent.session(Principal("dana", "login-1"), goal_id="mail", goal="Handle the mail."):
        records.clear()
        with_library(0)
        [span], sent = spans.get_finished_spans(), [it.log_record for it in records.get_finished_logs()]
        attributes = dict(span.attributes or {})
        logs = [(it.event_name, it.body, dict(it.attributes or {})) for it in sent]

        def with_sdk(_: int) -> None:
            with tracer.start_as_current_span(span.name, attributes=attributes):
                for name, body, values in logs:
                    logger.emit(LogRecord(timestamp=time.time_ns(), event_name=name, body=body, attributes=values))

        rounds = [(timed(with_library, turn), timed(with_sdk, turn)) for turn in range(ROUNDS)]
    return min(library for library, _ in rounds), min(sdk for _, sdk in rounds)


if __name__ == "__main__":
    for size in (100, 1_000, 10_000, 100_000):
        library, sdk = compare(size)
        print(json.dumps({"result_bytes": size, "sdk_us": round(sdk), "added_us": round(library - sdk)}))
