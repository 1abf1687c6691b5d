"""Every error that a user is meant to read. A message is one line, and says what to do next."""


class DetectorError(Exception):
    """Shown without a traceback."""


class ConfigError(DetectorError):
    """The configuration cannot be used."""


class InputError(DetectorError):
    """A file or request is not what it should be. Sending it again will not help."""


class ModelError(DetectorError):
    """A model file is missing or differs from its manifest."""


class TrustError(DetectorError):
    """A key, signature or signed document is missing or does not verify."""


class UnavailableError(DetectorError):
    """The work cannot be done now, and should be offered again later."""

    def __init__(self, message: str, retry_after: float = 1.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class DamagedError(UnavailableError):
    """The ledger cannot read or write certain rows. Others may still be usable."""
