"""List, resend or drop the records that a destination refused."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer
from sqlalchemy import Connection

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import InputError
from otlp_detector.report.screen import Screen, print_json
from otlp_detector.report.wording import counted, when
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger

app = typer.Typer(no_args_is_help=True)
_IDS_HELP = "Ids from `outbox list`."


@app.command("list")
def list_(
    config: ConfigFiles = None, overrides: Overrides = None, output_format: filters.Format = Listing.TABLE
) -> None:
    """List the refused records, the oldest first."""
    with _ledger(config, overrides, writable=False) as connection:
        batches = outbox.refused(connection)
    if output_format is Listing.JSON:
        print_json([_as_json(batch) for batch in batches])
    elif batches:
        rows = ([str(it.id), when(it.time), it.exporter, str(it.size), _contents(it), it.reason] for it in batches)
        Screen().table(["Id", "Time (UTC)", "Exporter", ">Records", "Contents", "Reason"], rows)
    else:
        print("No records were refused.")


@app.command()
def resend(
    ids: Annotated[list[int] | None, typer.Argument(metavar="[ID]...", help=f"{_IDS_HELP} With none, all.")] = None,
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Queue refused records again. `serve` sends them."""
    with _ledger(config, overrides, writable=True) as connection:
        batches = [batch for batch in _chosen(connection, ids) if batch.records]
        outbox.resend(connection, [batch.id for batch in batches])
    print(f"Queued {counted(sum(batch.size for batch in batches), 'record')} again.")


@app.command()
def drop(
    ids: Annotated[list[int], typer.Argument(metavar="ID...", help=_IDS_HELP)],
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Delete refused records from the outbox. Their sessions keep them until the end of their retention."""
    with _ledger(config, overrides, writable=True) as connection:
        batches = _chosen(connection, ids)
        outbox.delete(connection, ids)
    print(f"Dropped {counted(sum(batch.size for batch in batches), 'record')}.")


@contextmanager
def _ledger(config: ConfigFiles, overrides: Overrides, *, writable: bool) -> Iterator[Connection]:
    storage = load_settings(config, overrides).storage
    with closing(Ledger.existing(storage, writable=writable)) as ledger, ledger.transaction() as connection:
        yield connection


def _chosen(connection: Connection, ids: list[int] | None) -> list[outbox.RefusedBatch]:
    batches = {batch.id: batch for batch in outbox.refused(connection)}
    if unknown := [id for id in ids or () if id not in batches]:
        raise InputError(f"no refused records have the id {unknown[0]}; `outbox list` shows the ids")
    return [batch for id, batch in batches.items() if not ids or id in ids]


def _contents(batch: outbox.RefusedBatch) -> str:
    kinds = {str(record.attributes.get("security_rule.name", record.name)) for record in batch.records}
    return ", ".join(sorted(kinds)) or "unreadable"


def _as_json(batch: outbox.RefusedBatch) -> dict[str, object]:
    records = [{"event_name": it.name, "body": it.body, "attributes": it.attributes} for it in batch.records]
    about = {"id": batch.id, "time_unix_nano": batch.time, "exporter": batch.exporter, "reason": batch.reason}
    return {**about, "count": batch.size, "records": records}
