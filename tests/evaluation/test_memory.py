"""A session that is dropped is freed at once, without the garbage collector."""

import gc

from otlp_detector.evaluation.session import Session
from otlp_detector.model.steps import Step
from tests.support.control import Control
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, leaking


def test_a_sessions_state_has_no_reference_cycle():
    gc.collect()
    gc.disable()
    try:
        scan(leaking(), *Control().decision().call("pay").retrieval().requests(), goals=[{**MAILBOX, "match": {}}])
        alive = [each for each in gc.get_objects() if isinstance(each, Session)]
        for session in alive:
            vars(session).clear()  # As if the cache had dropped it.
        assert not [each for each in gc.get_objects() if isinstance(each, Step)]
    finally:
        gc.enable()
