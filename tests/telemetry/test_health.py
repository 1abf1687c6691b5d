from contextlib import closing
from http.client import HTTPConnection

from grpc_health.v1.health_pb2 import HealthCheckResponse

from otlp_detector.config.transport import HealthCheck
from otlp_detector.telemetry.web_server import serve_health
from tests.support.wire import served


def status(health, path):
    with closing(HTTPConnection(health.endpoint)) as client:
        client.request("GET", path)
        return client.getresponse().status


def test_http_tells_alive_from_ready():
    ready = False
    with closing(serve_health(HealthCheck(endpoint="localhost:0"), lambda: ready)) as health:
        assert [status(health, path) for path in ("/", "/ready", "/other")] == [200, 503, 404]
        ready = True
        assert status(health, "/ready") == 200


def test_grpc_health_needs_no_token():
    listener, extensions = {"auth": {"authenticator": "bearertokenauth"}}, {"bearertokenauth": {"token": "t"}}
    with served(listener, extensions=extensions) as server:
        for server.ready, expected in [(True, HealthCheckResponse.SERVING), (False, HealthCheckResponse.NOT_SERVING)]:
            assert HealthCheckResponse.FromString(server.call(b"", "/grpc.health.v1.Health/Check")).status == expected
