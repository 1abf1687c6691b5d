import importlib
from pathlib import Path

import pytest

BENCHMARKS = sorted(path.stem for path in (Path(__file__).parents[2] / "benchmarks").glob("*.py"))


@pytest.mark.parametrize("name", BENCHMARKS)
def test_a_benchmark_can_be_imported_and_says_what_it_measures(name):
    """They are too slow for CI, so nothing else notices when a name that they import goes."""
    assert importlib.import_module(f"benchmarks.{name}").__doc__
