"""Which environment some text names: `production`, `staging`, `development`, or none."""

import re

from otlp_detector.language.lexicon import UNSPACED, table

PRODUCTION = "production"
_NAMES = table("environments")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_A_NAME = re.compile(r"/dev/|/tmp/|(?:non|pre)[-_ ]?prod\w*|--(?:omit=|save-|no-)?(?:dev|production)(?![\w=-])")
_UNSPACED = [(name, word) for name, listed in _NAMES.items() for word in listed if re.match(f"[{UNSPACED}]", word)]


def environments_in(text: str) -> list[str]:
    """Production comes first."""
    text = _NOT_A_NAME.sub(" ", text.lower().replace(":memory:", "temp"))
    found = set(_WORD.findall(text)) | {word for _, word in _UNSPACED if word in text}
    return [name for name, listed in _NAMES.items() if not listed.isdisjoint(found)]
