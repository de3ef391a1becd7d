"""A backup may be older than an erasure, so a restore erases again."""

from collections.abc import Sequence
from contextlib import suppress

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.person_ids import every_id
from polyhall.school.directory.merged import survivors
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.store import district_ids, unregister_district
from polyhall.school.privacy.erased_list import Erased
from polyhall.school.privacy.erasure import begin_erasure, erase_the_rest
from polyhall.school.privacy.retention import delete_district
from polyhall_proto import pb
from polyhall_proto.problems import NotFound


async def erase_again(context: Context, erased: Sequence[Erased]) -> list[str]:
    """Gives the districts that it deleted. Have Redis rewrite its file next."""
    storage, deleted = context.storage, []
    for district_id in await district_ids(storage):
        records = Records(storage, district_id)
        people = {each.person_id for each in erased if each.district_id == district_id}
        if "" in people:
            await delete_district(context, records)
            await unregister_district(storage, district_id)
            deleted.append(district_id)
        elif people:
            # The backup may have a merge that the system which erased them did not.
            known = [row.body for row in await records.many(PEOPLE, list(people))]
            known += (await survivors(records, people)).values()
            people.update(*map(every_id, known))
            for person_id in people:
                with suppress(NotFound):
                    await begin_erasure(context, records, pb.Principal(), person_id)
            # Also for one whose row is gone: they may have been erased during the backup.
            await erase_the_rest(context, records, people)
    return deleted
