"""Spans and log records as CloudWatch Logs stores them, which is where Bedrock AgentCore sends both."""

from otlp_detector.otlp.converters.base import Converter, Json


class CloudWatch(Converter):
    """An object is one span or log record, with OTLP's field names and plain attribute values."""

    name = "CloudWatch's JSON"
    keys = ({"resource", "spanId", "startTimeUnixNano"}, {"resource", "timeUnixNano", "body"})

    def convert(self, document: Json) -> None:
        resource, scope = document["resource"].get("attributes") or {}, (document.get("scope") or {}).get("name")
        if "body" in document:
            self.out.add_log(
                resource,
                scope,
                name=document.get("eventName"),
                time=int(document["timeUnixNano"] or document.get("observedTimeUnixNano") or 0),
                attributes=document.get("attributes"),
                body=document["body"],
                ids=(document.get("traceId"), document.get("spanId")),
            )
            return
        events = document.get("events") or ()
        self.out.add_span(
            resource,
            scope,
            name=document.get("name"),
            ids=(document["traceId"], document["spanId"], document.get("parentSpanId")),
            start=int(document["startTimeUnixNano"]),
            end=int(document.get("endTimeUnixNano") or 0),
            attributes=document.get("attributes"),
            failed=(document.get("status") or {}).get("code") == "ERROR",
            events=[(each["name"], int(each.get("timeUnixNano") or 0), each.get("attributes")) for each in events],
            dropped=document.get("droppedAttributesCount", 0) + document.get("droppedEventsCount", 0),
        )
