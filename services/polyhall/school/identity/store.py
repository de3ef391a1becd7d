"""What is kept so that people can sign in."""

from polyhall.infra.redis.records import RecordType
from polyhall.school.directory.refusals import NoSuchPerson
from polyhall.school.identity.refusals import NoSignInProvider
from polyhall_proto import pb


def badges_on(keyring: pb.Keyring) -> list[pb.KeptSecret]:
    """The person's own, and those of any records that were merged into theirs."""
    return [badge for badge in (keyring.badge, *keyring.merged_badges) if badge.digest]


def _short_codes(keyring: pb.Keyring) -> list[str]:
    return [badge.short_code_digest for badge in badges_on(keyring) if badge.short_code_digest]


PROVIDER = RecordType("provider", pb.SignInProvider, NoSignInProvider)
"""One row, under the district's id."""
KEYRINGS = RecordType("keyrings", pb.Keyring, NoSuchPerson, _short_codes)
"""Under the person's id, and found by their badge's short code."""
