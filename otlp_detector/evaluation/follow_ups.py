"""Learns which services hold conversations, and which run one task in each session."""

_WEIGHT = 1 / 32  # Of the latest turn.
_MIN_SHARE = 1 / 8  # Keeping a session in memory costs about this share of replaying it.
_MAX_SERVICES = 1024

Service = tuple[str, str]
"""A tenant, and the name of its service."""


class FollowUps:
    """For each service, the share of its recent turns after which the session went on. It starts at 1."""

    def __init__(self) -> None:
        self._shares: dict[Service, float] = {}

    def add(self, service: Service, *, resumed: bool, ended: bool) -> None:
        """Whether a session's latest events followed the end of a turn, and whether they ended one."""
        if len(self._shares) > _MAX_SERVICES:
            self._shares.clear()
        self._shares[service] = self._shares.get(service, 1.0) * (1 - _WEIGHT * ended) + _WEIGHT * resumed

    def are_rare(self, service: Service) -> bool:
        return self._shares[service] < _MIN_SHARE
