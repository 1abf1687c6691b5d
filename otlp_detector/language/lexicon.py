"""The word lists of all languages, read from `data/`. `data/README.md` describes the format."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from msgspec import Struct

# Scripts in which words are not split at spaces: Japanese, Chinese, and Korean with its attached particles.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")


class Language(Struct, frozen=True):
    """One data file."""

    code: str
    letters: re.Pattern[str]  # Matches a lower-case word that could belong to the language.
    stemmer: str | None  # The name of its Snowball algorithm.
    sections: dict[str, dict[str, str | list[str]]]
    verb_positions: Sequence[str] = ("first",)  # Where in its clause the verb of a command stands.
    noun_first: bool = False  # A noun comes before the words that describe it.
    decimal_comma: bool = False
    ascii: str = ""  # How its letters are written in a program's names, as in `ü:ue`.

    def entries(self, section: str, key: str) -> list[str]:
        listed = self.sections.get(section, {}).get(key, [])
        return listed.split() if isinstance(listed, str) else listed

    def lists(self, section: str) -> dict[str, list[str]]:
        return {key: self.entries(section, key) for key in self.sections.get(section, {})}

    def phrases(self) -> Iterator[tuple[str, str, str]]:
        """Each with its section and its list's name. Phrases are written as arrays, and words as one string."""
        for section, lists in self.sections.items():
            for name, listed in lists.items():
                yield from ((section, name, phrase) for phrase in listed if isinstance(listed, list))


@cache
def languages() -> list[Language]:
    """English first, and then the others by their codes."""
    found = []
    for file in (files(__package__) / "data").iterdir():
        if file.name.endswith(".toml"):
            content = tomllib.loads(file.read_text("utf-8"))
            sections = {key: content.pop(key) for key in list(content) if isinstance(content[key], dict)}
            letters, stemmer = re.compile(f"[{content.pop('letters')}]+"), content.pop("stemmer", None)
            found.append(Language(file.name.removesuffix(".toml"), letters, stemmer, sections, **content))
    return sorted(found, key=lambda language: (language.code != "en", language.code))


ENGLISH = languages()[0]


@cache
def table(section: str) -> dict[str, frozenset[str]]:
    """Each list of a section, with the words of all languages together."""
    merged: dict[str, frozenset[str]] = defaultdict(frozenset)
    for language in languages():
        for key in language.sections.get(section, {}):
            merged[key] |= frozenset(language.entries(section, key))
    return dict(merged)


def words(key: str, section: str = "words") -> frozenset[str]:
    """One list, with the words of all languages together."""
    return table(section)[key]
