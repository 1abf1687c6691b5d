"""Finds the programs that some tests run. `.ci/install` installs them all."""

import os
import shutil
from pathlib import Path

import pytest

TOOLS = Path(os.environ.get("OTLP_DETECTOR_CI_TOOLS") or Path.home() / ".cache" / "otlp-detector-ci")


def require(name: str) -> Path:
    """The program's path. Without it, a test is skipped on a user's machine and fails in CI."""
    # Debian keeps PostgreSQL's server programs off the PATH.
    folders = [TOOLS / "bin", TOOLS / "conda" / "bin", *os.get_exec_path(), *Path("/usr/lib/postgresql").glob("*/bin")]
    search = os.pathsep.join(map(str, folders))
    if found := shutil.which(name, path=search) or shutil.which(f"{name}-contrib", path=search):
        return Path(found)
    reason = f"{name} is not installed; .ci/install installs it"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
