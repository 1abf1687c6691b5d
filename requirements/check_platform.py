"""Exits with one line where onnxruntime has no wheel, which pip would report at length. Any Python 3 can run this."""

import platform
import sys

SUPPORTED = (
    "Python 3.11 to 3.14, on 64-bit Linux with glibc 2.28 or later, macOS 14 or later on Apple silicon, or Windows"
)


def problem():
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        return "this is Python " + platform.python_version() + "; name another, as in: make PYTHON=python3.13"
    system, machine, (libc, libc_version) = platform.system(), platform.machine().lower(), platform.libc_ver()
    if system == "Linux":
        fits = machine in ("x86_64", "aarch64") and libc == "glibc" and numbers(libc_version) >= [2, 28]
    elif system == "Darwin":
        fits = machine == "arm64" and numbers(platform.mac_ver()[0]) >= [14]
    else:
        fits = system == "Windows" and machine in ("amd64", "arm64")
    return None if fits else "this " + system + " on " + machine + " is not one of those; use the Dockerfile"


def numbers(version):
    return [int(part) for part in version.split(".")[:2]]


if __name__ == "__main__" and problem():
    sys.exit("otlp-detector needs " + SUPPORTED + ", but " + problem())
