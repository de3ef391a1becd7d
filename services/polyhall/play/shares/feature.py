from collections.abc import Set

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.feature import Feature, InJob, StorePolicy
from polyhall.play.person_ids import every_id
from polyhall.play.shares.store import EVERY_DOCUMENT, EVERY_MAKER, ShareStore
from polyhall_proto import pb


async def _export(
    context: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    for maker in reversed(every_id(person)):
        for link in await ShareStore(context.storage).made_by(records.district_id, maker):
            export.shares.add(moment=link.moment, history_id=link.history_id)


async def _erase(context: Context, records: Records, people: Set[str]) -> None:
    """Their links have already stopped working, with their tokens."""
    for person_id in people:
        await ShareStore(context.storage).erase_maker(records.district_id, person_id)


async def _delete_district(context: Context, records: Records) -> None:
    shares = ShareStore(context.storage)
    async for link in shares.everywhere():
        if link.district_id == records.district_id:
            await shares.drop(link.history_id)


SHARES = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[EVERY_DOCUMENT, EVERY_MAKER],
            export=_export,
            erase=InJob(_erase),
            expire="With their game or upload, or 180 days after the last change to its links. "
            "The list of where a person made some goes 360 days after their last.",
            delete_district=_delete_district,
        )
    ],
    export_sections="export_sections:sections",
    on_game_deleted=lambda storage, game_id: ShareStore(storage).drop(game_id),
)
