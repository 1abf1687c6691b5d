import gc
import sys

import pytest

from otlp_detector.cli import main
from tests.support.investigation import write_config, write_traffic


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


@pytest.fixture
def scanned(run, tmp_path):
    """What `scan` prints. `settings` are the keys of `processors::agent_drift`."""

    def scanned(*traffic, options=(), **settings):
        traces, config = write_traffic(tmp_path / "in.jsonl", *traffic), write_config(tmp_path / "c.yaml", **settings)
        status, out, errors = run("scan", traces, "--config", config, *options)
        assert status == 0, errors
        return out

    return scanned
