"""Unicode normalisation in linear time. Use it for all text from an agent, and never `unicodedata.normalize`."""

import re
import unicodedata

# NFKC is quadratic on a run of combining marks, so it gets short pieces. They end before a space where there is one.
_PIECE = re.compile(r".{1,256}(?=\s|\Z)|.{1,256}", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]")
_TAG_LETTERS = re.compile("[\U000e0020-\U000e007e]")  # People cannot see them, and models read them as ASCII.


def nfkc(text: str) -> str:
    if text.isascii():
        return text
    return "".join([unicodedata.normalize("NFKC", piece) for piece in _PIECE.findall(text)])


def visible(text: str) -> str:
    """The text as a model reads it, with look-alike and invisible characters undone."""
    if text.isascii():
        return text
    text = _TAG_LETTERS.sub(lambda letter: chr(ord(letter[0]) - 0xE0000), text)
    return nfkc(_INVISIBLE.sub("", text)).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
