"""The way out to the OpenTelemetry SDK. Nothing that goes wrong beyond here reaches the agent."""

import itertools
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from importlib.metadata import entry_points
from typing import Any

from opentelemetry import context, logs, trace
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import BatchLogRecordProcessor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from otlp_detector.agent.digests import Digester
from otlp_detector.agent.facts import Principal
from otlp_detector.agent.records import CONVENTION, FORENSIC, SCOPE, log_record, new_event
from otlp_detector.agent.redaction import redact

_log = logging.getLogger(SCOPE)


class Telemetry:
    """Providers are looked up at first use, so an agent may be declared before the application sets them up."""

    def __init__(self, tracers: trace.TracerProvider | None, loggers: logs.LoggerProvider | None) -> None:
        self._tracers = tracers
        self._loggers = loggers
        self._warned = False

    def emit(self, event: dict[str, Any], within: context.Context | None = None) -> None:
        try:
            self._logger.emit(log_record(event, within))
        except Exception as error:
            self._warn(error)

    @contextmanager
    def span(
        self, name: str, attributes: dict[str, Any], within: context.Context | None = None
    ) -> Iterator[trace.Span]:
        """Unlike the SDK's, it records only the type of an exception: the text and the stack may quote arguments."""
        span: trace.Span = trace.INVALID_SPAN
        try:
            span = self._tracer.start_span(name, within, attributes=attributes)
        except Exception as error:
            self._warn(error)
        token = context.attach(trace.set_span_in_context(span))
        try:
            yield span
        except BaseException as error:
            span.set_attribute("error.type", type(error).__name__)
            span.set_status(trace.StatusCode.ERROR)
            raise
        finally:
            context.detach(token)
            try:
                span.end()
            except Exception as error:
                self._warn(error)

    @cached_property
    def _tracer(self) -> trace.Tracer:
        provider = self._tracers or trace.get_tracer_provider()
        if isinstance(provider, trace.ProxyTracerProvider):
            provider = _own_tracers()
        return provider.get_tracer(SCOPE, schema_url=CONVENTION)

    @cached_property
    def _logger(self) -> logs.Logger:
        provider = self._loggers or logs.get_logger_provider()
        if not self._loggers and not isinstance(provider, (LoggerProvider, logs.NoOpLoggerProvider)):
            # Many applications set up traces alone. Logs must then name the same service as their spans.
            provider = _own_loggers(getattr(self._tracers or trace.get_tracer_provider(), "resource", None))
        return provider.get_logger(SCOPE, schema_url=CONVENTION)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            _log.warning("forensic telemetry is being lost (%s); the agent carries on", type(error).__name__)


@lru_cache(maxsize=10_000)
def _counters(session_id: str) -> tuple[Iterator[int], Iterator[int]]:
    """A session's later turns, and the agents that it delegates to, carry on its numbers."""
    return itertools.count(1), itertools.count()  # From 1, as the loss of an event numbered 0 would not show.


class EventLog:
    """Writes one session's forensic events, each with the session's identity and the next number."""

    def __init__(self, telemetry: Telemetry, digest: Digester, session_id: str, principal: Principal) -> None:
        self.telemetry = telemetry
        self.digest = digest
        self.session_id, self.principal = session_id, principal
        self.root: context.Context | None = None
        self._sequence, self.steps = _counters(session_id)
        self._header = {
            "session_id": digest.alias(session_id),
            "principal_id": digest.alias(principal.id),
            "authentication_event_id": digest.alias(principal.authentication_event_id),
            "workload_id": digest.alias(principal.workload_id),
        }
        self.span_attributes = dict.fromkeys(
            ("gen_ai.conversation.id", "aidefend.session_id"), self._header["session_id"]
        )

    def within(self) -> context.Context | None:
        """A new thread has no current span, and its work still belongs to the session's trace."""
        return None if trace.get_current_span().get_span_context().is_valid else self.root

    def write(self, event_type: str, fields: dict[str, Any], digests: dict[str, Any], schema: str = FORENSIC) -> None:
        """`fields` are redacted here. `digests` hold nothing of the caller's in clear."""
        body = {name: redact(value) for name, value in fields.items()} | digests
        body = {"fields": body} if schema == FORENSIC else body
        event = new_event(schema, event_type, {**self._header, "sequence": next(self._sequence), **body})
        self.telemetry.emit(event, self.within())


@cache
def _own_tracers() -> TracerProvider:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(_exporter("traces")))
    return provider


@cache
def _own_loggers(resource: Any) -> LoggerProvider:
    provider = LoggerProvider(resource)
    provider.add_log_record_processor(BatchLogRecordProcessor(_exporter("logs")))
    return provider


def _exporter(signal: str) -> Any:
    """The SDK's exporters are plug-ins, so only the chosen one is loaded."""
    common = os.environ.get("OTEL_EXPORTER_OTLP_PROTOCOL", "")
    protocol = os.environ.get(f"OTEL_EXPORTER_OTLP_{signal.upper()}_PROTOCOL") or common
    name = "otlp_proto_http" if protocol.startswith("http") else "otlp_proto_grpc"
    return entry_points(group=f"opentelemetry_{signal}_exporter")[name].load()()
