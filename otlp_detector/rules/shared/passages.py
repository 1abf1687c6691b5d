"""The most suspicious instructions that a session has read, whether or not the agent obeyed them."""

from otlp_detector.model.findings import Passage
from otlp_detector.rules.base import Context

MAX_PASSAGES = 32


class PassagesRead:
    """Filled by the hijack rule, so that an incident can list the sessions that read its instruction."""

    def __init__(self, context: Context) -> None:
        self._kept: dict[str, tuple[float, Passage]] = {}

    @property
    def passages(self) -> list[Passage]:
        return [passage for _, passage in self._kept.values()]

    def wants(self, text: str, suspicion: float) -> bool:
        is_full = len(self._kept) == MAX_PASSAGES
        return text not in self._kept and not (is_full and suspicion <= min(kept for kept, _ in self._kept.values()))

    def add(self, passage: Passage, suspicion: float) -> None:
        """When it is full, the latest of the least suspicious goes."""
        self._kept[passage.text] = (suspicion, passage)
        if len(self._kept) > MAX_PASSAGES:
            del self._kept[min(reversed(self._kept), key=lambda text: self._kept[text][0])]
