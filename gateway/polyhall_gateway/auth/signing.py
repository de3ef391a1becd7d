"""Signed text. Nothing is stored, so checking a signature costs no round trip."""

import base64
import hmac

from polyhall.infra.clock import now
from polyhall_gateway.auth.refusals import BadTicket
from polyhall_proto import pb

_TICKET_SECONDS = 300


class Signer:
    def __init__(self, secret: str) -> None:
        self._keyed = hmac.new(secret.encode(), digestmod="sha256")

    def sign(self, purpose: str, claims: str) -> str:
        """`purpose` keeps one kind of credential from passing as another."""
        signature = self._keyed.copy()
        signature.update(f"{purpose}:{claims}".encode())
        return f"{claims}.{base64.urlsafe_b64encode(signature.digest()[:18]).decode()}"

    def claims(self, purpose: str, signed: str) -> str | None:
        claims = signed.rpartition(".")[0]
        if signed.isascii() and hmac.compare_digest(signed, self.sign(purpose, claims)):
            return claims
        return None

    def ticket(self, purpose: str, claims: str) -> pb.Ticket:
        """A credential that soon expires, and so may stand in an address."""
        expires_at = now() + _TICKET_SECONDS * 1000
        return pb.Ticket(ticket=self.sign(purpose, f"{expires_at}.{claims}"), expires_at=expires_at)

    def ticket_claims(self, purpose: str, ticket: str) -> str:
        expires_at, _, claims = (self.claims(purpose, ticket) or "0").partition(".")
        if int(expires_at) < now():
            raise BadTicket
        return claims
