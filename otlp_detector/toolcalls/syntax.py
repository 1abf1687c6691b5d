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
        # The tree keeps its reader, which must not refer back: the garbage collector cannot see through a tree.
        reader = _ChunkReader(self._source)
        source = self._source if len(whole) <= _CHUNK_BYTES else reader.read
        self.root = Parser(GRAMMARS[language]).parse(source).root_node
        self.gaps: set[Gap] = {UNPARSED} if self.root.has_error else set()
        if len(self._source) < len(whole) or reader.chunks > _MAX_CHUNKS:
            self.gaps.add(TOO_COMPLEX)

    def text(self, node: Node) -> str:
        return self._source[node.start_byte : node.end_byte].decode("utf-8", "replace")

    def between(self, start: int, end: int) -> str:
        return self._source[start:end].decode("utf-8", "replace")


class _ChunkReader:
    def __init__(self, source: bytes) -> None:
        self._source, self.chunks = source, 0

    def read(self, offset: int, _: object) -> bytes:
        self.chunks += 1
        return self._source[offset : offset + _CHUNK_BYTES] if self.chunks <= _MAX_CHUNKS else b""
