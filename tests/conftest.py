import os

import pytest

os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"  # Its handlers can crash a child between fork and exec.
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    """No test touches the user's own keys or ledger."""
    folder = tmp_path / "state"
    monkeypatch.setenv("OTLP_DETECTOR_STATE_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres

    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def ledger_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/ledger.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def bench(ledger_url):
    """Makes a `Bench` from settings, once on each database."""
    from tests.support.harness import Bench

    made = []
    yield lambda **settings: made.append(Bench(ledger_url, **settings)) or made[-1]
    for each in made:
        each.ledger.close()
