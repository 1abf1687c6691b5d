"""`otlp-detector verify`"""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides
from otlp_detector.errors import TrustError


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Exported records, as OTLP/JSON.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
    public_key: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Trust this key and not the local one. Repeatable.")
    ] = None,
) -> None:
    """Check the signatures of exported records. Exits with 1 if any fails."""
    from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

    from otlp_detector.config.loader import load
    from otlp_detector.receiver.files import read_requests
    from otlp_detector.records.otlp import from_request
    from otlp_detector.records.record import fault
    from otlp_detector.trust.keyring import Keyring
    from otlp_detector.trust.signing import key_id, read_public_key

    settings = load(config, overrides).processors.agent_drift
    given = {key_id(key): key for key in map(read_public_key, public_key or ())}
    keys = given or Keyring.load(settings.keys, create=False).public_keys()
    total = failed = 0
    for path in files:
        logs = (request for request in read_requests(path) if isinstance(request, ExportLogsServiceRequest))
        for number, signed in enumerate((signed for request in logs for signed in from_request(request)), 1):
            total += 1
            if why := fault(signed, keys):
                failed += 1
                print(f"{path}: record {number}: {why}")
    if failed or not total:
        raise TrustError(f"{failed} of {total} records do not verify" if total else "there are no records to verify")
    print(f"All {total} records verify.")
