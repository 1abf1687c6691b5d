"""Check the signatures of exported records, or a whole ledger. Exits with 1 if anything fails."""

import time
from collections import deque
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import TrustError
from otlp_detector.report.wording import printable
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring
from otlp_detector.trust.signing import key_id, read_public_key
from otlp_detector.verify.ledger import LedgerCheck
from otlp_detector.verify.records import RecordVerifier


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...",
            dir_okay=False,
            help="Exported records as OTLP/JSON, and with --ledger the original traces.",
        ),
    ] = None,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    public_key: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Trust this key and not the local one. Repeatable.")
    ] = None,
    ledger: Annotated[
        bool, typer.Option("--ledger", help="Recompute the ledger's chains and windows, and compare it with the files.")
    ] = False,
    tenant: Annotated[str, typer.Option(help="With --ledger: the tenant that sent the traces.")] = "default",
) -> None:
    if not (files or ledger):
        raise typer.BadParameter("give files of exported records, or --ledger")
    settings = load_settings(config, overrides)
    keyring = None if public_key else Keyring.load(settings.keys, create=False)
    keys = keyring.public_keys() if keyring else {key_id(key): key for key in map(read_public_key, public_key or ())}
    if not ledger:
        verifier = RecordVerifier(keys)
        deque(verifier.read(files or ()), maxlen=0)
        total = verifier.checked["exported records"]
        if failed := _print_all(verifier.file_faults):
            raise TrustError(f"{failed} of {total} records do not verify")
        if not total:
            raise TrustError("there are no records to verify")
        print(f"All {total} records verify.")
        return

    with closing(Ledger.existing(settings.storage)) as opened:
        check = LedgerCheck(opened, settings, keys, keyring)
        failed = _print_all(check.faults(time.time_ns(), files or (), tenant))
    checked = ", ".join(f"{count} {what}" for what, count in check.checked.items())
    if failed:
        raise TrustError(f"the ledger does not verify; faults: {failed}, among {checked}")
    print(f"The ledger verifies: {checked}.")


def _print_all(faults: Iterable[str]) -> int:
    """Returns how many there were. A fault may quote an edited row, which must not drive the terminal."""
    count = 0
    for fault in faults:
        print(printable(fault))
        count += 1
    return count
