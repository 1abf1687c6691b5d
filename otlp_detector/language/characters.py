"""Scanning text by classes of characters. `bytes.translate` and `bytes.find` are many times quicker than `re` at it."""

from collections.abc import Callable


def keeping(is_kept: Callable[[str], bool]) -> bytes:
    """A table for `split` that turns all other ASCII characters into spaces."""
    return bytes(byte if byte > 127 or is_kept(chr(byte)) else ord(" ") for byte in range(256))


LETTERS, LETTERS_AND_DIGITS = keeping(str.isalpha), keeping(str.isalnum)


def split(text: str, table: bytes) -> list[str]:
    """The runs of the characters that the table keeps."""
    return text.encode("utf-8", "replace").translate(table).decode().split()


def ascii_words(text: str) -> bytes:
    """A space for every character but an ASCII letter, and one more at each end. So `b" word "` finds a whole word."""
    return f" {text} ".encode("ascii", "replace").translate(LETTERS)


def classes(**members: str) -> bytes:
    """A table for `outline`. Each class is named by one letter, and all other characters become a dot."""
    named = {ord(member): ord(name) for name, listed in members.items() for member in listed}
    return bytes(named.get(byte, ord(".")) for byte in range(256))


def outline(text: str, table: bytes) -> bytes:
    """The class of each character, in its place. One that is not ASCII counts as a question mark."""
    return text.encode("ascii", "replace").translate(table)
