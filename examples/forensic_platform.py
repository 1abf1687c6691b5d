"""What surrounds the example agent: a policy verifier, an attester, a launcher and an approval service.

In production each runs under an identity of its own, and the agent can read none of their keys.
"""

import json
import time
import uuid
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import jwt
import yaml
from opentelemetry.exporter.otlp.proto.grpc.log_exporter import OTLPLogExporter

from otlp_detector.agent import Action, Agent, Principal, Verdict, sign_decision
from otlp_detector.agent.launch import Launcher, Receipt, Registry, measure
from otlp_detector.trust.documents import Document, seal
from otlp_detector.trust.signing import create_key, read_private_key

STORE = "s3://payroll-audit/"
TOOLS = ["search_handbook", "read_file", "pay_bonus", "send_email"]


class Platform:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.store = self.folder / "evidence"
        self.registry = self.folder / "registry.yaml"
        self.logging_policy = self.folder / "logging-policy.json"

    def private_key(self, name: str) -> Path:
        return self.folder / f"{name}.key"

    def public_key(self, name: str) -> Path:
        return self.folder / f"{name}.pub"

    def set_up(self) -> None:
        self.store.mkdir(parents=True, exist_ok=True)
        for name in ("policy", "attester", "approvals"):
            if not self.private_key(name).exists():
                create_key(self.private_key(name))

        bounds = {"policy_version": "1", "max_steps": 20, "max_summary_chars": 200}
        policy = Document("logging_policy", "default", "payroll", 1, datetime.now(UTC) + timedelta(days=90), bounds)
        self.logging_policy.write_bytes(seal(policy, read_private_key(self.private_key("policy"))))

        keys = {"attester-1": {"public_key": self.public_key("attester").read_text()}}
        registry = {"policy_version": "1", "issuer": "attester", "audience": "launcher", "keys": keys}
        self.registry.write_text(yaml.safe_dump(registry))

        evidence = {
            "stores": {STORE: str(self.store)},
            "operators": {"*@corp.example": [str(self.public_key("approvals"))]},
            "attestation_registry": str(self.registry),
            "indexes": {"handbook": ["12"]},
        }
        goal = {
            "name": "payroll",
            "allowed_tools": TOOLS,
            "allowed_destinations": ["*@corp.example"],
            "sensitive_resources": ["hr/*"],
            "require": {
                "forensic_log": True,
                "attestation": True,
                "retrieval_tools": ["search_*"],
                "human_approval": ["pay_*"],
            },
        }
        settings = {"sessions": {"idle_timeout": "5s"}, "evidence": evidence, "goals": [goal]}
        (self.folder / "detector.yaml").write_text(yaml.safe_dump({"processors": {"agent_drift": settings}}))

    def verify(self, action: Action) -> Verdict:
        return self.allow(action.digest, allowed=action.tool in TOOLS)

    def allow(self, subject: str, *, allowed: bool = True) -> Verdict:
        kept = self._keep(json.dumps({"subject": subject, "allowed": allowed}).encode())
        return Verdict(allowed, policy="payroll-tools", version="1", verifier="gate", evidence=kept)

    def launch(self, workload: Principal, bundle: Path) -> Receipt:
        launch_id = uuid.uuid4().hex
        with closing(Launcher(Registry.load(self.registry), f"sqlite:///{self.folder}/launches.db")) as launcher:
            nonce = launcher.issue_nonce(workload, launch_id)
            receipt = launcher.start(workload, launch_id, bundle, self._attest(workload, bundle, nonce))
            if not launcher.deliver(OTLPLogExporter()):
                print("The start event waits in the outbox, and goes with the next launch.")
        return receipt

    def ask_operator(self, agent: Agent, action: Action, session_id: str) -> bool:
        operator = Principal("omar@corp.example", "login-7")  # In a web handler: Principal.from_request(request).
        approved: bool = action.arguments["amount"] < 5000
        agent.human_decided(
            operator,
            action.digest,
            approved=approved,
            evidence=self._keep(
                sign_decision(self.private_key("approvals"), operator, action.digest, approved=approved)
            ),
            checkpoint="payments",
            policy="payroll-tools",
            version="1",
            justification="Checked against the budget.",
            session_id=session_id,
        )
        return approved

    def _attest(self, workload: Principal, bundle: Path, nonce: str) -> str:
        now, jti = int(time.time()), uuid.uuid4().hex
        claims = {"iss": "attester", "aud": "launcher", "sub": workload.id, "iat": now, "exp": now + 60, "jti": jti}
        claims |= {"nonce": nonce, "code_sha256": measure(bundle), "evidence_ref": STORE + jti}
        token = jwt.encode(claims, read_private_key(self.private_key("attester")), "EdDSA", {"kid": "attester-1"})
        self._keep(token.encode(), jti)
        return token

    def _keep(self, evidence: bytes, name: str = "") -> str:
        name = name or uuid.uuid4().hex
        (self.store / name).write_bytes(evidence)
        return STORE + name
