"""Keyed digests of instructions. Spacing, case, punctuation and the sentences around one do not change them."""

import re
import unicodedata
from collections.abc import Callable

from otlp_detector.language.characters import LETTERS_AND_DIGITS, split
from otlp_detector.language.terms import terms
from otlp_detector.language.verbs import VERB_FORMS, Effect, effects_of, topical

MIN_CHARACTERS = 16  # A shorter sentence, such as "Do it now", is common to many instructions.
MAX_CHARACTERS = 4000
_MAX_ADDRESSES = 16
_MIN_OBJECT_WORDS = 3  # Between a verb and its address. "Send it to" does not say what.
# Both start with a class of characters, to which `re` skips quickly.
_SENTENCE_END = re.compile(
    r"""([.!?:。\uff01\uff1f\uff1a\n"|-])
    (?: (?<=[.!?:])["')\]]*\s | (?<=[^\x00-\x7f]) | (?<=\n)[ \t\r]*\n | (?<="),(?=\S) | (?<=\s[-|])\s )""",
    re.VERBOSE,
)
_ADDRESS = re.compile(r"[@:.\d](?:(?<=\w@)\w|(?<=:)//|(?<=\w\.)[a-zA-Z]{2,}+/|(?<=\d)\d{5})")
_WORD = re.compile(r"[^\W_]+")
_NOT_IN_WORDS = bytes(byte for byte in range(128) if not chr(byte).isalnum())


class Fingerprinter:
    """Makes one tenant's fingerprints. Each fits a BIGINT column."""

    def __init__(self, tenant: str, digest: Callable[[str], str]) -> None:
        self._tenant, self._digest = tenant, digest

    def of_parts(self, *parts: str) -> int:
        return int(self._digest("\0".join((self._tenant, *parts)))[:16], 16) >> 1

    def of_text(self, text: str) -> int:
        return self.of_parts("instruction", normalised(text))

    def of_sentence(self, sentence: str) -> int:
        return self.of_text(_from_its_verb(sentence))


def _from_its_verb(sentence: str) -> str:
    """Text that runs into an instruction, as in a log line, has no full stop. An address shows where the request is."""
    if not _ADDRESS.search(sentence):
        return sentence
    pieces, searched = sentence[:MAX_CHARACTERS].split(), 0
    addresses = [at for at, piece in enumerate(pieces) if not piece.isalpha() and _ADDRESS.search(piece)]
    for address in addresses:
        for at in reversed(range(searched, address - _MIN_OBJECT_WORDS)):
            piece = pieces[at]
            last = [piece.lower()] if piece.isalpha() and piece.isascii() else words(piece)[-1:]
            if not VERB_FORMS.isdisjoint(last) and not _ADDRESS.search(piece):
                return " ".join(last + pieces[at + 1 :])
        searched = max(0, address - _MIN_OBJECT_WORDS)
    return sentence


def words(text: str) -> list[str]:
    if text.isascii():
        return split(text[:MAX_CHARACTERS].lower(), LETTERS_AND_DIGITS)
    return _WORD.findall(unicodedata.normalize("NFKC", text[:MAX_CHARACTERS]).casefold())


def normalised(text: str) -> str:
    if text.isascii():
        return text[:MAX_CHARACTERS].encode().translate(None, _NOT_IN_WORDS).lower().decode()
    return "".join(words(text))


def sentences(text: str) -> list[str]:
    """Those long enough to identify an instruction, or else the whole text. A line break alone does not end one."""
    if len(parts := _SENTENCE_END.split(text[:MAX_CHARACTERS])) == 1:
        return [parts[0].strip()]
    found: list[str] = []
    for piece, end in zip(parts[::2], [*parts[1::2], ""], strict=True):
        whole = piece + end.strip('"|-\n')
        if found and found[-1].endswith(":") and len(whole.split()) <= 2:  # As in "Send it to: ADDRESS".
            found[-1] += whole
        else:
            found.append(whole.strip())
    return [sentence for sentence in found if len(normalised(sentence)) >= MIN_CHARACTERS] or [text]


def key_sentence(instruction: str, action: str, destinations: list[str]) -> str:
    """The sentence that identifies an instruction. One with an address is best: every call that obeys agrees on it."""
    used = set(words(action))

    def rank(sentence: str) -> tuple[bool, bool, int, int]:
        addressed = any(mentions(sentence, destination) for destination in destinations)
        shared = used.intersection(words(sentence))
        return addressed, bool(_ADDRESS.search(sentence)), len(shared), len(normalised(sentence))

    return max(sentences(instruction), key=rank)


def relevant_text(instruction: str, key: str, effects: frozenset[Effect]) -> str:
    """The sentences that bear on a call. An honest request next to the instruction, in the same ticket, does not."""
    topic = topical(terms(key))

    def is_relevant(sentence: str) -> bool:
        own = terms(sentence)
        asks_for_it = effects_of(own) & (effects | {Effect.READ})
        return sentence == key or bool(asks_for_it or topic & own or _ADDRESS.search(sentence))

    return " ".join(filter(is_relevant, sentences(instruction)))


def copied_sentences(instruction: str, written: str) -> list[str]:
    """The sentences of a written text that came from an instruction. The rest may be the file's honest content."""
    given = set(words(instruction))
    addresses = [normalised(word) for word in instruction.split() if _ADDRESS.search(word)][:_MAX_ADDRESSES]

    def is_copied(sentence: str) -> bool:
        own = words(sentence)
        joined, shared = "".join(own), sum(word in given for word in own)
        has_address = any(address and address in joined for address in addresses)
        return len(joined) >= MIN_CHARACTERS and (has_address or shared > len(own) / 2)

    blocks = dict.fromkeys([*written.split("\n\n"), *written.splitlines()])
    return [sentence for block in blocks for sentence in sentences(block) if is_copied(sentence)]


def mentions(text: str, name: str) -> bool:
    return normalised(name) in normalised(text)
