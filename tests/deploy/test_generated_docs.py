import runpy
from pathlib import Path

GENERATOR = Path(__file__).parents[2] / "docs" / "generate.py"


def test_generated_files_are_current():
    outputs = runpy.run_path(str(GENERATOR))["outputs"]()
    stale = [path.name for path, text in outputs.items() if not path.exists() or path.read_text("utf-8") != text]
    assert not stale, "run `make docs`"
