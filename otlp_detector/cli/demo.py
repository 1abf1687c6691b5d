"""Run a benign and a hijacked agent against the real service, and show what it finds."""

from otlp_detector.demo.show import show_demo


def command() -> None:
    show_demo()
