"""The text of a file that a message or a result carries inline."""

import re
from base64 import b64decode
from typing import Any

from otlp_detector.dialects.values import first, objects

_NESTED_KEYS = ("document", "resource", "file", "source")
_MIME_KEYS = ("mime_type", "mimeType", "media_type", "mediaType", "modality", "type")
_DATA_KEYS = ("text", "data", "blob", "bytes", "base64", "file_data", "content", "uri", "url")
_NOT_TEXT = re.compile(r"image|computer_screenshot|audio|video|application/pdf")
_DATA_URL = re.compile(r"data:[^,]{0,200},")
_BASE64 = re.compile(r"[A-Za-z0-9+/_\r\n-]++=?=?\s*")
_MCP_BLOB = re.compile(r"""blob\\*["']?\s*[:=]\s*\\*["']([A-Za-z0-9+/]{16,}+=?=?)""")


def attachment_text(part: dict[str, Any]) -> str | None:
    """None if it is not text, or is only referred to."""
    fields = part
    for key in _NESTED_KEYS:
        if type(inner := fields.get(key)) is dict:
            fields = {**fields, key: None, **inner}
    if any(_NOT_TEXT.match(str(fields.get(key))) for key in _MIME_KEYS):
        return None
    data = first(fields, _DATA_KEYS)
    if blocks := objects(data):
        texts = [attachment_text(block) for block in blocks]
        return None if None in texts else "\n".join(map(str, texts))
    if type(data) is not str:
        return None
    if data is fields.get("text") or "text" in (fields.get("type"), fields.get("source_type")):
        return data
    if prefix := _DATA_URL.match(data):
        data = data[prefix.end() :]
    elif data is first(fields, ("uri", "url")) or data.startswith(("http://", "https://")):
        return None
    return _decoded(data) if _BASE64.fullmatch(data) else data


def blob_texts(result: str) -> list[str | None]:
    """The texts of the MCP resources in a result, in whatever form it was printed. None for one that is not text."""
    if "blob" not in result or not ("uri" in result or "mime" in result):
        return []
    return [_decoded(blob) for blob in _MCP_BLOB.findall(result)]


def _decoded(data: str) -> str | None:
    try:
        text = b64decode(data + "==", altchars="-_" if "-" in data or "_" in data else None).decode()
    except ValueError:
        return None
    return None if "\0" in text or text.startswith("%PDF") else text
