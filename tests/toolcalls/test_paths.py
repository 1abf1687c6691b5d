"""The index of path patterns finds all that trying each pattern would."""

import random
import tomllib
from importlib.resources import files

from otlp_detector.config.globs import glob
from otlp_detector.toolcalls.paths import kinds, plain_path

TABLES = tomllib.loads((files("otlp_detector.toolcalls") / "paths.toml").read_text("utf-8"))
LISTS = {key: own for key, own in TABLES.items() if isinstance(own, list)}
LISTS |= {f"{table}.{key}": own for table in ("destroyed", "planted") for key, own in TABLES[table].items()}


def test_a_path_has_each_kind_whose_pattern_fits():
    dice = random.Random(1)
    matchers = {
        kind: glob(*listed, *(f"*/{each}" for each in listed if each[0] not in "/~*")) for kind, listed in LISTS.items()
    }
    for pattern in (each for listed in LISTS.values() for each in listed):
        for before in ("", "/", "a/", "é"):
            path = before + pattern.replace("*", dice.choice(["", "x", "x/y", ".env"])) + dice.choice(["", "", "/z"])
            assert kinds(path) == {kind for kind, matcher in matchers.items() if matcher.match(plain_path(path))}, path
