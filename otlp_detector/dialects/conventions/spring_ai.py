"""Spring AI's observations. Its model calls follow the GenAI conventions."""

from otlp_detector.dialects.conventions.base import Convention, Fields
from otlp_detector.model.events import AGENT, TOOL

SPRING_AI = Convention(
    "Spring AI",
    "spring.ai.kind",
    {"chat_client": AGENT, "tool_call": TOOL},
    Fields(
        session=("spring.ai.chat.client.conversation.id",),
        system=("spring.ai.chat.client.system.text",),
        inputs=("spring.ai.chat.client.user.text",),
        tool=("spring.ai.tool.definition.name",),
        description=("spring.ai.tool.definition.description",),
        schema=("spring.ai.tool.definition.schema",),
        call_id=("spring.ai.tool.call.id",),
        arguments=("spring.ai.tool.call.arguments",),
        result=("spring.ai.tool.call.result",),
    ),
)
