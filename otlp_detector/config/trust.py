"""Whose signatures are trusted, and where signed documents are read."""

from otlp_detector.config.base import Section


class Trust(Section):
    pass
