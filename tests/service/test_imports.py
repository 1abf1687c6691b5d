"""Each process of `serve` loads only what it uses, which is much of its memory at rest."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unused"),
    [
        ("otlp_detector.cli.serve", {"numpy", "aiohttp", "grpc", "otlp_detector.rules.catalogue"}),
        ("otlp_detector.service.worker", {"google.protobuf", "aiohttp", "grpc"}),
    ],
)
def test_a_process_does_not_load_what_only_another_needs(module, unused):
    loaded = subprocess.check_output([sys.executable, "-c", f"import sys, {module}; print(*sys.modules)"], text=True)
    assert not unused.intersection(loaded.split())
