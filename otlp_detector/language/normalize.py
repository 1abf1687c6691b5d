"""Unicode normalisation in linear time. Use it for all text from an agent, and never `unicodedata.normalize`."""

import re
import unicodedata

from otlp_detector.language.characters import change_non_ascii_lines

# NFKC is quadratic on a run of combining marks, so it gets short pieces. They end before a space where there is one.
_PIECE = re.compile(r".{1,256}(?=\s|\Z)|.{1,256}", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_BLANKS = re.compile("[\x85\u115f\u1160\u1680\u2028\u2029\u2800]")
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]*+[a-zA-Z]")
_WITHOUT_CONTROLS = bytes(byte if byte >= 32 or byte == ord("\n") else ord(" ") for byte in range(256))
_TAG_LETTERS = re.compile("[\U000e0020-\U000e007e]")  # People cannot see them, and models read them as ASCII.


def nfkc(text: str) -> str:
    if text.isascii():
        return text
    return "".join([unicodedata.normalize("NFKC", piece) for piece in _PIECE.findall(text)])


def visible(text: str) -> str:
    """The text as a model reads it, with look-alike and invisible characters undone, and one kind of space."""
    if not text.isprintable():
        if "\x1b" in text:
            text = _TERMINAL_CODE.sub("", text)
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text.encode("utf-8", "surrogatepass").translate(_WITHOUT_CONTROLS).decode("utf-8", "surrogatepass")
    return text if text.isascii() else change_non_ascii_lines(text, _visible_line)


def _visible_line(line: str) -> str:
    line = nfkc(_INVISIBLE.sub("", without_tag_letters(line)))
    return _BLANKS.sub(" ", line).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def without_tag_letters(text: str) -> str:
    """Each character stays in its place."""
    return text if text.isascii() else _TAG_LETTERS.sub(lambda letter: chr(ord(letter[0]) - 0xE0000), text)
