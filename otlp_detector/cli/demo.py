"""`otlp-detector demo`"""


def command() -> None:
    """Run a benign and a hijacked agent against the real service, and show what it finds."""
    from otlp_detector.demo.story import tell

    tell()
