"""Run a benign and a hijacked agent against the real service, and show what it finds."""

from otlp_detector.demo.story import tell


def command() -> None:
    tell()
