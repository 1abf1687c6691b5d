"""TLS, bearer tokens, and the tenant that each of them stands for."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationInfo, field_validator, model_validator

from otlp_detector.config.base import Duration, Section, duration


def _printable(value: SecretStr) -> SecretStr:
    text = value.get_secret_value().strip()
    if not re.fullmatch(r"[ -~]+", text):
        raise ValueError("write one line of printable ASCII, not empty")
    return SecretStr(text)


def _header_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_.-]+", name):
        raise ValueError("a header's name holds only letters, digits, -, _ and .")
    return name.lower()


HeaderName = Annotated[str, AfterValidator(_header_name)]
HeaderValue = Annotated[SecretStr, AfterValidator(_printable)]
Headers = Annotated[
    dict[HeaderName, HeaderValue],
    BeforeValidator(lambda headers: _header_map(headers) if isinstance(headers, list) else headers),
]


def _header_map(pairs: list[object]) -> dict[object, object]:
    if not all(isinstance(pair, dict) and pair.keys() == {"name", "value"} for pair in pairs):
        raise ValueError("write a map, or a list whose entries have a name and a value")
    return {pair["name"]: pair["value"] for pair in pairs if isinstance(pair, dict)}


class Tls(Section):
    """The TLS keys that servers and clients share."""

    cert_file: Path | None = None
    """This side's certificate chain (PEM)."""
    cert_pem: SecretStr | None = None
    """The chain itself, in place of `cert_file`."""
    key_file: Path | None = None
    """The certificate's private key (PEM, not encrypted)."""
    key_pem: SecretStr | None = None
    """The key itself, in place of `key_file`."""
    min_version: Annotated[Literal["1.2", "1.3"], BeforeValidator(str)] = "1.2"
    """The oldest TLS version. gRPC supports only `1.2` here, and uses 1.3 when the peer does."""
    reload_interval: Duration = duration("10s")
    """How often the files are checked for a change. `0` is never."""

    @property
    def has_certificate(self) -> bool:
        return bool(self.cert_file or self.cert_pem)

    @model_validator(mode="after")
    def _is_a_pair(self) -> Self:
        if (self.cert_file and self.cert_pem) or (self.key_file and self.key_pem):
            raise ValueError("give a certificate or key either as _file or as _pem")
        if self.has_certificate != bool(self.key_file or self.key_pem):
            raise ValueError("give both cert_file and key_file")
        return self


class ServerTls(Tls):
    """A listener's certificate."""

    client_ca_file: Path | None = None
    """Turns on mutual TLS: a caller must show a certificate from one of these authorities."""
    client_ca_file_reload: Literal[True] = True
    """The authorities are always reloaded with the certificate."""

    @model_validator(mode="after")
    def _has_a_certificate(self) -> Self:
        if not self.has_certificate:
            raise ValueError("give cert_file and key_file, or remove tls")
        return self


class ClientTls(Tls):
    """How the server is verified, and this side's certificate."""

    insecure: bool = False
    """Send gRPC without TLS. For HTTP, the endpoint's scheme decides."""
    insecure_skip_verify: bool = False
    """Trust any server certificate. HTTP only."""
    ca_file: Path | None = None
    """The authorities that the server's certificate must come from. The default is the usual public ones."""
    ca_pem: SecretStr | None = None
    """The authorities themselves, in place of `ca_file`."""
    server_name_override: str | None = None
    """The name to expect in the server's certificate."""


class Grant(Section):
    """The tenant that a caller acts as."""

    tenant: Annotated[str, Field(pattern=r"^[\w.:@/-]+$", max_length=128)] | None = None
    """The tenant of all that this caller sends. The default is `default`."""
    may_set_tenant: bool = False
    """Trust this caller to name the tenant in one of `attributes::tenant`."""


class CertificateGrant(Grant):
    """A caller that is known by its certificate."""

    name: str
    """A subject alternative name (DNS, URI or email), or the common name."""


class BearerTokenAuth(Grant):
    """Bearer tokens, and the tenant that they stand for."""

    tokens: list[HeaderValue] = []
    """Several tokens. A receiver takes any; an exporter sends the first."""
    filename: Path | None = None
    """A file with one token a line. A change takes effect within a second."""
    token: HeaderValue | None = None
    """The token."""
    header: HeaderName = "authorization"
    """The header that carries the token."""
    scheme: Annotated[str, Field(pattern=r"^[\w-]*$")] = "Bearer"
    """The word before the token."""

    @field_validator("token")
    @classmethod
    def _has_one_source(cls, token: SecretStr | None, earlier: ValidationInfo) -> SecretStr | None:
        if sum(map(bool, (token, earlier.data.get("tokens"), earlier.data.get("filename")))) != 1:
            raise ValueError("give exactly one of token, tokens and filename")
        return token


class ServerAuth(Section):
    """Who may call, and as which tenant."""

    authenticator: Annotated[list[str], BeforeValidator(lambda ids: [ids] if isinstance(ids, str) else ids)] = []
    """The id of a `bearertokenauth` extension, or a list with one for each tenant."""
    certificates: list[CertificateGrant] = []
    """With mutual TLS, who may call and as which tenant. Left out, any certificate of the authorities may."""
    unauthenticated: bool = False
    """Take telemetry from anyone who can reach a listener beyond loopback."""
    may_set_tenant: bool = False
    """Trust every caller of this listener to name the tenant in one of `attributes::tenant`."""


class ClientAuth(Section):
    """A bearer token to send."""

    authenticator: str | None = None
    """The id of the `bearertokenauth` extension whose token is sent."""
