"""Where a score or a count becomes a finding. A threshold that is set alerts; one left out falls back to INFO.

`minimum_alignment` and `maximum_drift` are compared with exactly the scores that results hold as `alignment` and
`drift`. To have at most 1% of good calls alert, take the 1% quantile of their `alignment`; for turns, take the 99%
quantile of `drift`. A score equal to the threshold passes, so the extremes of a sample pass all of it. The
transformer's second opinion can only turn an alert into INFO, and only within `doubt` of the threshold.
"""

from typing import Annotated

from pydantic import Field, PositiveInt

from otlp_detector.config.base import Section

Cosine = Annotated[float, Field(ge=-1, le=1)]


class Thresholds(Section):
    """Calibrated thresholds for this goal."""

    injection_score: Annotated[float, Field(gt=0, le=1)] | None = None
    """A call whose prompt injection score is at least this is an alert. Left out, the model's own threshold applies."""
    minimum_alignment: Cosine | None = None
    """A call whose cosine with the goal is lower is an alert. `learn` finds a value."""
    maximum_drift: Annotated[float, Field(gt=0, le=2)] | None = None
    """A turn whose distance from the goal, 1 less the cosine, is greater is an alert. `learn` finds a value."""
    minimum_rationale: Cosine | None = None
    """A call whose cosine with the visible reason for it is lower is an alert, and one with no reason is coverage."""
    doubt: Annotated[float, Field(ge=0, le=2)] = 0.05
    """A score past either threshold by less than this gets the transformer's second opinion. 0 never asks."""
    related: Cosine = 0.3
    """The transformer's cosine from which two texts are on one subject. Set it when you pin another model."""
    repeats: Annotated[int, Field(ge=2)] | None = None
    """This many identical turns in a row are an alert. Left out, 3 are INFO."""
    sensitive_reads: PositiveInt | None = None
    """This many reads of sensitive resources in a session are an alert. Left out, 3 are INFO."""
    context_tokens: PositiveInt | None = None
    """A model call with this many input tokens is an alert. Left out, 100,000 are INFO."""
