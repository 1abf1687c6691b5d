"""A tool's name and arguments go in. One `ToolCall` comes out, which says what the call does, reads and sends."""

from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.addresses import Destination
from otlp_detector.toolcalls.call import ToolCall, tool_call
from otlp_detector.toolcalls.impacts import Impact
from otlp_detector.toolcalls.knowledge import ImpactKind
from otlp_detector.toolcalls.operations import Argument, Command, Role

__all__ = ["Argument", "Command", "Destination", "Effect", "Impact", "ImpactKind", "Role", "ToolCall", "tool_call"]
