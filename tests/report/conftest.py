import json

import pytest

from tests.support.command import run as run
from tests.support.investigation import write_config, write_traffic


@pytest.fixture
def scanned(run, tmp_path):
    """What `scan` prints. `settings` are the keys of `processors::agent_drift`."""

    def scanned(*traffic, options=(), **settings):
        traces, config = write_traffic(tmp_path / "in.jsonl", *traffic), write_config(tmp_path / "c.yaml", **settings)
        status, out, errors = run("scan", traces, "--config", config, *options)
        assert status == 0, errors
        return out

    return scanned


@pytest.fixture
def ask(run, ledger_url):
    """What a command prints of the test's ledger."""

    def ask(*arguments, output="json"):
        status, out, errors = run(
            *arguments, "--format", output, "--set", f"processors::agent_drift::storage::url={ledger_url}"
        )
        assert status == 0, (status, errors)
        return json.loads(out) if output == "json" else out

    return ask
