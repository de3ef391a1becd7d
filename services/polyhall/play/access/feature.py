from google.protobuf.wrappers_pb2 import StringValue

from polyhall.infra.redis.records import RecordRow, Records
from polyhall.play.access.endings import end_tokens
from polyhall.play.access.store import STAMPS, SeatStamps, renewed_stamps, stamp_of
from polyhall.play.context import Context
from polyhall.play.feature import Feature, StorePolicy, impersonal
from polyhall_proto import pb


async def _erase(_: Context, records: Records, person: pb.Person) -> list[RecordRow[StringValue]]:
    return await end_tokens(records, person)


async def _merge(
    _: Context, records: Records, kept: pb.Person, duplicate: pb.Person
) -> list[RecordRow[StringValue]]:
    """The duplicate's ended tokens bear no stamp, and would work again in a seat that asks none."""
    would_revive = await stamp_of(records, duplicate.id) and not await stamp_of(records, kept.id)
    return await renewed_stamps(records, [kept.id] if would_revive else [])


ACCESS = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[STAMPS],
            export="Of a person it holds the id, beside a random word.",
            erase=_erase,
            expire="With the district, or ended tokens would work again.",
            merge=_merge,
        ),
        impersonal("ph:{?}:seats:*", expire="With its game."),
    ],
    on_game_deleted=lambda storage, game_id: SeatStamps(storage).drop(game_id),
)
