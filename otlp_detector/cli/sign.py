"""Sign a document. With --kind policy, FILE may be a whole configuration, whose policy is signed."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from otlp_detector.config.base import parse_duration
from otlp_detector.config.loader import merged
from otlp_detector.config.policy import Policy
from otlp_detector.errors import TrustError
from otlp_detector.policy.bodies import DETECTOR_KINDS, EVERY_TENANT, read_body
from otlp_detector.policy.goals import policy_digest
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.trust.documents import as_document, seal
from otlp_detector.trust.signing import read_private_key


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YAML: a whole document, or with --kind its body.")],
    key: Annotated[Path, typer.Option(metavar="FILE", help="The private key.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="The default is standard output.")] = None,
    kind: Annotated[str | None, typer.Option(help="policy, goal, task, baseline, catalogue, exception...")] = None,
    tenant: Annotated[str | None, typer.Option(help="The default is `default`, or every tenant for a policy.")] = None,
    subject: Annotated[str | None, typer.Option(help="The goal, conversation or call that it is about.")] = None,
    revision: Annotated[int | None, typer.Option(help="Higher than that of any earlier one on this subject.")] = None,
    expires: Annotated[str | None, typer.Option(help="A time such as 2030-01-31T00:00:00Z, or 720h from now.")] = None,
) -> None:
    fields = _around(merged([file]), kind) if kind else merged([file])
    given = {"tenant": tenant, "subject": subject, "revision": revision, "expires": expires and _time(expires)}
    try:
        document = as_document(fields | {name: value for name, value in given.items() if value is not None})
        body = read_body(document, RULE_NAMES).body if document.kind in DETECTOR_KINDS else None
    except TrustError as error:
        raise TrustError(f"{file}: {error}") from None
    sealed = seal(document, read_private_key(key)).decode()
    if output is None:
        print(sealed)
        return
    draft = output.with_name(f".{output.name}")
    draft.write_text(sealed + "\n")
    draft.replace(output)  # A running detector never sees half a file.
    digest = f" Its SHA-256 is {policy_digest(body)}." if body and document.kind == "policy" else ""
    print(f"Signed revision {document.revision} of this {document.kind} as {output}.{digest}")


def _around(body: dict[str, Any], kind: str) -> dict[str, Any]:
    """The header that a bare body of this kind implies."""
    if kind == "policy" and "processors" in body:
        settings = (body["processors"] or {}).get("agent_drift") or {}
        body = {name: value for name, value in settings.items() if name in Policy.model_fields}
    subject = {"policy": kind, "catalogue": kind, "goal": body.get("name")}.get(kind)
    header = {"kind": kind, "tenant": EVERY_TENANT if kind == "policy" else "default", "body": body}
    return header | ({"subject": subject} if subject else {})


def _time(text: str) -> object:
    try:
        return datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=parse_duration(text))
    except ValueError:
        return text
