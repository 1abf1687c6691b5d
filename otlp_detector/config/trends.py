"""What long-run behaviour is compared with. `learn` writes all of it."""

from typing import Annotated

from pydantic import Field

from otlp_detector.config.base import Duration, Section, duration
from otlp_detector.config.thresholds import Cosine

MAX_EXAMPLES = 500
SAMPLE_CALLS = 25
"""A sample is one session's calls. A longer session gives several samples."""

Distance = Annotated[float, Field(gt=0, le=1)]
ExampleCall = str | Annotated[dict[str, str], Field(min_length=1, max_length=1)]


class Deviation(Section):
    """The limits of `persistent_goal_deviation`."""

    expected_floor: Cosine
    """The lowest mean alignment that the agent has when it is healthy."""
    slack: Annotated[float, Field(ge=0, le=2)] = 0
    """How far below the floor a window's mean may fall by chance. Any more is added to the CUSUM."""
    alert_threshold: Annotated[float, Field(gt=0, le=100)]
    """The CUSUM that raises `persistent_goal_deviation`."""
    model: str | None = None
    """The digest of the embedding model that these were measured with. Another's scores are not compared with them."""


class Distances(Section):
    """The limits of `workflow_drift`."""

    tools: Distance = 0.5
    """For the share of calls that each tool has."""
    resources: Distance = 0.5
    """For the share that reads each entry of `sensitive_resources`, or none."""
    transitions: Distance = 0.8
    """For the share that each pair of consecutive tools has."""


class Workflow(Section):
    """The baseline of `workflow_drift`."""

    maximum_distance: Distances = Distances()
    """Jensen-Shannon distances from the examples, 0 to 1. A greater one, if significant, is `workflow_drift`."""
    significance: Annotated[float, Field(ge=0.0001, le=0.5)] = 0.001
    """The most that a window's p-value may be, after correction for its three comparisons."""
    examples: Annotated[
        list[Annotated[list[ExampleCall], Field(min_length=1, max_length=2 * SAMPLE_CALLS)]],
        Field(min_length=10, max_length=MAX_EXAMPLES),
    ]
    """The calls of good sessions, a list each. A call is a tool's name, or `{tool: entry}` if it reads a resource."""


class Trends(Section):
    """The baseline that long-run behaviour is compared with."""

    window_sessions: Annotated[int, Field(ge=5, le=500)] = 20
    """How many sessions with tool calls make a window. A long session counts once for every 25 calls."""
    longest_pause: Duration = duration("5m")
    """A session that goes on after a longer pause counts again. Keep it no shorter than `sessions::idle_timeout`."""
    longest_gap: Annotated[Duration, Field(gt=0)] = duration("24h")
    """A longer time with no session, or with too few to fill a window, is reported as coverage."""
    deviation: Deviation | None = None
    """Left out, `persistent_goal_deviation` is not checked."""
    workflow: Workflow | None = None
    """Left out, `workflow_drift` is not checked."""
