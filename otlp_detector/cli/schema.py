"""`otlp-detector schema`"""


def command() -> None:
    """Print the configuration's JSON Schema, for editors."""
    from otlp_detector.config.schema import schema_text

    print(schema_text(), end="")
