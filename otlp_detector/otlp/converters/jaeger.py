"""The JSON that Jaeger's UI downloads, and that its HTTP API returns."""

from typing import Any

from otlp_detector.otlp.converters.base import Converter, Json


class Jaeger(Converter):
    """An object is one trace, or one span as Jaeger stores it."""

    name = "Jaeger JSON"
    keys = ({"spans", "processes"}, {"spans", "traceID"}, {"spanID", "operationName"})

    def convert(self, document: Json) -> None:
        for span in document.get("spans", [document]) or ():
            process = span.get("process") or (document.get("processes") or {}).get(span.get("processID")) or {}
            tags, start = _tags(span.get("tags")), int(span["startTime"]) * 1000
            logs = [(_tags(log.get("fields")), int(log["timestamp"]) * 1000) for log in span.get("logs") or ()]
            self.out.add_span(
                _tags(process.get("tags")) | {"service.name": process.get("serviceName")},
                scope_in(tags),
                name=span.get("operationName"),
                ids=(span["traceID"], span["spanID"], _parent(span)),
                start=start,
                end=start + int(span.get("duration") or 0) * 1000,
                attributes=tags,
                failed=tags.get("error") in (True, "true") or tags.get("otel.status_code") == "ERROR",
                events=[(str(fields.pop("event", "")), time, fields) for fields, time in logs],
                dropped=dropped_in(tags),
            )


def scope_in(tags: Json) -> Any:
    """Jaeger and Zipkin keep in tags what their own models have no field for."""
    return tags.get("otel.scope.name") or tags.get("otel.library.name")


def dropped_in(tags: Json) -> int:
    return sum(int(tags.get(f"otel.dropped_{what}_count", 0)) for what in ("attributes", "events"))


def _tags(tags: list[Json] | None) -> Json:
    return {tag["key"]: tag.get("value") for tag in tags or ()}


def _parent(span: Json) -> Any:
    """Other references are links."""
    for reference in span.get("references") or ():
        if reference.get("refType") == "CHILD_OF" and reference.get("traceID", span["traceID"]) == span["traceID"]:
            return reference["spanID"]
    return span.get("parentSpanID")
