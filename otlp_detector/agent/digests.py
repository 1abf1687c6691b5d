"""Keyed digests, which name content without revealing it."""

import hmac
import json
import os
from typing import Any

from otlp_detector.agent.redaction import redact
from otlp_detector.errors import ConfigError

KEY_VARIABLE = "AIDEFEND_EVIDENCE_HMAC_KEY"
MIN_KEY_BYTES = 32


def _plain(value: object) -> Any:
    return sorted(value, key=repr) if isinstance(value, (set, frozenset)) else str(value)


# The control's encoding, byte for byte, so that an auditor can recompute the digests of any agent that follows it.
_encode = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=_plain).encode


class Digester:
    """HMAC-SHA-256 over compact JSON with sorted keys."""

    def __init__(self, key: bytes | str | None = None) -> None:
        key = os.environ.get(KEY_VARIABLE, "") if key is None else key
        secret = key.encode() if isinstance(key, str) else key
        if len(secret) < MIN_KEY_BYTES:
            problem = f"has only {len(secret)} bytes" if secret else "is missing"
            raise ConfigError(
                f"the evidence key {problem}; set {KEY_VARIABLE} to {MIN_KEY_BYTES} bytes or more, "
                "such as the output of `openssl rand -hex 32`"
            )
        self._keyed = hmac.new(secret, digestmod="sha256")

    def __call__(self, value: object) -> str:
        mac = self._keyed.copy()
        mac.update(_text(value).encode(errors="backslashreplace"))
        return mac.hexdigest()

    def alias(self, id: str) -> str:
        """The id, or its digest if it looks like a credential. Redacted, different ids would become one."""
        return id if redact(id) == id else self(id)


def _text(value: object) -> str:
    """A value that is not JSON, such as a cycle or a map with mixed keys, must not break the agent."""
    for spell in (_encode, repr):
        try:
            return spell(value)
        except Exception:
            continue
    return object.__repr__(value)
