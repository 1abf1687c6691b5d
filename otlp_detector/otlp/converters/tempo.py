"""OTLP/JSON under other names: Tempo's and Grafana's downloads, OTLP before 1.0, and protobuf's own field names."""

from functools import lru_cache
from typing import Any

from otlp_detector.otlp import otlp_json
from otlp_detector.otlp.converters.base import Converter, Json

_OLD_NAMES = {
    "batches": "resourceSpans",
    "instrumentationLibrary": "scope",
    "instrumentationLibrarySpans": "scopeSpans",
    "instrumentationLibraryLogs": "scopeLogs",
}
_ID_DIGITS = {"traceId": 32, "spanId": 16, "parentSpanId": 16}


class Tempo(Converter):
    """Renames the keys, and reads the result as OTLP/JSON."""

    name = "OTLP or Tempo JSON"
    keys = (
        *({"resourceSpans"}, {"resourceLogs"}, {"resourceMetrics"}),
        *({"resource_spans"}, {"resource_logs"}, {"resource_metrics"}),
        {"batches"},
    )

    def convert(self, document: Json) -> None:
        for request in otlp_json.from_document(_renamed(document)):
            self.out.add_request(request)


@lru_cache(maxsize=256)
def _current_name(key: str) -> str:
    first, *rest = key.split("_")
    name = first + "".join(map(str.capitalize, rest))
    return _OLD_NAMES.get(name, name)


def _renamed(value: Any) -> Any:
    if isinstance(value, list):
        return [_renamed(item) for item in value]
    if not isinstance(value, dict):
        return value
    renamed: Json = {}
    for key, item in value.items():
        name = _current_name(key)
        if name in _ID_DIGITS and item and not item.endswith("="):  # Hex, perhaps without its leading zeros.
            item = item.zfill(_ID_DIGITS[name])
        if item or name not in renamed:  # An empty list under one name must not replace the spans under the other.
            renamed[name] = _renamed(item)
    return renamed
