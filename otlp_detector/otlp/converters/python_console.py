"""What the console exporters of OpenTelemetry's Python SDK print."""

from otlp_detector.otlp.converters.base import Converter, Json, iso_time


class PythonConsole(Converter):
    """An object is one span or log record. The program's own output may stand between them."""

    name = "the Python SDK's console output"
    keys = ({"context", "parent_id", "start_time"}, {"body", "severity_number", "resource"})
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
        self.out.add_span(
            resource,
            scope,
            name=document.get("name"),
            ids=(document["context"]["trace_id"], document["context"]["span_id"], document["parent_id"]),
            start=iso_time(document["start_time"]),
            end=iso_time(document.get("end_time")),
            attributes=document.get("attributes"),
            failed=(document.get("status") or {}).get("status_code") == "ERROR",
            events=[(event["name"], iso_time(event.get("timestamp")), event.get("attributes")) for event in events],
        )
