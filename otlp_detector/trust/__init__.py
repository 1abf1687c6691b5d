"""Keys, signatures and signed documents: bytes in, verified facts out."""
