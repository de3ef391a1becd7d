"""What is kept so that people can sign in."""

from polyhall.infra.redis.records import RecordType
from polyhall.school.directory.refusals import NoSuchPerson
from polyhall.school.identity.refusals import NoSignInProvider
from polyhall_proto import pb

PROVIDER = RecordType("provider", pb.SignInProvider, NoSignInProvider)
"""One row, under the district's id."""
KEYRINGS = RecordType(
    "keyrings", pb.Keyring, NoSuchPerson, lambda row: filter(None, [row.badge.short_code_digest])
)
"""Under the person's id, and found by their badge's short code."""
