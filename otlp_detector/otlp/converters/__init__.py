"""JSON objects that back ends, SDKs and coding agents write in; OTLP requests out. One file for each format."""

from otlp_detector.otlp.converters.base import Converter, Json
from otlp_detector.otlp.converters.claude_code import ClaudeCodeTranscript
from otlp_detector.otlp.converters.codex import CodexTranscript
from otlp_detector.otlp.converters.jaeger import Jaeger
from otlp_detector.otlp.converters.javascript_sdk import JavaScriptSdk
from otlp_detector.otlp.converters.langfuse import Langfuse
from otlp_detector.otlp.converters.python_console import PythonConsole
from otlp_detector.otlp.converters.tempo import Tempo
from otlp_detector.otlp.converters.zipkin import Zipkin

CONVERTERS = (Tempo, Jaeger, Langfuse, Zipkin, PythonConsole, JavaScriptSdk, ClaudeCodeTranscript, CodexTranscript)
WRAPPERS = ("data", "result", "trace", "traces")
"""The keys under which APIs return an object or a list of them."""


def converter_of(document: Json) -> type[Converter] | None:
    return next((each for each in CONVERTERS if any(keys <= document.keys() for keys in each.keys)), None)
