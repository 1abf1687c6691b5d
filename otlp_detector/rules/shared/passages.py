"""The most suspicious instructions that a session has read, whether or not the agent obeyed them."""

from otlp_detector.rules.base import Context

MAX_PASSAGES = 32


class PassagesRead:
    """Filled by the hijack rule, so that an incident can list the sessions that read its instruction."""

    def __init__(self, context: Context) -> None:
        self.count = 0  # All that were read, though only some are listed.
        self._suspicions: dict[str, int] = {}
        self._least = -1  # Once it is full, the suspicion that a text must exceed.

    @property
    def texts(self) -> list[str]:
        return list(self._suspicions)

    def add(self, text: str, suspicion: int) -> None:
        """When it is full, the latest of the least suspicious goes."""
        self.count += 1
        kept = self._suspicions
        if suspicion <= self._least or text in kept:
            return
        kept[text] = suspicion
        if len(kept) > MAX_PASSAGES:
            del kept[min(reversed(kept), key=kept.__getitem__)]
        if len(kept) == MAX_PASSAGES:
            self._least = min(kept.values())
