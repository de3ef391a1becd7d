"""Makes a badge, and prints it. Only its nonce and a hash are kept."""

import secrets

from polyhall.infra.qr import qr_image
from polyhall.infra.settings import Settings
from polyhall.school.identity.short_codes import in_groups
from polyhall.school.identity.tokens import ServerSecret, Token, TokenKind
from polyhall_proto import pb


class BadgePress:
    def __init__(self, settings: Settings) -> None:
        self._secret, self._public_url = ServerSecret(settings), settings.public_url.rstrip("/")

    def put_badge_on(self, keyring: pb.Keyring, district_id: str, person: pb.Person) -> None:
        """Leaves the badge that they have, unless it cannot be printed again."""
        kept = keyring.badge
        printable = self._token(district_id, person, kept.nonce).matches(kept.digest)
        if not printable or kept.role != person.role:
            kept.nonce, kept.role = secrets.token_hex(12), person.role
        token = self._token(district_id, person, kept.nonce)
        code = self._short_code(person, token)
        kept.digest = token.digest
        kept.short_code_digest = self._secret.short_code_digest(code) if code else ""

    def printed(self, district_id: str, person: pb.Person, nonce: str) -> pb.Badge:
        token = self._token(district_id, person, nonce)
        url = f"{self._public_url}/#badge={token.text}"
        qr = qr_image(url)
        badge = pb.Badge(person_id=person.id, name=person.name, code=token.text, url=url, qr=qr)
        badge.label = person.label or person.name
        if code := self._short_code(person, token):
            badge.short_code = in_groups(code)
        return badge

    def _token(self, district_id: str, person: pb.Person, nonce: str) -> Token:
        return self._secret.token(TokenKind.BADGE, district_id, person.id, nonce)

    def _short_code(self, person: pb.Person, token: Token) -> str | None:
        """Staff have none: a badge that opens a class must not be readable over a shoulder."""
        return self._secret.short_code(token) if person.role == pb.PERSON_ROLE_PUPIL else None
