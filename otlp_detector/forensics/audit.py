"""What an auditor checks afterwards, with things that the detector never holds: the evidence key and the bundle."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.forensic import MAX_ITEMS
from otlp_detector.dialects.reader import Reader
from otlp_detector.errors import InputError, TrustError
from otlp_detector.forensics.evidence import EvidenceResolver
from otlp_detector.model.events import Event, EventKind
from otlp_detector.otlp.files import read_requests
from otlp_detector.trust.attestation import Registry

Check = tuple[str, str]
"""A session's id, and what is wrong; empty if nothing is."""


class Retrieval(Struct):
    """A line of a retriever's audit export."""

    session_id: str
    query: str
    document_ids: list[str | int]
    index_version: str | int | None = None


def forensic_events(files: Iterable[Path], settings: AgentDrift, wanted: str) -> list[Event]:
    """The distinct events of one type, in order of time."""
    reader = Reader(settings)
    found = {
        event.id: event
        for file in files
        for request in read_requests(file)
        for reading in reader.read(request).values()
        for event in reading.events
        if event.kind is EventKind.EVIDENCE and event.facts and event.facts.get("type") == wanted
    }
    return sorted(found.values(), key=lambda event: (event.start, event.id))


def read_export(path: Path) -> Iterator[Retrieval]:
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield msgspec.json.decode(line, type=Retrieval)
            except msgspec.DecodeError as error:
                expected = "give one JSON object a line, with session_id, query and document_ids"
                raise InputError(f"{path}, line {number}: {error}; {expected}") from None


def check_retrievals(
    events: list[Event], export: Iterable[Retrieval], digest: Callable[[object], str]
) -> Iterator[Check]:
    """Each retrieval that was served must have been logged as it was, and the other way round."""
    logged: dict[tuple[str, str], list[tuple[list[str], str]]] = defaultdict(list)
    for event in events:
        facts = event.facts or {}
        answer = sorted(facts.get("documents", ())), facts.get("index_version", "")
        logged[event.conversation, facts.get("query_digest", "")].append(answer)

    unmatched = []
    for served in export:
        documents = sorted(map(digest, served.document_ids[:MAX_ITEMS]))
        answers = logged[served.session_id, digest(served.query)]
        alike = [it for it in answers if it[0] == documents and str(served.index_version) in (it[1], "None")]
        if alike:
            answers.remove(alike[0])
            yield served.session_id, ""
        else:
            unmatched.append((served.session_id, documents, answers))
    for session, documents, answers in unmatched:
        if not answers:
            yield session, "a retrieval that was served has no event, or the evidence key is not the agent's"
        elif answers.pop(0)[0] == documents:
            yield session, "the logged index version is not the one that served the retrieval"
        else:
            yield session, "the logged documents are not those that were served"
    for (session, _), answers in logged.items():
        yield from [(session, "a logged retrieval is not in the export")] * len(answers)


def check_starts(
    events: list[Event], registry: Registry, evidence: EvidenceResolver, bundles: set[str]
) -> Iterator[Check]:
    """Verify each start as of its own time. `bundles` are the digests of the known code, if any is given."""
    claimed: dict[str, str] = {}
    for event in events:
        facts = event.facts or {}
        try:
            registry.verify_start(evidence.read(facts.get("reference", "")), facts, event.start / 1e9)
            if bundles and facts["code_sha256"] not in bundles:
                raise TrustError("the attested code digest is that of none of the given bundles")
            if claimed.setdefault(facts["jti"], event.conversation) != event.conversation:
                raise TrustError("its attestation had already started another session")
        except TrustError as error:
            yield event.conversation, str(error)
        else:
            yield event.conversation, ""
