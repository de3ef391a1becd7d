"""Erasing people. Their own rows go at once, and a job then does what takes a search."""

import asyncio
from collections.abc import Set
from typing import Any

import structlog

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import WAITING, RecordRow, Records, RecordType, retried
from polyhall.infra.redis.rewriting import REWRITE_REFUSED, rewrite_files
from polyhall.play.context import Context
from polyhall.play.feature import InJob
from polyhall.play.person_ids import every_id, merged_ids
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.store import audit_entry
from polyhall.school.history.awaiting import until_reviewed
from polyhall.school.history.store import Reviews
from polyhall.school.privacy.erased_list import Erased, erased_list, note_erased
from polyhall_proto import pb
from polyhall_proto.problems import NotFound


class NoSuchErasure(NotFound):
    en = "There is no such erasure."
    es = "Ese borrado no existe."


class PersonBackOnRoster(NotFound):
    en = "This person is back on the roster."
    es = "Esta persona volvió a la lista."


ERASURES = RecordType(
    "erasures",
    pb.Erasure,
    NoSuchErasure,
    lambda row: [] if row.status == pb.ERASURE_STATUS_DONE else [WAITING],
)
TASK = "privacy"

_log = structlog.get_logger()


@retried
async def begin_erasure(
    context: Context,
    records: Records,
    by: pb.Principal,
    person_id: str,
    idempotency: pb.Idempotency = NO_KEY,
    *,
    only_if_removed: bool = False,
) -> str:
    """Gives the erasure's id."""
    person = await records.get(PEOPLE, person_id)
    if only_if_removed and not person.body.removed_at:
        raise PersonBackOnRoster
    # An older backup has the records that were merged into theirs as people of their own.
    erased = [Erased(records.district_id, each) for each in every_id(person.body)]
    await asyncio.to_thread(note_erased, erased_list(context.settings), erased)
    rows: list[RecordRow[Any]] = [person]
    for policy in context.policies:
        if callable(policy.erase):
            rows += await policy.erase(context, records, person.body)
    erasure = pb.Erasure(id=new_id("er"), person_id=person_id, merged_ids=merged_ids(person.body))
    erasure.created_at, erasure.status = now(), pb.ERASURE_STATUS_RUNNING
    person.body.Clear()
    return await records.save(
        [*rows, ERASURES.new(erasure.id, erasure)],
        audit=audit_entry(by, "person.erased", person_id),
        task=TASK,
        idempotency=idempotency,
        answer=erasure.id,
    )


async def finish_erasures(context: Context, records: Records) -> None:
    """All that are waiting share one search, one review and one rewrite of Redis's file."""
    if not (waiting := await records.find(ERASURES, WAITING)):
        return
    if new := [row for row in waiting if not row.body.review]:
        people = {each for row in new for each in (row.body.person_id, *row.body.merged_ids)}
        await erase_the_rest(context, records, people)
        review = await Reviews(records.redis).ask(records.district_id)
        for row in new:
            row.body.review = review
            await records.save([row])
    await until_reviewed(records.redis, max(row.body.review for row in waiting), seconds=3)
    is_rewritten = await rewrite_or_warn(records)
    for row in waiting:
        row.body.status, row.body.rewrite_refused = pb.ERASURE_STATUS_DONE, not is_rewritten
        await records.save([row])


async def rewrite_or_warn(records: Records) -> bool:
    if not (is_rewritten := await rewrite_files(records.redis)):
        _log.warning(REWRITE_REFUSED, district=records.district_id)
    return is_rewritten


async def erase_the_rest(context: Context, records: Records, people: Set[str]) -> None:
    for policy in context.policies:
        if isinstance(policy.erase, InJob):
            await policy.erase.erase(context, records, people)
