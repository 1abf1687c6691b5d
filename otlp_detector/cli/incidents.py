"""List incidents, show one, and record a decision on it."""

import getpass
import sys
import time
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.config.model import AgentDrift
from otlp_detector.errors import InputError, TrustError
from otlp_detector.incidents.queries import find_incident
from otlp_detector.incidents.triage import DecisionStore
from otlp_detector.policy.decisions import DecisionState
from otlp_detector.report.incidents import as_json, list_table, show_incident
from otlp_detector.report.queries import reading
from otlp_detector.report.screen import Screen, print_json
from otlp_detector.report.selection import Selection, parse_future
from otlp_detector.report.wording import counted, when
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.reading import snapshot
from otlp_detector.trust.signing import read_private_key

app = typer.Typer(no_args_is_help=True)
MAX_TEXT = 500


class State(StrEnum):
    """The states of an incident."""

    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    CONFIRMED = "confirmed"
    EXPECTED = "expected"
    CLOSED = "closed"


Id = Annotated[str, typer.Argument(metavar="ID", help="An incident's id, its first digits, or a finding's id.")]
States = Annotated[list[State] | None, typer.Option("--state", case_sensitive=False, help="Repeatable.")]


@app.command("list")
@filters.selecting()
def list_(
    *,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    selection: Selection,
    states: States = None,
    limit: filters.Limit = 50,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    """List incidents: open ones first, and then the most severe and the latest."""
    with reading(load_settings(config, overrides)) as queries:
        found = queries.incidents(selection, limit + 1, [state.value for state in states or ()])
    if output_format is Listing.JSON:
        print_json([as_json(incident) for incident in found[:limit]])
    elif found:
        list_table(Screen(), found[:limit])
    if not found or len(found) > limit:
        print("There are more; raise --limit." if found else "No incidents match.", file=sys.stderr)


@app.command()
def show(
    id: Id,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    limit: filters.Limit = 20,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    """Show an incident's alerts, the sessions that read its instruction, and its history."""
    with reading(load_settings(config, overrides)) as queries:
        details = queries.details(find_incident(queries.connection, id), limit)
    if output_format is Listing.JSON:
        print_json(details.as_json())
    else:
        show_incident(Screen(), details)


def _add_triage_command(name: str, state: DecisionState, lasts: str, help: str) -> None:
    @app.command(name, help=help)
    def triage(
        id: Id,
        reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It is exported, so quote no content.")],
        by: Annotated[str | None, typer.Option(metavar="NAME", help="Who decides, if not your login name.")] = None,
        expires: Annotated[str, typer.Option(metavar="TIME", help="A time from now, or a date.")] = lasts,
        key: Annotated[
            Path | None, typer.Option(metavar="FILE", help="The private key of one of trust::keys, if those are set.")
        ] = None,
        config: ConfigFiles = None,
        overrides: Overrides = None,
    ) -> None:
        by, settings = by or getpass.getuser(), load_settings(config, overrides)
        if not all(0 < len(text.strip()) <= MAX_TEXT and text.isprintable() for text in (reason, by)):
            raise InputError(f"--reason and --by must each be one line of 1 to {MAX_TEXT} characters")
        keyring, signing_key = _keys(settings, key)
        with closing(Ledger.existing(settings.storage)) as ledger:
            if keyring:
                ledger.data_key(keyring)  # Workers would ignore what another key signed.
            with snapshot(ledger) as connection:
                incident = find_incident(connection, id)
            with ledger.transaction() as connection:
                store, period = DecisionStore(settings, keyring), (time.time_ns(), parse_future(expires))
                decision = store.decide(
                    connection, incident, state, by=by, reason=reason, period=period, key=signing_key
                )
        until = f"until {when(decision.expires)} UTC"
        effects = {
            "confirmed": f" {counted(len(decision.destinations), 'destination')} will be on the watch list {until}.",
            "expected": f" The same action, with the same cause and destination, will be INFO {until}.",
        }
        print(f"Incident {incident.id} is {state}.{effects.get(state, '')}")


_add_triage_command("acknowledge", "acknowledged", "24h", "Say that someone is working on it, and resolve its page.")
_add_triage_command("confirm", "confirmed", "90d", "Say that it is real, and put its destinations on the watch list.")
_add_triage_command("expect", "expected", "30d", "Mark it as expected (a false positive): the same again is INFO.")
_add_triage_command("reopen", "open", "24h", "Withdraw the last decision, and page again.")


def _keys(settings: AgentDrift, key: Path | None) -> tuple[Keyring | None, Ed25519PrivateKey]:
    """The detector's keyring if it is needed, and the key to sign with."""
    if key and settings.trust.keys:
        return None, read_private_key(key)
    if settings.trust.keys:
        raise TrustError("policy must be signed here, and so must a decision; give --key, one of trust::keys")
    if key:
        raise TrustError("trust::keys is not set, so the detector's own key signs decisions; leave out --key")
    keyring = Keyring.load(settings.keys, create=False)
    return keyring, keyring.current
