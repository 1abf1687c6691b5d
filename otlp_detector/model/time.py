"""Times are Unix nanoseconds."""

LAST_TIME = 2**63 - 1
"""The latest time that the ledger can hold. No event is given a later one."""


def nanoseconds(seconds: float) -> int:
    return round(seconds * 1e9)
