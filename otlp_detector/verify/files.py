"""Reads the files that `verify` is given, and tells the detector's own records from the traces that it judged."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.signals import Request
from otlp_detector.records.otlp import from_request
from otlp_detector.trust.records import fault


class Exhibits:
    def __init__(self, keys: Mapping[str, Ed25519PublicKey], kept_since: int | None = None) -> None:
        """Sound records that were made after `kept_since` are remembered, to be looked for in the ledger."""
        self._keys, self._kept_since = keys, kept_since
        self.records = 0
        self.faults: list[str] = []
        self.places: dict[str, str] = {}  # By signature.

    def read(self, paths: Sequence[Path]) -> Iterator[Request]:
        """Checks each record, and yields the requests that hold none."""
        for path in paths:
            before = self.records
            for request in read_requests(path):
                found = list(from_request(request)) if isinstance(request, ExportLogsServiceRequest) else []
                for signed in found:
                    self.records += 1
                    place = f"{path}: record {self.records - before}"
                    if why := fault(signed, self._keys):
                        self.faults.append(f"{place}: {why}")
                    elif self._kept_since is not None and signed.record().time > self._kept_since:
                        self.places[signed.signature] = place
                if not found:
                    yield request
