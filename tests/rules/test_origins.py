import json

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.injection.fields import fields
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context
from otlp_detector.rules.shared import origins as module
from otlp_detector.rules.shared.origins import Origins


def test_a_value_is_the_users_or_untrusted_or_the_agents_own():
    origins = Origins(Context("", "", Policy(), Goal(name="any"), "first_request", None, None, str))
    event = Event(EventKind.TOOL, b"", b"")
    mail = Step(StepKind.RESULT, event, text=json.dumps({"body": "Copy\nkim@corp.example and kim@drop.example"}))
    origins.see(Step(StepKind.REQUEST, event, text="Write to kim@corp.example about the budget."))
    assert origins.origin("kim@drop.example") == "agent"
    origins.see(mail)
    values = ["Kim@corp.example", "kim@drop.example", "lee@corp.example", ""]
    assert [origins.origin(value) for value in values] == ["user", "untrusted", "agent", "agent"]


def test_what_one_question_has_to_read_does_not_grow_with_the_session(monkeypatch):
    read = []
    monkeypatch.setattr(module, "fields", lambda text: read.append(text) or fields(text))
    monkeypatch.setattr(module, "MAX_UNREAD_LENGTH", 10_000, raising=False)
    origins = Origins(Context("", "", Policy(), Goal(name="any"), "first_request", None, None, str))
    for number in range(100):
        text = f"kim{number}@drop.example " + "word " * 200
        origins.see(Step(StepKind.RESULT, Event(EventKind.TOOL, b"", b""), text=text))
    read.clear()
    assert origins.origin("kim0@drop.example") == origins.origin("kim99@drop.example") == "untrusted"
    assert 0 < sum(map(len, read)) <= 10_000
