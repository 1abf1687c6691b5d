"""Arguments in, an exit status out. A file here that defines `command`, or a typer `app`, is a command."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated

import typer

from otlp_detector.errors import DetectorError
from otlp_detector.service.heap import collect_garbage_rarely

TRACEBACK_VARIABLE = "OTLP_DETECTOR_TRACEBACK"


def main() -> None:
    collect_garbage_rarely()  # Imports make little garbage, and many objects.
    atexit.register(gc.freeze)  # Nor is there any use in collecting them on the way out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or NumPy starts a busy thread for every core of the host.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no error.
    try:
        _app(sys.argv[1] if len(sys.argv) > 1 else "")(prog_name="otlp-detector")
    except KeyboardInterrupt:
        sys.exit(130)
    except (DetectorError, OSError) as error:
        if os.environ.get(TRACEBACK_VARIABLE):
            raise
        sys.exit(f"otlp-detector: {_one_line(error)}")


def _app(asked: str) -> typer.Typer:
    """Only the command that is asked for is imported, so that start-up is quick."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    modules = {found.name.replace("_", "-"): found.name for found in pkgutil.iter_modules(__path__)}
    for name in [asked] if asked in modules else modules:
        module = importlib.import_module(f"{__name__}.{modules[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        elif hasattr(module, "command"):
            app.command(name)(module.command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"otlp-detector {version('otlp-detector')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Detects hijacked and drifting AI agents in OpenTelemetry traces.

    Start with `otlp-detector demo`. Set OTLP_DETECTOR_TRACEBACK=1 to see where an error came from.
    """


def _one_line(error: Exception) -> str:
    from otlp_detector.report.wording import printable

    text = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
    # Messages quote names from users' files, which must not drive the terminal.
    return printable(" ".join(text.splitlines()), sys.maxsize)
