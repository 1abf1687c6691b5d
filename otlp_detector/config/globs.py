"""Patterns in which `*` stands for any text, and nothing else is special."""

import fnmatch
import re
from functools import lru_cache


@lru_cache(maxsize=4096)
def glob(*patterns: str) -> re.Pattern[str]:
    """Its `match` succeeds when any of the patterns fits the whole text. It does not backtrack across stars."""
    literal = (re.sub(r"[?\[]", r"[\g<0>]", pattern) for pattern in patterns)
    return re.compile("|".join(map(fnmatch.translate, literal)) or "(?!)")
