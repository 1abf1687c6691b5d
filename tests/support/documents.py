"""Signed documents for tests."""

from datetime import UTC, datetime

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.config.policy import Policy
from otlp_detector.policy.goals import policy_digest
from otlp_detector.trust.documents import Document, seal
from otlp_detector.trust.signing import create_key, read_private_key
from tests.support.traffic import START, attributes

FUTURE, PAST = datetime(2099, 1, 1, tzinfo=UTC), datetime(2020, 1, 1, tzinfo=UTC)
EMPTY_POLICY = policy_digest(Policy())


class Issuer:
    """A key, and a folder of documents that a detector trusts."""

    def __init__(self, folder):
        self.folder, self.key_file = folder / "documents", folder / "issuer.key"
        self.folder.mkdir(parents=True)
        create_key(self.key_file)
        self.public = str(self.key_file.with_suffix(".pub"))
        self.trust = {"keys": [self.public], "documents": [str(self.folder)], "reload_interval": "100ms"}

    def seal(self, kind, subject, body, *, revision=1, expires=FUTURE, tenant=None):
        tenant = tenant or ("*" if kind == "policy" else "default")
        return seal(Document(kind, tenant, subject, revision, expires, body), read_private_key(self.key_file))

    def file(self, kind, subject, body, **header):
        path = self.folder / f"{kind}.json"
        path.write_bytes(self.seal(kind, subject, body, **header))
        return path

    def post(self, kind, subject, body, **header):
        return log(self.seal(kind, subject, body, **header).decode())


def log(body, name="aidefend.document", values=None, **fields):
    export = ExportLogsServiceRequest()
    record = (
        export.resource_logs.add()
        .scope_logs.add()
        .log_records.add(event_name=name, **{"time_unix_nano": START, **fields})
    )
    record.body.string_value = body
    record.attributes.extend(attributes(values or {}))
    return export
