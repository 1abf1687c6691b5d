"""One phrase of a language file as a regular expression. `data/README.md` describes the syntax."""

import re

from otlp_detector.language.lexicon import ENGLISH, UNSPACED, UNSPACED_LETTER, Language

# The second takes a hundred times as long to compile. English needs none, as a translation has spaces between scripts.
_LETTER, _SPACED_LETTER = r"[^\W_]", rf"[^\W_{UNSPACED}]"
_SPACED_GAP, _UNSPACED_GAP = r"(?:[\w'-]++\s++){0,3}", r"[^。!?\n]{0,12}?"
_SLOT_NAME = re.compile(r"\$(\w+)")


def pattern(phrase: str, language: Language) -> str:
    return _pattern(_slots(phrase, language), _LETTER if language is ENGLISH else _SPACED_LETTER)


def required_slots(phrase: str, language: Language) -> list[list[str]]:
    """The choices of each slot that a match must fill."""
    slots = _slots(phrase, language)
    return [slot.split("|") for slot in slots if slot not in ("^", "...") and slot[0] != "!" and slot[-1] != "?"]


def _slots(phrase: str, language: Language) -> list[str]:
    return _SLOT_NAME.sub(lambda name: "|".join(language.entries("slots", name[1])), phrase).split()


def _pattern(slots: list[str], letter: str) -> str:
    spaced = not UNSPACED_LETTER.search("".join(slots))
    space = r"\s++" if spaced else r"\s*+"
    last = max(at for at, slot in enumerate(slots) if slot[0] != "!")
    parts = []
    for at, slot in enumerate(slots):
        choices = [_choice(choice, letter) for choice in slot.removeprefix("!").removesuffix("?").split("|")]
        if slot == "^":
            parts.append(r"^\W*+")
        elif slot == "...":
            parts.append(_SPACED_GAP if spaced else _UNSPACED_GAP)
        elif slot[0] == "!" and at == 0:
            parts += [f"(?<!{re.escape(word)}{' ' * spaced})" for word in slot[1:].split("|")]
        elif slot[0] == "!":
            parts.append(f"(?!{space * (at > last)}(?:{'|'.join(choices)}))")
        else:
            parts.append(f"(?:(?:{'|'.join(choices)}){space * (at < last)}){'?' * (slot[-1] == '?')}")
    return "".join(parts)


def _choice(choice: str, letter: str) -> str:
    if UNSPACED_LETTER.search(choice):
        return _literal(choice)
    # `re` skips quickly to a literal first character, so the start of the word is checked after that.
    start, end = f"(?<!{letter}.)" * choice[0].isalnum(), f"(?!{letter})" * choice[-1].isalnum()
    return _literal(choice[0]) + start + _literal(choice[1:]) + end


def _literal(choice: str) -> str:
    return re.escape(choice).replace("_", r"[\s_'-]").replace(r"\*", r"\w*")
