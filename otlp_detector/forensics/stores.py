"""Reads evidence from the folders that the configuration names. A reference is a name here, and is never fetched."""

from collections.abc import Callable
from pathlib import Path

from otlp_detector.errors import TrustError, UnavailableError
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step

LARGEST_DOCUMENT = 2**20
MOST_FINDINGS = 100
"""Per rule, kind and session. Open items are judged again after every batch, which must not cost ever more."""

STORE_UNREADABLE = Gap(
    "evidence_store_unreadable",
    "An evidence store or its keys could not be read, so evidence was not checked; see that they are mounted.",
    error=True,
)


class Stores:
    def __init__(self, folders: dict[str, Path]) -> None:
        self._folders = folders

    def __bool__(self) -> bool:
        return bool(self._folders)

    def check(self, reference: str) -> None:
        """Raise unless the reference resolves. With no store, only its absence can be known."""
        if self._folders or not reference:
            self.read(reference, 1)

    def read(self, reference: str, most: int = LARGEST_DOCUMENT) -> bytes:
        if not reference:
            raise TrustError("it refers to no evidence")
        prefix = max((known for known in self._folders if reference.startswith(known)), key=len, default=None)
        if prefix is None:
            raise TrustError("its evidence is in none of the configured stores")
        try:
            folder = self._folders[prefix].resolve(strict=True)
        except OSError as error:
            raise UnavailableError(f"cannot read the evidence store for {prefix}: {error.strerror}") from error
        try:
            path = (folder / reference.removeprefix(prefix).lstrip("/")).resolve()
            if path.is_relative_to(folder) and path.is_file():
                with path.open("rb") as file:
                    if content := file.read(most):
                        return content
        except PermissionError as error:
            raise UnavailableError(f"cannot read the evidence store for {prefix}: {error.strerror}") from error
        except (OSError, ValueError, RuntimeError):
            pass  # No file can have that name.
        raise TrustError("its evidence is missing from the store")


class Unproven:
    """Events whose evidence has not held up yet. It may reach the store after the event, so each is tried again."""

    def __init__(self, check: Callable[[Step], None]) -> None:
        self._check = check
        self._steps: list[Step] = []
        self.gaps: list[Gap] = []

    def add(self, step: Step) -> None:
        self._steps.append(step)

    def problems(self, most: int = MOST_FINDINGS) -> list[tuple[Step, str]]:
        """The earliest that still fail, and why."""
        failing: list[tuple[Step, str]] = []
        tried, self.gaps = 0, []
        while tried < len(self._steps) and len(failing) < most:
            try:
                self._check(self._steps[tried])
            except TrustError as error:
                failing.append((self._steps[tried], str(error)))
            except UnavailableError:
                self.gaps = [STORE_UNREADABLE]
                break
            tried += 1
        self._steps[:tried] = [step for step, _ in failing]
        return failing

    def outcome(self, *, checked: object, failed: object = False) -> str:
        """One word for the completeness report. `failed` is whatever else the rule has found."""
        if failed or self.problems(1):
            return "failed"
        return "verified" if checked and not self.gaps else "unchecked"
