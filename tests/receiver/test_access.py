"""Our own exporters call our own receivers, so both sides of each mechanism are covered."""

from contextlib import closing
from pathlib import Path

import grpc
import pytest

from otlp_detector.config.model import Config
from otlp_detector.errors import ConfigError, UnavailableError
from otlp_detector.exporter.senders import senders
from otlp_detector.receiver.callers import Caller
from tests.support.wire import CertificateAuthority, eventually, logs, served, traces

TOKENS = {
    "bearertokenauth/acme": {"tokens": ["old", "new"], "tenant": "acme"},
    "bearertokenauth/gateway": {"token": "wide", "may_set_tenant": True},
}
BY_TOKEN = {"auth": {"authenticator": list(TOKENS)}}
AT_ONCE = {"reload_interval": "1ns"}


@pytest.fixture
def authority(tmp_path):
    return CertificateAuthority(tmp_path, "authority")


def client(server, protocol, tls=None, token=None):
    exporter = {"endpoint": f"{'https' if tls else 'http'}://{server.endpoints[protocol]}", "tls": tls or {}}
    config = {"exporters": {f"otlp_{protocol}": exporter}}
    if token:
        exporter["auth"], config["extensions"] = {"authenticator": "bearertokenauth"}, {"bearertokenauth": token}
    return closing(senders(Config.model_validate(config))[0])


def seen_by(server, sender):
    """The caller that the server saw, or None if it let no one in."""
    before = len(server.callers)
    try:
        sender.send(logs())
    except UnavailableError:
        assert len(server.callers) == before
        return None
    return server.callers[before]


def caller(server, protocol, tls=None, token=None):
    with client(server, protocol, tls, token and {"token": token}) as sender:
        return seen_by(server, sender)


def test_a_token_names_the_tenant(protocol):
    with served(BY_TOKEN, extensions=TOKENS) as server:
        assert caller(server, protocol, token="old") == caller(server, protocol, token="new") == Caller("acme")
        assert caller(server, protocol, token="wide") == Caller(may_set_tenant=True)
        assert [caller(server, protocol, token=wrong) for wrong in (None, "ol", "older", "OLD")] == [None] * 4


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ", "old", "Basic old", "Bearer é"])
def test_a_malformed_header_is_unauthenticated(header):
    with served(BY_TOKEN, extensions=TOKENS) as server:
        assert server.post(traces(), headers={"Authorization": header}).status == 401
        assert server.post(traces(), headers={"Authorization": "bearer old"}).status == 200
        with pytest.raises(grpc.RpcError) as refused:
            server.call(traces())
        assert refused.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_only_a_trusted_listener_may_set_the_tenant(server, protocol):
    assert caller(server, protocol) == Caller("default", may_set_tenant=False)
    with served({"auth": {"may_set_tenant": True}}) as trusting:
        assert caller(trusting, protocol) == Caller("default", may_set_tenant=True)


def test_token_files_are_read_again_on_both_sides(tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    ours.write_bytes("# agents\r\nfirst  until March\r\n\r\n".encode("utf-8-sig"))
    theirs.write_text("first\n")
    listener, extensions = {"auth": {"authenticator": "bearertokenauth"}}, {"bearertokenauth": {"filename": ours}}
    with (
        served(listener, extensions=extensions) as server,
        client(server, "grpc", token={"filename": theirs}) as sender,
    ):
        assert seen_by(server, sender)
        ours.write_text("second\n")
        eventually(lambda: not seen_by(server, sender))
        theirs.write_text("second\n")
        eventually(lambda: seen_by(server, sender))
        ours.write_text("")
        eventually(lambda: not seen_by(server, sender))


@pytest.mark.filterwarnings("ignore:Unverified HTTPS")
def test_tls_verifies_the_server(protocol, authority, tmp_path):
    trusted = {"ca_file": authority.file}
    with served({"tls": authority.issue("server")}) as server:
        assert caller(server, protocol, trusted)
        assert caller(server, protocol, trusted | {"server_name_override": "server.test"})
        assert not caller(server, protocol, trusted | {"server_name_override": "other.test"})
        assert not caller(server, protocol, {"ca_file": CertificateAuthority(tmp_path, "stranger").file})
        assert not caller(server, protocol, {"min_version": "1.2"})
        assert not caller(server, protocol)
        assert caller(server, "http", {"insecure_skip_verify": True})


def test_certificates_may_be_given_inline(protocol, authority):
    def inline(name):
        return {key.replace("file", "pem"): Path(path).read_text() for key, path in authority.issue(name).items()}

    with served({"tls": inline("server") | {"client_ca_file": authority.file}}) as server:
        assert caller(server, protocol, inline("client") | {"ca_pem": authority.file.read_text()})


def test_a_certificate_names_the_tenant(protocol, authority, tmp_path):
    trusted = {"ca_file": authority.file}
    listener = {
        "tls": authority.issue("server") | {"client_ca_file": authority.file},
        "auth": {"certificates": [{"name": "acme.test", "tenant": "acme"}, {"name": "hub", "may_set_tenant": True}]},
    }
    with served(listener) as server:
        assert caller(server, protocol, trusted | authority.issue("acme")) == Caller("acme")
        assert caller(server, protocol, trusted | authority.issue("hub")) == Caller(may_set_tenant=True)
        assert not caller(server, protocol, trusted | authority.issue("unlisted"))
        assert not caller(server, protocol, trusted | CertificateAuthority(tmp_path, "stranger").issue("acme"))
        assert not caller(server, protocol, trusted)


def test_a_token_and_a_certificate_must_agree(protocol, authority):
    auth = BY_TOKEN["auth"] | {"certificates": [{"name": name, "tenant": name} for name in ("acme", "zeta")]}
    listener = {"tls": authority.issue("server") | {"client_ca_file": authority.file}, "auth": auth}
    acme, zeta = ({"ca_file": authority.file} | authority.issue(name) for name in ("acme", "zeta"))
    with served(listener, extensions=TOKENS) as server:
        assert caller(server, protocol, acme, "old") == Caller("acme")
        assert not caller(server, protocol, acme)
        assert not caller(server, protocol, zeta, "old")


def test_both_sides_move_to_a_new_authority_without_a_restart(protocol, authority, tmp_path):
    listener = {"tls": authority.issue("server") | {"client_ca_file": authority.file} | AT_ONCE}
    tls = authority.issue("client") | {"ca_file": authority.file} | AT_ONCE
    outdated = authority.issue("outdated") | {"ca_file": authority.file}
    with served(listener) as server, client(server, protocol, tls) as sender:
        assert seen_by(server, sender)
        Path(listener["tls"]["key_file"]).write_text("half written")
        assert caller(server, protocol, outdated)
        successor = CertificateAuthority(tmp_path, "authority")
        successor.issue("server")
        successor.issue("client")
        assert caller(server, protocol, tls)
        assert not caller(server, protocol, outdated)
        assert seen_by(server, sender)


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        ({"key_file": "missing.key"}, "cannot read .*missing.key"),
        ({"key_file": "other.key"}, "are not a certificate and its unencrypted key"),
        ({"client_ca_file": "other.key"}, "other.key holds no certificate"),
    ],
)
def test_unusable_files_stop_the_start(protocol, authority, tmp_path, broken, message):
    authority.issue("other")
    tls = authority.issue("server") | {key: tmp_path / name for key, name in broken.items()}
    with pytest.raises(ConfigError, match=message), served(**{protocol: {"tls": tls}}):
        pass
