"""Who sent a request: a token or a certificate in, a tenant out."""

import hmac
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from otlp_detector.config.access import BearerTokenAuth, Grant, ServerAuth
from otlp_detector.otlp.credentials import watch_tokens
from otlp_detector.otlp.refusals import Reason, RefusedError


@dataclass(frozen=True)
class Caller:
    """The authenticated sender of a request."""

    tenant: str = "default"
    may_set_tenant: bool = False
    """Whether an attribute may name another tenant."""


class Authenticator:
    """One listener's checks. TLS has already verified any certificate against the listener's authorities."""

    def __init__(self, auth: ServerAuth, extensions: Mapping[str, BearerTokenAuth]) -> None:
        self._auth = auth
        self._bearers = [(extensions[name], watch_tokens(extensions[name])) for name in auth.authenticator]

    def identify(self, headers: Mapping[str, str], certificate_names: Collection[str]) -> Caller:
        grants = [*self._by_token(headers), *self._by_certificate(certificate_names)]
        tenants = {grant.tenant for grant in grants if grant.tenant}
        if len(tenants) > 1:
            raise RefusedError(Reason.FORBIDDEN, "the credentials belong to more than one tenant")
        trusted = self._auth.may_set_tenant or any(grant.may_set_tenant for grant in grants)
        return Caller(tenants.pop() if tenants else Caller.tenant, trusted)

    def _by_token(self, headers: Mapping[str, str]) -> list[Grant]:
        grants: list[Grant] = []
        for bearer, tokens in self._bearers:
            given = headers.get(bearer.header, "").strip()
            scheme, _, token = given.partition(" ") if bearer.scheme else ("", "", given)
            if scheme.lower() == bearer.scheme.lower() and token.isascii():
                grants += [bearer for known in tokens.get() if hmac.compare_digest(token.lstrip(), known)]
        if self._bearers and not grants:
            raise RefusedError(Reason.UNAUTHENTICATED, "the bearer token is missing or wrong")
        return grants

    def _by_certificate(self, names: Collection[str]) -> list[Grant]:
        grants: list[Grant] = [grant for grant in self._auth.certificates if grant.name in names]
        if self._auth.certificates and not grants:
            raise RefusedError(Reason.FORBIDDEN, "the certificate is not listed in auth::certificates")
        return grants
