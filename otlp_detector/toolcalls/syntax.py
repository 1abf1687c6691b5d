"""Syntax trees from tree-sitter, in bounded time."""

import tree_sitter_bash
import tree_sitter_javascript
import tree_sitter_python
from tree_sitter import Language, Node, Parser

from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.operations import TOO_COMPLEX, UNPARSED

MAX_DEPTH = 100
MAX_EXPANDED = 1 << 20  # Characters that the variables of one script may stand for in all.
_MAX_BYTES = 1 << 19
# On some malformed input, tree-sitter takes quadratic time: it reads text again and again, or unwinds a long pipeline.
_CHUNK_BYTES, _MAX_CHUNKS, _MAX_PIPES = 512, 30_000, 2000
GRAMMARS = {
    "bash": Language(tree_sitter_bash.language()),
    "python": Language(tree_sitter_python.language()),
    "javascript": Language(tree_sitter_javascript.language()),
}


class SyntaxTree:
    """A parsed text, with a gap for whatever was left out."""

    def __init__(self, text: str, language: str) -> None:
        whole = text.encode(errors="replace")
        self.language = language
        self._source = whole[:_MAX_BYTES]
        if language == "bash" and len(whole) >= _MAX_PIPES:
            self._source = b"|".join(self._source.split(b"|", _MAX_PIPES)[:_MAX_PIPES])
        self._chunks = 0
        self.root = Parser(GRAMMARS[language]).parse(self._read).root_node
        self.gaps: set[Gap] = {UNPARSED} if self.root.has_error else set()
        if len(self._source) < len(whole) or self._chunks > _MAX_CHUNKS:
            self.gaps.add(TOO_COMPLEX)

    def text(self, node: Node) -> str:
        return self._source[node.start_byte : node.end_byte].decode("utf-8", "replace")

    def between(self, start: int, end: int) -> str:
        return self._source[start:end].decode("utf-8", "replace")

    def _read(self, offset: int, _: object) -> bytes:
        self._chunks += 1
        return self._source[offset : offset + _CHUNK_BYTES] if self._chunks <= _MAX_CHUNKS else b""
