import json

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context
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
    assert [origins.source(value) for value in values] == [None, mail, None, None]
