from collections.abc import Set

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.feature import Feature, InJob, StorePolicy
from polyhall.play.shares.store import EVERY_DOCUMENT, ShareStore
from polyhall_proto import pb


async def _export(context: Context, _: Records, person: pb.Person, export: pb.PersonExport) -> None:
    async for link in ShareStore(context.storage).everywhere():
        if link.maker.person_id == person.id:
            export.shares.add(moment=link.moment, history_id=link.history_id)


async def _erase(context: Context, _: Records, people: Set[str]) -> None:
    """Their links have already stopped working, with their tokens."""
    shares = ShareStore(context.storage)
    async for link in shares.everywhere():
        if link.maker.person_id in people:
            await shares.remove(link.history_id, {link.moment.id})


async def _delete_district(context: Context, records: Records) -> None:
    shares = ShareStore(context.storage)
    async for link in shares.everywhere():
        if link.district_id == records.district_id:
            await shares.drop(link.history_id)


SHARES = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[EVERY_DOCUMENT],
            export=_export,
            erase=InJob(_erase),
            expire="With their game or upload, or 180 days after the last change to its links.",
            delete_district=_delete_district,
        )
    ],
    on_game_deleted=lambda storage, game_id: ShareStore(storage).drop(game_id),
)
