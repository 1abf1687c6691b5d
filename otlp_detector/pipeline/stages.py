"""A span's whole way, from a request to an exported record: `read`, `route`, `evaluate`, `export`.

`read` passes its events to `route`, and from there the stages share only the ledger. `serve` runs them side by side in
several processes, and `scan` one after another.
"""

from otlp_detector.pipeline.evaluation_stages import EvaluationStages
from otlp_detector.pipeline.transport_stages import TransportStages


class Pipeline(EvaluationStages, TransportStages):
    """All four in one process. `read`, `route` and `export` are in `TransportStages`."""
