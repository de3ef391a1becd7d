from collections.abc import Set

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.decks.store import (
    deck_indexes,
    decks_in,
    decks_of,
    decks_on,
    delete_decks,
    give_decks,
)
from polyhall.play.feature import Feature, InJob, InTurns, StorePolicy
from polyhall.play.person_ids import every_id, merged_ids
from polyhall_proto import pb


async def _export(
    context: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    lists = (decks_of(context.storage, records.district_id, each) for each in every_id(person))
    decks = {deck.id: deck for each in lists async for deck in decks_on(context.storage, each)}
    for kept in sorted(decks.values(), key=lambda deck: -deck.body.created_at):
        deck = export.decks.add(deck=kept.body.deck, created_at=kept.body.created_at).deck
        deck.id, deck.revision = kept.id, kept.revision


async def _merge(context: Context, records: Records, person: pb.Person) -> bool:
    for former_id in merged_ids(person):
        await give_decks(context.storage, records.district_id, former_id, person.id)
    return True


async def _erase(context: Context, records: Records, person: pb.Person) -> tuple[()]:
    """A teacher's decks stay, for their colleagues."""
    if person.role == pb.PERSON_ROLE_PUPIL:
        # Their own list last, as a merge may be moving decks to it.
        for maker in reversed(every_id(person)):
            await delete_decks(
                context.storage, decks_of(context.storage, records.district_id, maker)
            )
    return ()


async def _delete_district(context: Context, records: Records) -> None:
    district = pb.Owner(district_id=records.district_id)
    await delete_decks(context.storage, deck_indexes(context.storage, district)[0])


async def _erase_receipts(context: Context, _: Records, people: Set[str]) -> None:
    await decks_in(context.storage).drop_receipts(lambda deck: deck.owner.person_id in people)


async def _delete_receipts(context: Context, records: Records) -> None:
    await decks_in(context.storage).drop_receipts(
        lambda deck: deck.owner.district_id == records.district_id
    )


DECKS = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=["ph:{?}:doc:dk_*", "ph:shelf:decks:*"],
            export=_export,
            erase=_erase,
            expire="A deck is kept until it is deleted.",
            merge=InTurns(_merge),
            delete_district=_delete_district,
        ),
        StorePolicy(
            places=["ph:{?}:receipt:*"],
            export="A deck's receipt is a copy of it. No other kind holds more than ids.",
            erase=InJob(_erase_receipts),
            expire="After a day.",
            delete_district=_delete_receipts,
        ),
    ],
    service="deck",
    servicers=["servicer:DeckServicer"],
    export_sections="export_sections:sections",
    offloaded=["polyhall_rules.decks"],
)
