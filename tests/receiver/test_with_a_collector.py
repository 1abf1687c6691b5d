"""A real Collector on either side: exporter, Collector, receiver, with mutual TLS and tokens on both hops."""

import json
import socket
import subprocess
from contextlib import closing, suppress

import pytest

from otlp_detector.config.model import Config
from otlp_detector.errors import UnavailableError
from otlp_detector.exporter.senders import senders
from otlp_detector.otlp.signals import LOGS
from otlp_detector.receiver.callers import Caller
from tests.support.tools import require
from tests.support.wire import CertificateAuthority, eventually, logs, served


@pytest.mark.parametrize(
    ("protocol", "encoding"), [("grpc", {}), ("http", {"encoding": "proto"}), ("http", {"encoding": "json"})]
)
def test_records_pass_through_a_collector_that_retries(protocol, encoding, tmp_path):
    authority = CertificateAuthority(tmp_path, "authority")
    extensions, auth = {"bearertokenauth": {"token": "hunter2"}}, {"authenticator": "bearertokenauth"}
    listener = {"tls": authority.issue("server") | {"client_ca_file": str(authority.file)}, "auth": auth}
    calling = {"tls": authority.issue("client") | {"ca_file": str(authority.file)}, "auth": auth, **encoding}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        endpoint = f"127.0.0.1:{probe.getsockname()[1]}"

    def exporters(to):
        quickly = {"retry_on_failure": {"initial_interval": "10ms"}}
        return {f"otlp_{protocol}": {"endpoint": f"https://{to}", **calling, **quickly}}

    def away_once():
        if len(server.requests) == 1:
            raise UnavailableError("away", 0.1)
        return []

    def delivered():
        with suppress(UnavailableError):
            return sender.send(logs(3)) == 0

    with served(listener, extensions={"bearertokenauth": {"token": "hunter2", "tenant": "acme"}}) as server:
        server.answer = away_once
        pipeline = {"receivers": ["otlp"], "exporters": [f"otlp_{protocol}"]}
        config = {
            "receivers": {"otlp": {"protocols": {protocol: {"endpoint": endpoint, **listener}}}},
            "exporters": exporters(server.endpoints[protocol]),
            "extensions": extensions,
            "service": {
                "extensions": list(extensions),
                "pipelines": {"logs": pipeline},
                "telemetry": {"metrics": {"level": "none"}},
            },
        }
        # The same configuration suits the detector, but for where it sends.
        [sender] = senders(Config.model_validate(config | {"exporters": exporters(endpoint)}))
        (tmp_path / "collector.yaml").write_text(json.dumps(config))
        with (
            closing(sender),
            subprocess.Popen([require("otelcol"), "--config", tmp_path / "collector.yaml"]) as process,
        ):
            try:
                eventually(delivered, 30)
                eventually(lambda: len(server.requests) == 2)
            finally:
                process.kill()
    [record, *others] = server.requests[1].resource_logs[0].scope_logs[0].log_records
    assert (record, len(others)) == (LOGS.request.FromString(logs()).resource_logs[0].scope_logs[0].log_records[0], 2)
    assert server.callers == [Caller("acme")] * 2
