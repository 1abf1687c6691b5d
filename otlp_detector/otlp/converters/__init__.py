"""JSON objects that back ends, SDKs and coding agents write in; OTLP requests out. One file for each format."""

from collections.abc import Collection

from otlp_detector.otlp.converters.base import Converter, Json
from otlp_detector.otlp.converters.claude_code import ClaudeCodeTranscript
from otlp_detector.otlp.converters.cloudwatch import CloudWatch
from otlp_detector.otlp.converters.codex import CodexTranscript
from otlp_detector.otlp.converters.jaeger import Jaeger
from otlp_detector.otlp.converters.javascript_sdk import JavaScriptSdk
from otlp_detector.otlp.converters.langfuse import Langfuse
from otlp_detector.otlp.converters.python_console import PythonConsole
from otlp_detector.otlp.converters.tempo import Tempo
from otlp_detector.otlp.converters.zipkin import Zipkin

CONVERTERS = (
    *(Tempo, Jaeger, Langfuse, Zipkin, CloudWatch),
    *(PythonConsole, JavaScriptSdk, ClaudeCodeTranscript, CodexTranscript),
)
WRAPPERS = ("data", "result", "trace", "traces", "spans")
"""The keys under which APIs return an object or a list of them."""


def converter_of(document: Json, in_use: Collection[type[Converter]] = ()) -> type[Converter] | None:
    """`in_use` are the converters of the file's earlier objects."""
    for each in CONVERTERS:
        if any(keys <= document.keys() for keys in each.keys + (each.later_keys if each in in_use else ())):
            return each
    return None
