"""What long-run behaviour is compared with."""

from otlp_detector.config.base import Section


class Trends(Section):
    pass
