"""`make` says in one line where the dependencies cannot be installed."""

import platform
import runpy
import sys

import pytest

from tests.support.programs import ROOT


@pytest.mark.parametrize(
    ("python", "system", "machine", "libc", "refusal"),
    [
        ((3, 11), "Linux", "x86_64", ("glibc", "2.36"), None),
        ((3, 14), "Darwin", "arm64", ("", ""), None),
        ((3, 13), "Windows", "AMD64", ("", ""), None),
        ((3, 10), "Linux", "x86_64", ("glibc", "2.36"), "PYTHON="),
        ((3, 15), "Linux", "x86_64", ("glibc", "2.36"), "PYTHON="),
        ((3, 12), "Linux", "x86_64", ("", ""), "Dockerfile"),
        ((3, 12), "Linux", "aarch64", ("glibc", "2.17"), "Dockerfile"),
        ((3, 12), "Darwin", "x86_64", ("", ""), "Dockerfile"),
    ],
)
def test_only_platforms_with_wheels_pass(monkeypatch, python, system, machine, libc, refusal):
    problem = runpy.run_path(str(ROOT / "requirements" / "check_platform.py"))["problem"]
    with monkeypatch.context() as pretend:
        pretend.setattr(sys, "version_info", python)
        for name, value in {"system": system, "machine": machine, "libc_ver": libc, "mac_ver": ("15.1",)}.items():
            pretend.setattr(platform, name, lambda value=value: value)
        found = problem()
    assert refusal in found if refusal else found is None
