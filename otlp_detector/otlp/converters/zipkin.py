"""The JSON that Zipkin's UI downloads, and that version 2 of its API returns."""

import json
from contextlib import suppress

from otlp_detector.otlp.converters.base import Converter, Json, SpanEvent
from otlp_detector.otlp.converters.jaeger import dropped_in, scope_in


class Zipkin(Converter):
    """An object is one span. Its tags hold its resource's attributes too."""

    name = "Zipkin JSON"
    keys = ({"traceId", "id", "localEndpoint"}, {"traceId", "id", "tags"}, {"traceId", "id", "duration"})

    def convert(self, document: Json) -> None:
        tags, start = document.get("tags") or {}, int(document.get("timestamp") or 0) * 1000
        self.out.add_span(
            {"service.name": (document.get("localEndpoint") or {}).get("serviceName") or tags.get("service.name")},
            scope_in(tags),
            name=document.get("name"),
            ids=(document["traceId"], document["id"], document.get("parentId")),
            start=start,
            end=start + int(document.get("duration") or 0) * 1000,
            attributes=tags,
            failed=tags.get("error", "false") != "false"
            or tags.get("otel.status_code") in ("ERROR", "STATUS_CODE_ERROR"),
            events=map(_event, document.get("annotations") or ()),
            dropped=dropped_in(tags),
        )


def _event(annotation: Json) -> SpanEvent:
    """Exporters write `name|{...}|dropped`, `"name": {...}` or `{"name": {...}}`."""
    text, time = annotation["value"], int(annotation["timestamp"]) * 1000
    with suppress(ValueError):
        start = text.index("{")
        name, attributes = text[:start].strip('|": '), json.JSONDecoder().raw_decode(text, start)[0]
        if not name:
            ((name, attributes),) = attributes.items()
        if isinstance(attributes, dict):
            return name, time, attributes
    return text, time, {}
