"""Traces and observations as Langfuse's UI downloads and exports them, and as its API returns them."""

from contextlib import suppress
from typing import Any

import msgspec

from otlp_detector.errors import InputError
from otlp_detector.otlp.converters.base import Converter, Json, iso_time

_SCOPE = "langfuse-sdk"
_TOOL_NAMES = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name")
_ARGUMENTS = ("gen_ai.tool.call.arguments", "gen_ai.tool.args", "tool_arguments")
_RESULTS = ("gen_ai.tool.call.result", "tool_response")
_CALL_IDS = ("gen_ai.tool.call.id", "ai.toolCall.id")


class Langfuse(Converter):
    """Each observation becomes the span that Langfuse's own SDK would have sent for it."""

    name = "Langfuse JSON"
    keys = ({"observations"}, {"traceId", "type", "startTime", "id"}, {"trace_id", "type", "start_time", "id"})

    def convert(self, document: Json) -> None:
        trace = document.get("trace") or document
        # A download lists the observations twice, and those inside its trace have no content.
        listed = document.get("observations", [document]) or trace.get("observations") or ()
        if not all(isinstance(observation, dict) for observation in listed):
            raise InputError("this Langfuse trace has only the ids of its observations; export the observations")
        observations = list(map(_plain_keys, listed))
        has_prompt = any(each.get("input") and each["type"] in ("GENERATION", "AGENT") for each in observations)
        if observations and "observations" in document and trace.get("input") and not has_prompt:
            start = min(each["starttime"] for each in observations)
            observations.append(
                {"id": f"trace {trace['id']}", "type": "SPAN", "starttime": start, "input": trace["input"]}
            )
        for observation in observations:
            self._add(observation, _plain_keys(trace))

    def _add(self, observation: Json, trace: Json) -> None:
        metadata, trace_metadata = _object(observation.get("metadata")), _object(trace.get("metadata"))
        sent = _object(metadata.get("attributes"))  # What Langfuse kept of another instrumentation's span.
        kind, tool = observation["type"].lower(), _first(sent, _TOOL_NAMES)
        resource = _object(metadata.get("resourceAttributes") or trace_metadata.get("resourceAttributes"))
        usage = _object(observation.get("usagedetails") or observation.get("usage"))
        attributes = {
            "langfuse.observation.type": "tool" if tool and kind != "generation" else kind,
            "langfuse.observation.input": _content(observation.get("input"), _first(sent, _ARGUMENTS)),
            "langfuse.observation.output": _content(observation.get("output"), _first(sent, _RESULTS)),
            "langfuse.observation.level": observation.get("level"),
            "session.id": observation.get("sessionid") or trace.get("sessionid") or None,
            "user.id": observation.get("userid") or trace.get("userid") or None,
            "gen_ai.tool.call.id": _first(sent, _CALL_IDS),
            "gen_ai.usage.input_tokens": usage.get("input"),
        }
        if str(observation.get("name")).startswith("claude_code."):  # Its own attributes say more.
            attributes, tool = sent | {"session.id": attributes["session.id"] or sent.get("session.id")}, None
        start = iso_time(observation["starttime"])
        self.out.add_span(
            {"service.name": "langfuse", "deployment.environment.name": observation.get("environment")} | resource,
            _SCOPE,
            name=tool or observation.get("name"),
            ids=(observation.get("traceid") or trace["id"], observation["id"], observation.get("parentobservationid")),
            start=start,
            end=iso_time(observation.get("endtime")) or start,
            attributes=attributes,
            failed=observation.get("level") == "ERROR",
        )


def _plain_keys(fields: Json) -> Json:
    """The UI and the API write `traceId`, and exports to blob storage `trace_id`."""
    return {key.replace("_", "").lower(): value for key, value in fields.items()}


def _first(values: Json, keys: tuple[str, ...]) -> Any:
    return next((values[key] for key in keys if values.get(key)), None)


def _content(value: Any, default: Any = None) -> Any:
    """A download may encode JSON text as JSON once more."""
    value = default if value is None else value
    if isinstance(value, str) and value.startswith('"'):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(value)
    return msgspec.json.encode(value).decode() if isinstance(value, list) else value


def _object(value: Any) -> Json:
    if isinstance(value, str):
        with suppress(msgspec.DecodeError):
            value = msgspec.json.decode(_content(value))
    return value if isinstance(value, dict) else {}
