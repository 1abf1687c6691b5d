"""Real receivers on free loopback ports, clients for them, and certificates."""

import datetime
import http.client
import ipaddress
import time
from contextlib import ExitStack, closing, contextmanager

import grpc
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.model import Config
from otlp_detector.otlp.signals import LOGS, PROTOBUF, TRACES
from otlp_detector.receiver.server import listening
from otlp_detector.telemetry.metrics import Metrics


class Served:
    """Keeps what it is given. Set `answer` to change what `accept` does."""

    def __init__(self):
        self.requests, self.callers, self.endpoints, self.ready = [], [], {}, True
        self.answer = lambda: []

    def accept(self, body, caller):
        self.requests.append(body.decode())
        self.callers.append(caller)
        return self.answer()

    @property
    def spans(self):
        return spans_of(self.requests[-1])

    def post(self, body, content_type=PROTOBUF, path="/v1/traces", headers=None, method="POST", tls=None):
        where = self.endpoints["http"]
        client = http.client.HTTPSConnection(where, context=tls) if tls else http.client.HTTPConnection(where)
        with closing(client):
            client.request(method, path, body, {"Content-Type": content_type, **(headers or {})})
            response = client.getresponse()
            response.body = response.read()
            return response

    def call(self, body, method=f"/{TRACES.service}/Export", **options):
        with grpc.insecure_channel(self.endpoints["grpc"]) as channel:
            return channel.unary_unary(method)(body, timeout=30, **options)

    def export(self, protocol, body):
        """The response, which must be a success."""
        if protocol == "grpc":
            return TRACES.response.FromString(self.call(body))
        response = self.post(body)
        assert response.status == 200
        return TRACES.response.FromString(response.body)


@contextmanager
def served(listener=None, *, grpc=None, http=None, extensions=None, metrics=None):
    """`listener` is for both protocols."""
    own = {"grpc": grpc, "http": http}
    protocols = {name: {"endpoint": "127.0.0.1:0", **(listener or {}), **(own[name] or {})} for name in own}
    config = Config.model_validate({"receivers": {"otlp": {"protocols": protocols}}, "extensions": extensions or {}})
    server = Served()
    with ExitStack() as server.receivers:
        receivers = listening(config, server.accept, metrics or Metrics(config), lambda: server.ready)
        server.endpoints = server.receivers.enter_context(receivers)
        yield server


def span(name="chat", **attributes):
    made = Span(trace_id=b"\xab" * 16, span_id=b"\xcd" * 8, name=name)
    for key, text in attributes.items():
        made.attributes.add(key=key).value.string_value = text
    return made


def traces(*spans):
    return TRACES.request(resource_spans=[{"scope_spans": [{"spans": spans or [span()]}]}]).SerializeToString()


def logs(count=1):
    records = [{"body": {"string_value": f"record {n}"}, "trace_id": b"\xab" * 16} for n in range(count)]
    return LOGS.request(resource_logs=[{"scope_logs": [{"log_records": records}]}]).SerializeToString()


def spans_of(request):
    return [each for resource in request.resource_spans for scope in resource.scope_spans for each in scope.spans]


def field(number, payload):
    """One length-delimited field, for messages that protobuf will not write."""
    size, length = len(payload), bytearray()
    while size > 127:
        length.append(size & 127 | 128)
        size >>= 7
    return bytes([number << 3 | 2, *length, size]) + payload


def raw_traces(*spans):
    return field(1, field(2, b"".join(field(2, each) for each in spans)))


def eventually(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


class CertificateAuthority:
    def __init__(self, folder, name):
        self._folder, self._name, self._key = folder, name, ec.generate_private_key(ec.SECP256R1())
        self.file = folder / f"{name}.pem"
        self.file.write_bytes(self._sign(name, self._key, x509.BasicConstraints(ca=True, path_length=None)))

    def issue(self, name):
        """The `tls` keys of a certificate for `name` and 127.0.0.1. Issuing a name again overwrites its files."""
        key = ec.generate_private_key(ec.SECP256R1())
        names = [x509.DNSName(f"{name}.test"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
        cert_file, key_file = self._folder / f"{name}.crt", self._folder / f"{name}.key"
        cert_file.write_bytes(self._sign(name, key, x509.SubjectAlternativeName(names)))
        plain = serialization.NoEncryption()
        key_file.write_bytes(key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, plain))
        return {"cert_file": str(cert_file), "key_file": str(key_file)}

    def _sign(self, name, key, extension):
        now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
        issuer, subject = (x509.Name.from_rfc4514_string(f"CN={each}") for each in (self._name, name))
        builder = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        certificate = builder.add_extension(extension, critical=False).sign(self._key, hashes.SHA256())
        return certificate.public_bytes(serialization.Encoding.PEM)
