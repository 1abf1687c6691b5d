"""Spans and log records as OpenTelemetry's JavaScript SDK holds them. Copilot and Gemini CLI write these to files."""

from otlp_detector.otlp.converters.base import Converter, Json

_ERROR = 2


class JavaScriptSdk(Converter):
    """An object is one span or log record. The files hold metrics too."""

    name = "a Copilot or Gemini CLI telemetry file"
    keys = ({"traceId", "spanId", "startTime"}, {"_spanContext", "startTime"}, {"hrTime"}, {"_hrTime"})
    has_other_lines = True

    def convert(self, document: Json) -> None:
        document = _public(document)
        resource = _public(document.get("resource") or {})
        resource = dict(resource.get("attributes") or resource.get("rawAttributes") or ())
        dropped = document.get("droppedAttributesCount", 0) + document.get("droppedEventsCount", 0)
        scope = (document.get("instrumentationScope") or document.get("instrumentationLibrary") or {}).get("name")
        context = document.get("spanContext") or document
        if "hrTime" in document:
            self.out.add_log(
                resource,
                scope,
                name=document.get("eventName"),
                time=_time(document["hrTime"]),
                attributes=document.get("attributes"),
                body=document.get("body"),
                ids=(context.get("traceId"), context.get("spanId")),
                dropped=dropped,
            )
            return
        parent = document.get("parentSpanId") or (document.get("parentSpanContext") or {}).get("spanId")
        events = document.get("events") or ()
        self.out.add_span(
            resource,
            scope,
            name=document.get("name"),
            ids=(context["traceId"], context["spanId"], parent),
            start=_time(document["startTime"]),
            end=_time(document.get("endTime")),
            attributes=document.get("attributes"),
            failed=(document.get("status") or {}).get("code") == _ERROR,
            events=[(event["name"], _time(event.get("time")), event.get("attributes")) for event in events],
            dropped=dropped,
        )


def _public(fields: Json) -> Json:
    """Which fields are private, and so start with an underscore, differs between versions."""
    return {key.lstrip("_"): value for key, value in fields.items()}


def _time(time: list[int] | None) -> int:
    seconds, nanoseconds = time or (0, 0)
    return int(seconds) * 10**9 + int(nanoseconds)
