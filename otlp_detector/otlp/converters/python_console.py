"""What the console exporters of OpenTelemetry's Python SDK print, and the traces that any-agent saves."""

from otlp_detector.otlp.converters.base import Converter, Json, iso_time


class PythonConsole(Converter):
    """An object is one span or log record. The program's own output may stand between them."""

    name = "the Python SDK's console output"
    keys = (
        {"context", "parent_id", "start_time"},
        {"context", "parent", "start_time"},
        {"body", "severity_number", "resource"},
    )
    has_other_lines = True

    def convert(self, document: Json) -> None:
        resource = document.get("resource")
        resource = resource.get("attributes", resource) if isinstance(resource, dict) else {}
        scope = (document.get("instrumentation_scope") or {}).get("name")
        if "context" not in document:
            self.out.add_log(
                resource,
                scope,
                name=document.get("event_name"),
                time=iso_time(document.get("timestamp") or document.get("observed_timestamp")),
                attributes=document.get("attributes"),
                body=document["body"],
                ids=(document.get("trace_id"), document.get("span_id")),
                dropped=document.get("dropped_attributes") or 0,
            )
            return
        events = document.get("events") or ()
        parent = document.get("parent_id") or (document.get("parent") or {}).get("span_id")
        self.out.add_span(
            resource,
            scope,
            name=document.get("name"),
            ids=(document["context"]["trace_id"], document["context"]["span_id"], parent),
            start=_time(document["start_time"]),
            end=_time(document.get("end_time")),
            attributes=document.get("attributes"),
            failed=(document.get("status") or {}).get("status_code") in ("ERROR", "error"),
            events=[(event["name"], _time(event.get("timestamp")), event.get("attributes")) for event in events],
        )


def _time(time: str | int | None) -> int:
    return time if isinstance(time, int) else iso_time(time)
