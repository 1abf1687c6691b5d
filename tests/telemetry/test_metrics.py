from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import grpc
import pytest
from prometheus_client.parser import text_string_to_metric_families

from otlp_detector.config.model import Config
from otlp_detector.errors import UnavailableError
from otlp_detector.otlp import signals
from otlp_detector.telemetry.metrics import MAX_LABEL_VALUES, MAX_SERIES, METRICS, Metrics
from tests.support.wire import served, traces


def reading(reader):
    return closing(Metrics(Config.model_validate({"service": {"telemetry": {"metrics": {"readers": [reader]}}}})))


@pytest.fixture
def metrics():
    with reading({"pull": {"exporter": {"prometheus": {"port": 0}}}}) as opened:
        yield opened


def scrape(metrics):
    with urlopen(f"http://{metrics.endpoint}/metrics") as page:
        return [sample for family in text_string_to_metric_families(page.read().decode()) for sample in family.samples]


def series(metrics, name):
    return [(sample.labels, sample.value) for sample in scrape(metrics) if sample.name == f"otlp_detector_{name}"]


def test_every_metric_has_its_documented_name_in_every_scrape(metrics):
    manual = (Path(__file__).parents[2] / "docs" / "transport.md").read_text(encoding="utf-8")
    record = {"counter": metrics.count, "gauge": metrics.gauge, "histogram": metrics.observe}
    for name, metric in METRICS.items():
        record[metric.kind](name, 2, **dict.fromkeys(metric.labels, "x"))
    for name, metric in METRICS.items():
        suffix = {"counter": "_total", "gauge": "", "histogram": "_sum"}[metric.kind]
        assert series(metrics, name + suffix) == [(dict.fromkeys(metric.labels, "x"), 2)]
        assert f"`{name}{suffix.removesuffix('_sum')}`" in manual


def test_label_values_are_bounded_and_stay_text(metrics):
    hostile = 'a"} 1\nup{b="\ud800' + "c" * 1000
    for agent in [hostile, *range(MAX_LABEL_VALUES + 49)]:
        metrics.count("sessions", 1, coverage="PASS", agent=agent)
    counts = {labels["agent"]: value for labels, value in series(metrics, "sessions_total")}
    assert (len(counts), counts["other"]) == (MAX_LABEL_VALUES + 1, 50)
    assert hostile.replace("\ud800", "?")[:100] in counts


def test_series_are_bounded_without_losing_the_rule_or_a_count(metrics):
    for number in range(3000):
        metrics.count("findings", 1, rule=number // 100, severity="WARN", agent=number % 100)
    found = series(metrics, "findings_total")
    assert len(found) <= MAX_SERIES + 30
    assert sum(value for labels, value in found if labels["rule"] == "29") == 100


def test_receivers_count_only_what_they_refuse_themselves(metrics):
    def away():
        raise UnavailableError("away")

    with served(metrics=metrics) as server:
        server.answer = away
        assert [server.post(body).status for body in (b"junk", b"junk", traces())] == [400, 400, 503]
    counts = {labels["reason"]: value for labels, value in series(metrics, "refused_requests_total")}
    assert (counts.pop("malformed"), set(counts.values())) == (2, {0})


def test_metrics_are_pushed_over_otlp():
    received = []
    export = grpc.unary_unary_rpc_method_handler(lambda body, _: received.append(body) or b"")
    handler = grpc.method_handlers_generic_handler(signals.METRICS.service, {"Export": export})
    server = grpc.server(ThreadPoolExecutor(1), [handler])
    otlp = {"endpoint": f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}", "insecure": True}
    server.start()
    with reading({"periodic": {"exporter": {"otlp": otlp}}}) as metrics:
        metrics.count("late_spans", 3)
    server.stop(0)
    pushed = signals.METRICS.request.FromString(received[-1]).resource_metrics[0].scope_metrics[0].metrics
    assert [each.sum.data_points[0].as_int for each in pushed if each.name == "otlp_detector_late_spans"] == [3]


@pytest.mark.parametrize(("path", "warned"), [("", False), ("/v1/metrics", False), ("/wrong", True)])
def test_metrics_over_http_go_to_the_right_path(path, warned, caplog):
    with served() as server:
        otlp = {"protocol": "http/protobuf", "endpoint": f"http://{server.endpoints['http']}{path}"}
        with reading({"periodic": {"exporter": {"otlp": otlp}}}):
            pass
    assert ("gave 404" in caplog.text, bool(caplog.text)) == (warned, warned)
