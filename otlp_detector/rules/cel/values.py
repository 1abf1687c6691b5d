"""The types of variables, and Python values in the forms that CEL takes."""

from typing import Any

_MAX_DEPTH = 64


def plain(value: Any, depth: int = 0) -> Any:
    """CEL refuses a whole map for one huge number or half a surrogate pair. A null counts as left out."""
    if isinstance(value, str):
        return str(value) if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        return float(max(min(value, 10**308), -(10**308)))
    if isinstance(value, dict | list) and depth > _MAX_DEPTH:
        return ""
    if isinstance(value, dict):
        return {plain(key): plain(item, depth + 1) for key, item in value.items() if item is not None}
    return [plain(item, depth + 1) for item in value] if isinstance(value, list) else value


class Type:
    """A type of CEL's, such as `Type("Map", STRING, DYN)`."""

    def __init__(self, name: str, *parameters: "Type") -> None:
        self.name, self.parameters = name, parameters

    def __str__(self) -> str:
        return self.name.lower() + (f"<{', '.join(map(str, self.parameters))}>" if self.parameters else "")


class Record(Type):
    """A type with named fields. A value is any object that has each field as an attribute."""

    def __init__(self, name: str, **fields: type) -> None:
        """A field is a `str`, a `bool`, an `int`, or a `list` of strings."""
        super().__init__(name)
        self.fields = fields


STRING, BOOL, INT, DYN = map(Type, ("STRING", "BOOL", "INT", "DYN"))
