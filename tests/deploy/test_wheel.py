import ast
import re
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

from tests.support.programs import ROOT, output_of

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def names(requirements):
    return {re.sub("[_.]", "-", re.match(r"[\w.-]+", line)[0].lower()) for line in requirements}


def test_the_wheel_is_whole_and_runs_away_from_the_checkout(tmp_path):
    output_of(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}", cwd=ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        shipped = set(wheel.namelist())
    sources = [path for path in ROOT.glob("otlp_detector/**/*.*") if path.suffix != ".pyc"]
    models = [path for path in ROOT.glob("models/*.*") if path.suffix not in (".py", ".md")]
    assert {path.relative_to(ROOT).as_posix() for path in sources} <= shipped
    assert {f"otlp_detector/_models/{path.name}" for path in models} <= shipped
    # The working directory comes first on the path, so this is the wheel's copy.
    assert "sensitive_read_to" in output_of(sys.executable, "-m", "otlp_detector", "demo", cwd=tmp_path)


def test_every_import_is_a_declared_and_pinned_dependency():
    declared = names(PROJECT["project"]["dependencies"])
    imported = set()
    for path in ROOT.glob("otlp_detector/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {(getattr(node, "module", None) or alias.name).partition(".")[0] for alias in node.names}
    providers = packages_distributions()
    outside = imported - sys.stdlib_module_names - {"otlp_detector", "compression"}  # The latter is in Python 3.14.
    assert not [module for module in outside if not names(providers.get(module, [])) & declared]
    assert declared <= names((ROOT / "requirements" / "runtime.txt").read_text().splitlines())
