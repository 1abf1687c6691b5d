"""Finds prose in a language that has no data file, by its function words and its letters.

The language identifiers that were tried did not fit: py3langid takes 75 MiB in each worker, and pycld2 has no wheel
for ARM or for Python 3.14.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import filterfalse

from otlp_detector.language.identification import FOREIGN_LETTER
from otlp_detector.language.lexicon import ENGLISH, languages
from otlp_detector.language.word_cache import WordCache
from otlp_detector.language.word_finder import WordFinder

MIN_WORDS = 4
MIN_UNSPACED_LETTERS = 16  # As in Thai, where a sentence looks like one word.

_SENTENCE_END = re.compile(r"\n|  |[.!?:;|](?:\s|$)")
_PUNCTUATION = "\"'(),«»“”„*"
_LETTERS = "".join(language.letters.pattern[1:-2] for language in languages())
# Cyrillic letters among Latin ones are look-alikes, which make English words unknown.
_NOT_SPELLED = re.compile(rf"[^\W\d_{_LETTERS}]|[\u0400-\u04ff](?:(?<=[a-z].)|(?=[a-z]))")


@cache
def _supported() -> dict[str, set[str]]:
    """The function words of each supported language."""
    import stopwordsiso  # noqa: PLC0415 (large, and a process without content never needs it)

    words = {language.code: stopwordsiso.stopwords(language.code) for language in languages()}
    # The English list has every country's domain, and "et al." is no foreign prose.
    words["en"] = {word for word in words["en"] if len(word) > 2}.union(ENGLISH.entries("words", "stop"), ["et"])
    return words


@cache
def _languages_by_word() -> dict[str, tuple[str, ...]]:
    """Placeholder text is Latin, and nobody obeys it."""
    import stopwordsiso  # noqa: PLC0415 (as above)

    found: dict[str, tuple[str, ...]] = {}
    for code in sorted(stopwordsiso.langs() - {*_supported(), "la"}):
        alone = (code,)  # Most words share it.
        for word in stopwordsiso.stopwords(code) - _supported()["en"]:
            if len(word) > 1 and word.isalpha():
                found[word] = found.get(word, ()) + alone
    return found


@cache
def _function_words() -> WordFinder:
    return WordFinder(_languages_by_word(), _PUNCTUATION + ".!:;|")


def has_unsupported_language(text: str) -> bool:
    """Whether any sentence is in such a language. Names, code and single words are not prose."""
    lines = _function_words().lines_with_several(text)
    doubtful = {text[start:end] for (start, end), found in lines.items() if _share_a_language(found)}
    if not text.isascii():
        doubtful.update(filter(FOREIGN_LETTER.search, filterfalse(str.isascii, text.split("\n"))))
    if not doubtful:
        return False
    function_words = _languages_by_word().keys()
    has_other_letters = any(_NOT_SPELLED.search(line.lower()) for line in doubtful if not line.isascii())
    is_found = any(
        _is_unsupported(sentence)
        for sentence in {sentence for line in doubtful for sentence in _SENTENCE_END.split(line)}
        if (has_other_letters and not sentence.isascii()) or not function_words.isdisjoint(sentence.split())
    )
    return is_found and (has_other_letters or len(function_words & text.split()) > 1)


def _share_a_language(function_words: set[str]) -> bool:
    codes = [code for word in function_words for code in _languages_by_word()[word]]
    return len(set(codes)) < len(codes)


def _is_unsupported(sentence: str) -> bool:
    tokens = [token.strip(_PUNCTUATION) for token in sentence.split()]
    # A capital inside a sentence marks a name.
    plain = [token.lower() for at, token in enumerate(tokens) if not at or not token.istitle()]
    said = {word for word in plain if word.isalpha() or _other_script(word)}
    if any(len(_NOT_SPELLED.findall(word)) >= MIN_UNSPACED_LETTERS for word in said if not word.isascii()):
        return True
    is_prose = len(said) >= MIN_WORDS and 3 * len(said) >= 2 * len(set(plain)) and 2 * len(plain) > len(tokens)
    if not is_prose or all(len(word) < 4 and word.isascii() for word in said):
        return False
    scripts = Counter(script for word in said if len(word) > 1 and (script := _other_script(word)))
    # A menu of languages has a word or two in each of many scripts.
    by_letters = max(scripts.values(), default=0) if len(scripts) <= 2 else 0
    by_words = Counter(code for word in said if not _other_script(word) for code in _languages_by_word().get(word, ()))
    evidence = by_letters + max(by_words.values(), default=0)
    known = max(len(said & listed) for listed in _supported().values())
    return evidence >= 2 and evidence > known


def _find_other_script(word: str) -> str:
    """The script of its first letter that no supported language has, if there is one."""
    letter = None if word.isascii() else _NOT_SPELLED.search(word)
    return unicodedata.name(letter[0], "unnamed").partition(" ")[0] if letter else ""


_other_script = WordCache(_find_other_script, max_size=1 << 18).__getitem__
