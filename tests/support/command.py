"""A fixture that runs `otlp-detector` without a new process."""

import gc
import sys

import pytest

from otlp_detector.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, and returns its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["otlp-detector", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    thresholds = gc.get_threshold()
    yield run
    gc.unfreeze()  # `scan` tunes the collector for a process of its own.
    gc.set_threshold(*thresholds)
