"""Unicode normalisation in linear time. Use it for all text from an agent, and never `unicodedata.normalize`."""

import re
import unicodedata

# NFKC is quadratic on a run of combining marks, so it gets short pieces. They end before a space where there is one.
_PIECE_LENGTH = 256
_PIECE = re.compile(rf".{{1,{_PIECE_LENGTH}}}(?=\s|\Z)|.{{1,{_PIECE_LENGTH}}}", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_BLANKS = re.compile("[\x85\u115f\u1160\u1680\u2028\u2029\u2800]")
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]*+[a-zA-Z]")
_WITHOUT_CONTROLS = bytes(byte if byte >= 32 or byte == ord("\n") else ord(" ") for byte in range(256))
_TAG_LETTERS = re.compile("[\U000e0020-\U000e007e]")  # People cannot see them, and models read them as ASCII.
_ACCENTS = "\u0300-\u036f"  # The only characters that combine with an ASCII one.
_NOT_PLAIN = re.compile(f"[{''.join(each.pattern[1:-1] for each in (_INVISIBLE, _BLANKS, _TAG_LETTERS))}{_ACCENTS}]")
_ASCII = bytes(range(128))


def nfkc(text: str) -> str:
    if text.isascii():
        return text
    pieces = _PIECE.findall(text) if len(text) > _PIECE_LENGTH else (text,)
    return "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])


def visible(text: str) -> str:
    """The text as a model reads it, with look-alike and invisible characters undone, and one kind of space."""
    if len(text) > _PIECE_LENGTH or not text.isprintable():  # On a long text, the test takes longer than the work.
        if "\x1b" in text:
            text = _TERMINAL_CODE.sub("", text)
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text.encode("utf-8", "surrogatepass").translate(_WITHOUT_CONTROLS).decode("utf-8", "surrogatepass")
    if text.isascii():
        return text
    if not _is_plain(text):
        text = "\n".join([line if line.isascii() else _visible_line(line) for line in text.split("\n")])
    return text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def _is_plain(text: str) -> bool:
    """Most texts have only a few characters that are not ASCII, and these are quick to check by themselves."""
    others = text.encode("utf-8", "surrogatepass").translate(None, _ASCII).decode("utf-8", "surrogatepass")
    return not _NOT_PLAIN.search(others) and nfkc(others) == others


def _visible_line(line: str) -> str:
    return _BLANKS.sub(" ", nfkc(_INVISIBLE.sub("", without_tag_letters(line))))


def without_tag_letters(text: str) -> str:
    """Each character stays in its place."""
    return text if text.isascii() else _TAG_LETTERS.sub(lambda letter: chr(ord(letter[0]) - 0xE0000), text)
