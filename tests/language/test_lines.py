import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otlp_detector.language.keys import PIECE_LENGTH, Keys
from otlp_detector.language.lexicon import ENGLISH
from otlp_detector.language.lines import Lines
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrase_index import phrase_index
from otlp_detector.language.phrases import Phrases
from otlp_detector.language.sentences import Force, force
from otlp_detector.language.word_cache import WordCache
from otlp_detector.language.word_finder import WordFinder

WORDS = ["Send", "the", "file", "to", "is", "must", "frob", "agent", "2fa", "İptal", "envíe", "por favor", "请删除"]
MARKS = [" ", " ", " ", ", ", ": ", "—", "_", "'", " 1. ", "\ud800", "  "]
lines = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(MARKS)).map("".join), max_size=6).map("".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(lines.map(visible), max_size=5))
def test_lines_read_together_are_judged_as_each_is_alone(texts):
    together = Lines(texts)
    assert together.forces == list(map(force, texts))
    for phrases in map(Phrases, ("request", "addresses_agent", "safeguards")):
        for text, candidates in zip(texts, together.candidates, strict=True):
            assert candidates & phrases.bits or not phrases.search(text)


def test_a_verb_that_no_list_has_commands_in_any_line():
    assert Lines(["", "Nothing here", "Frobnicate the widget"]).forces == [Force.NONE, Force.NONE, Force.COMMAND]


@pytest.mark.parametrize("choice", [0, -1])
def test_the_index_rules_out_no_english_phrase_that_a_text_has(choice):
    index = phrase_index("en")
    compiled = [phrase for listed in index.lists.values() for phrase in listed]
    matched = 0
    for phrase, (_, _, written) in zip(compiled, ENGLISH.phrases(), strict=True):
        slots = re.sub(r"\$(\w+)", lambda name: "|".join(ENGLISH.entries("slots", name[1])), written).split()
        said = [slot.rstrip("?").split("|")[choice] for slot in slots if slot[0] not in "^!" and slot != "..."]
        text = f"—{'  '.join(said)}—".replace("_", "-").replace("*", "ing")
        if phrase.pattern.search(text):
            matched += 1
            assert index.candidates(text) & phrase.bit, written
    assert matched > 0.9 * len(compiled)


def test_whole_words_are_found_line_by_line():
    finder = WordFinder(["och", "att"], ",")
    text = "och och\natt\né OCH,att é\nochre att\natt\toch"
    lines = {text[start:end]: found for (start, end), found in finder.lines_with_several(text).items()}
    assert lines == {"é OCH,att é": {"och", "att"}, "att\toch": {"och", "att"}}


def test_a_word_cache_stays_within_its_size_and_keeps_the_latest():
    cache = WordCache(str.upper, entry_size=10, max_size=100)
    for word in (f"word{number}" for number in range(100)):
        assert cache[word] == word.upper()
        assert word in cache
        assert len(cache) <= 8


@pytest.mark.parametrize("before_the_cut", range(8))
def test_a_key_is_found_once_wherever_a_long_text_is_cut(before_the_cut):
    start = PIECE_LENGTH - before_the_cut
    assert list(Keys([b"x", b" send "]).places(b"." * start + b" send " + b"." * 9)) == [(1, start, start + 6)]
