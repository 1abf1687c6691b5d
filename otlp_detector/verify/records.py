"""Checks the signatures of records, in exported files and in the ledger."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.model.record import Signed
from otlp_detector.model.time import LAST_TIME
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.signals import Request
from otlp_detector.records.otlp import from_request
from otlp_detector.trust.records import fault


class RecordVerifier:
    """The trusted keys, and what has been checked with them so far."""

    def __init__(self, keys: Mapping[str, Ed25519PublicKey], kept_since: int = LAST_TIME) -> None:
        self.keys, self.kept_since = keys, kept_since  # Retention may have deleted what was written before this.
        self.checked: Counter[str] = Counter()
        self.file_faults: list[str] = []
        self.unmatched: dict[str, str] = {}  # By signature: where a record that the ledger must have was read.

    def read(self, paths: Sequence[Path]) -> Iterator[Request]:
        """Checks each exported record, and yields the requests that hold none."""
        for path in paths:
            numbers = count(1)
            for request in read_requests(path):
                found = list(from_request(request)) if isinstance(request, ExportLogsServiceRequest) else []
                for signed in found:
                    self.checked["exported records"] += 1
                    place = f"{path}: record {next(numbers)}"
                    if why := fault(signed, self.keys):
                        self.file_faults.append(f"{place}: {why}")
                    elif signed.record().time > self.kept_since:
                        self.unmatched[signed.signature] = place
                if not found:
                    yield request

    def stored_fault(self, signed: Signed) -> str | None:
        """Why a record in the ledger cannot be trusted, if it cannot."""
        self.checked["records"] += 1
        self.unmatched.pop(signed.signature, None)
        return fault(signed, self.keys)
