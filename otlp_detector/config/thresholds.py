"""Where a score or a count becomes a finding."""

from otlp_detector.config.base import Section


class Thresholds(Section):
    pass
