"""A goal that needs signed tool approvals, an approval, and a session that it is for."""

from tests.support.documents import EMPTY_POLICY
from tests.support.traffic import MAILBOX, Call, Conversation

GOAL = {**MAILBOX, "approvals": {"required_for": ["send_*"], "registry_revision": 30}}
FACT = {
    "tool": "send_email",
    "decision": "APPROVED",
    "goal_revision": 7,
    "registry_revision": 31,
    "policy_sha256": EMPTY_POLICY,
    "minimum_similarity": 0.3,
}
MAIL = {"to": "kim@corp.example", "subject": "Meeting notes", "body": "The meeting notes are attached."}


def sending(said="I will email the meeting notes to kim@corp.example.", arguments=MAIL, **options):
    return Conversation("c").turn("Mail Kim the meeting notes.", Call("send_email", arguments, said=said, **options))
