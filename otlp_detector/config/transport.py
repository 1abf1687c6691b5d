"""Receivers, exporters, extensions and the service's own telemetry, with the Collector's field names."""

from otlp_detector.config.base import Section


class Receivers(Section):
    pass


class Exporters(Section):
    pass


class Extensions(Section):
    pass


class Service(Section):
    pass
