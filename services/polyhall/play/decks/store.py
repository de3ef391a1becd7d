"""Teachers' decks, and the lists that they are on."""

from collections.abc import AsyncIterator
from contextlib import suppress

from polyhall.infra.redis.documents import Document, Documents
from polyhall.infra.redis.records import retried
from polyhall.infra.redis.sorted_index import SortedIndex
from polyhall.play.decks.refusals import NoSuchDeck
from polyhall.play.log.storage import Storage
from polyhall_proto import pb
from polyhall_proto.problems import NotFound

DECK_PREFIX = "dk"


def decks_in(storage: Storage) -> Documents[pb.StoredDeck]:
    return Documents(storage, pb.StoredDeck, NoSuchDeck, DECK_PREFIX)


def deck_indexes(storage: Storage, owner: pb.Owner) -> list[SortedIndex]:
    """The district's, then the maker's own. Decks that are nobody's are on no list."""
    if not owner.district_id:
        return []
    district = f"decks:{owner.district_id}"
    return [SortedIndex(storage, name) for name in (district, f"{district}:{owner.person_id}")]


def decks_of(storage: Storage, district_id: str, person_id: str) -> SortedIndex:
    return deck_indexes(storage, pb.Owner(district_id=district_id, person_id=person_id))[1]


async def decks_on(storage: Storage, index: SortedIndex) -> AsyncIterator[Document[pb.StoredDeck]]:
    cursor: str | None = ""
    while cursor is not None:
        deck_ids, cursor = await index.page(cursor, 100)
        for deck_id in deck_ids:
            with suppress(NotFound):
                yield await decks_in(storage).get(deck_id)


async def delete_decks(storage: Storage, index: SortedIndex) -> None:
    async for deck in decks_on(storage, index):
        await decks_in(storage).drop(deck.id)
        for each in (index, *deck_indexes(storage, deck.body.owner)):
            await each.remove(deck.id, deck.body.created_at)


@retried
async def give_decks(storage: Storage, district_id: str, former_id: str, person_id: str) -> None:
    """Each leaves its old list last, so a second run finishes what the first began."""
    theirs = decks_of(storage, district_id, former_id)
    async for deck in decks_on(storage, theirs):
        await decks_of(storage, district_id, person_id).add(deck.id, deck.body.created_at)
        deck.body.owner.person_id = person_id
        await decks_in(storage).save(deck)
        await theirs.remove(deck.id, deck.body.created_at)
