"""Bytes in; signatures, signed documents and hash chains out."""
