"""Which forensic evidence is required, and where it is resolved."""

from otlp_detector.config.base import Section


class Evidence(Section):
    pass


class Requirements(Section):
    pass
