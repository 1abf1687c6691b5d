"""Arguments in, an exit status out.

Each module here is a command, unless it is in `_SHARED_MODULES`. It defines a function `command` or a typer `app`, and
its docstring is its help. Only the command that is asked for is imported, so that start-up is quick.
"""

import ast
import atexit
import gc
import importlib
import importlib.metadata
import io
import logging
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.errors import DetectorError
from otlp_detector.report.wording import printable
from otlp_detector.service.heap import collect_garbage_rarely

TRACEBACK_VARIABLE = "OTLP_DETECTOR_TRACEBACK"
_SHARED_MODULES = ("__init__", "filters", "options")


def main() -> None:
    collect_garbage_rarely()  # Imports make little garbage, and many objects.
    atexit.register(gc.freeze)  # Nor is there any use in collecting them on the way out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or NumPy starts a busy thread for every core of the host.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no error.
    if logging.lastResort:  # It prints the warnings of every command but `serve`, which has a log of its own.
        logging.lastResort.setFormatter(_WarningFormatter())
    try:
        _app(next((word for word in sys.argv[1:] if word != "--"), ""))(prog_name="otlp-detector")
    except KeyboardInterrupt:
        sys.exit(130)
    except (DetectorError, OSError) as error:
        if os.environ.get(TRACEBACK_VARIABLE):
            raise
        text = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        sys.exit(_one_line(text))


def _app(asked: str) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    sources = sorted(Path(__file__).parent.glob("*.py"))
    commands = {source.stem.replace("_", "-"): source for source in sources if source.stem not in _SHARED_MODULES}
    if asked not in commands:  # They are only listed.
        for name, source in commands.items():
            app.command(name, help=ast.get_docstring(ast.parse(source.read_bytes())))(lambda: None)
        return app
    module = importlib.import_module(f"{__name__}.{commands[asked].stem}")
    if hasattr(module, "app"):
        app.add_typer(module.app, name=asked, help=module.__doc__)
    else:
        app.command(asked, help=module.__doc__)(module.command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        print(f"otlp-detector {importlib.metadata.version('otlp-detector')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Detects hijacked and drifting AI agents in OpenTelemetry traces.

    Start with `otlp-detector demo`. Set OTLP_DETECTOR_TRACEBACK=1 to see where an error came from.
    """


class _WarningFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _one_line(record.getMessage())


def _one_line(text: str) -> str:
    # Messages quote names from users' files, which must not drive the terminal.
    return "otlp-detector: " + printable(" ".join(text.splitlines()), sys.maxsize)
