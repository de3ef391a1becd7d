"""Signed text. Nothing is stored, so checking a signature costs no round trip."""

import base64
import hmac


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
