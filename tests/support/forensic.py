"""An instrumented agent whose telemetry is kept in memory, and an attester for its launcher."""

import json
import time
import uuid

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from opentelemetry.exporter.otlp.proto.common.log_encoder import encode_logs
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from otlp_detector.agent import Agent, Principal, Verdict
from otlp_detector.agent.launch import Launcher, Registry, measure
from otlp_detector.trust.signing import public_pem

KEY = "an evidence key for tests, 32 bytes or more"
USER = Principal("dana@corp.example", "login-1", "assistant")
OPERATOR = Principal("omar@corp.example", "login-2")
ALLOW = Verdict(True, "tools", "7", "gate", "s3://audit/verdict.json")
DENY = Verdict(False, "tools", "7", "gate", "s3://audit/verdict.json")


class Recorded:
    def __init__(self, verifier=lambda action: ALLOW, **options):
        resource = Resource({"service.name": "assistant"})
        self.span_exporter, self.log_exporter = InMemorySpanExporter(), InMemoryLogRecordExporter()
        self.tracers = TracerProvider(resource=resource, shutdown_on_exit=False)
        self.tracers.add_span_processor(SimpleSpanProcessor(self.span_exporter))
        self.loggers = LoggerProvider(resource, shutdown_on_exit=False)
        self.loggers.add_log_record_processor(SimpleLogRecordProcessor(self.log_exporter))
        providers = {"tracer_provider": self.tracers, "logger_provider": self.loggers}
        self.agent = Agent("assistant", verifier=verifier, key=KEY, **providers, **options)

    def session(self, session_id=None, principal=USER):
        return self.agent.session(principal, goal_id="help", goal="Help with the mail.", session_id=session_id)

    @property
    def spans(self):
        return self.span_exporter.get_finished_spans()

    @property
    def logs(self):
        return self.log_exporter.get_finished_logs()

    def events(self, event_type=None):
        events = [json.loads(log.log_record.body) for log in self.logs]
        return [{**event, **event.get("fields", {})} for event in events if event_type in (None, event["event_type"])]

    def requests(self, without=None):
        """What would go on the wire, less the events of one type."""
        return [encode_spans(self.spans), encode_logs([it for it in self.logs if it.log_record.event_name != without])]

    def wire(self):
        return b"".join(request.SerializeToString() for request in self.requests())


class Attester:
    def __init__(self, folder):
        self.key = Ed25519PrivateKey.generate()
        self.store = folder / "store"
        self.store.mkdir(exist_ok=True)
        self.bundle = folder / "agent.tar"
        self.bundle.write_bytes(b"the agent's code")
        self.registry = folder / "registry.json"
        self.register()
        self.database = f"sqlite:///{folder}/launches.db"

    def register(self, **validity):
        keys = {"k1": {"public_key": public_pem(self.key.public_key()).decode(), **validity}}
        self.registry.write_text(
            json.dumps({"policy_version": "1", "issuer": "tpm", "audience": "launcher", "keys": keys})
        )

    def launcher(self):
        return Launcher(Registry.load(self.registry), self.database)

    def token(self, nonce, /, *, key=None, kid="k1", algorithm="EdDSA", **changes):
        now, jti = int(time.time()), uuid.uuid4().hex
        claims = {
            **{"iss": "tpm", "aud": "launcher", "sub": USER.id, "iat": now, "exp": now + 120, "jti": jti},
            **{"nonce": nonce, "code_sha256": measure(self.bundle), "evidence_ref": f"s3://audit/{jti}.jwt"},
            **changes,
        }
        claims = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode(claims, None if algorithm == "none" else key or self.key, algorithm, {"kid": kid})
        (self.store / f"{jti}.jwt").write_text(token + "\n")
        return token

    def launch(self, exporter):
        launcher, launch_id = self.launcher(), uuid.uuid4().hex
        receipt = launcher.start(USER, launch_id, self.bundle, self.token(launcher.issue_nonce(USER, launch_id)))
        assert launcher.deliver(exporter)
        launcher.close()
        return receipt
