"""Each district's audit trail: a stream of who did what to what, in ids alone."""

import re

from polyhall.eventlog import keys
from polyhall.eventlog.records import Records
from polyhall.eventlog.store import Store, now
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1.district_pb2 import AuditEntry, AuditList
from polyhall_proto.v1.request_pb2 import PageRequest, Principal

_STREAM_ID = re.compile(r"[1-9][0-9]{0,14}-[0-9]{1,9}")


def deed(principal: Principal, action: str, *subjects: str) -> AuditEntry:
    """An entry for `Records.save`, which writes it in the same step as the change."""
    actor = principal.person_id or principal.key_id or "operator"
    return AuditEntry(at=now(), actor=actor, action=action, subjects=subjects)


async def audit(store: Store, principal: Principal, action: str, *subjects: str) -> None:
    """Notes an act that changed none of the district's tables."""
    await Records(store, principal.district_id).save([], audit=deed(principal, action, *subjects))


async def read_audit(store: Store, page: PageRequest) -> AuditList:
    if page.cursor and not _STREAM_ID.fullmatch(page.cursor):
        raise InvalidRequest("`cursor` must be the `next_cursor` of an earlier page.")
    key, newest = keys.audit(page.principal.district_id), page.cursor or "+"
    found = await store.command("XREVRANGE", key, newest, "-", "COUNT", page.limit + 1)
    return AuditList(
        entries=[AuditEntry.FromString(fields[b"entry"]) for _, fields in found[: page.limit]],
        next_cursor=found[-1][0].decode() if len(found) > page.limit else None,
    )
