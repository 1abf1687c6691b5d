"""Nothing that looks like an agent's is skipped in silence."""

import pytest

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.reader import Reader
from tests.support import telemetry as t
from tests.support.harness import scan
from tests.support.traffic import request

ASKED, DONE = t.user("Hello."), t.assistant("Done.")
TURN = [t.chat("chat", 1, [ASKED], DONE), t.agent(0, 9)]
SERVICE = "mailbox-assistant"
VOYAGE = {"gen_ai.request.model": "voyage-3", "gen_ai.usage.input_tokens": 3}


def batch_of(export):
    (batch,) = Reader(AgentDrift()).read(export).values()
    return batch


def test_an_unknown_operation_is_a_gap_unless_it_only_encloses_other_spans():
    unknown = t.span("odd", 2, 4, {t.OPERATION: "browse"})
    assert t.reasons(*TURN, unknown) == ["unknown_operation"]
    assert t.reasons(*TURN, unknown, t.tool("tool", 2.5, "read", {}, "Text.", parent="odd")) == []
    assert batch_of(request([unknown])).unknown == {(SERVICE, "span", "browse"): 1}


def test_an_unknown_operation_is_read_by_its_attributes():
    ran = t.tool("tool", 2, "read", {}, "Text.", values={t.OPERATION: "use_skill"})
    assert (t.step_lines(*TURN, ran)[-2:], t.reasons(*TURN, ran)) == (["call read {}", "result read Text."], [])


def test_a_span_that_only_names_a_provider_is_counted():
    assert batch_of(request([t.span("a", 1, 2, {"gen_ai.system": "crew"})])).unknown == {(SERVICE, "span", ""): 1}


def test_log_records_are_read_reported_or_counted():
    content = {"gen_ai.input.messages": [ASKED], "gen_ai.output.messages": [DONE]}
    records = [t.record("vendor.inference", 1, None, content), t.record("gen_ai.thought", 2, "Hm.")]
    records += [t.record("bot.tool_call", 3), t.record("", 4, "GET /"), t.record("gen_ai.evaluation.result", 5)]
    batch = batch_of(t.logs(records))
    assert batch.unknown == {(SERVICE, "log", "gen_ai.thought"): 1, (SERVICE, "log", "bot.tool_call"): 1}
    assert batch.other_logs == 2
    assert (t.step_lines(*records), t.reasons(*records)) == (["request Hello.", "reply Done."], ["unknown_event"])


@pytest.mark.parametrize(
    "values",
    [
        {"gen_ai.request.model": "vendor.text-embed-v2"},
        {t.OPERATION: "embeddings", "gen_ai.request.model": "e5", "gen_ai.usage.input_tokens": 3},
        {t.OPERATION: "aembedding", "gen_ai.request.model": "e5", "gen_ai.input.messages": [ASKED]},
        {"llm.request.type": "embedding", "gen_ai.request.model": "e5", "gen_ai.prompt.0.content": "Hello."},
        VOYAGE,
        VOYAGE | {t.OPERATION: "text_completion", "gen_ai.embeddings.dimension.count": 1024},
        {"gen_ai.request.model": "voyage-3", "gen_ai.embeddings.dimension.count": 1024},
        {"openinference.span.kind": "EMBEDDING", "input.value": "Hello."},
        {"langfuse.observation.type": "embedding", "langfuse.observation.input": "Hello."},
        {"mlflow.spanType": '"EMBEDDING"', "mlflow.spanInputs": {"input": "Hello."}},
    ],
)
def test_an_embedding_call_alone_is_no_session(values):
    assert scan([t.span("a", 1, 2, values, parent="")]).summaries == []


def test_events_carry_where_the_agent_runs_and_what_was_asked_for():
    reader = Reader(AgentDrift())
    reader.keep_attributes(["team", "zone"])
    resource = {"deployment.environment": "prod", "k8s.pod.name": "p", "team": "hr", "zone": "a", "host.name": "h"}
    chat = t.chat("chat", 1, None, None, {"zone": "b", "gen_ai.usage.output_tokens": 7})
    (event,) = reader.read(request([chat], resource=resource))[""].events
    assert dict(event.resource) == {
        "deployment.environment.name": "prod",
        "k8s.pod.name": "p",
        "team": "hr",
        "zone": "b",
    }
    assert event.output_tokens == 7


@pytest.mark.parametrize(
    "sign",
    [
        {t.OPERATION: "chat"},
        {t.OPERATION: "text_completion", "gen_ai.usage.output_tokens": 0},
        {"llm.request.type": "completion", "gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": "Hi."},
        {"gen_ai.usage.output_tokens": 1},
        {"gen_ai.response.finish_reasons": "stop"},
        {"gen_ai.input.messages": [ASKED, DONE, ASKED]},
    ],
)
def test_a_model_call_without_its_output_is_no_embedding(sign):
    assert scan([t.span("a", 1, 2, VOYAGE | sign, parent="")]).summary["aidefend.coverage"] == "INSUFFICIENT_DATA"
