"""Teachers' decks, and the lists that they are on."""

from contextlib import suppress

from polyhall.infra.redis.documents import Documents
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


async def delete_decks(storage: Storage, index: SortedIndex) -> None:
    cursor: str | None = ""
    while cursor is not None:
        deck_ids, cursor = await index.page(cursor, 100)
        for deck_id in deck_ids:
            with suppress(NotFound):
                deck = (await decks_in(storage).get(deck_id)).body
                await decks_in(storage).drop(deck_id)
                for each in deck_indexes(storage, deck.owner):
                    await each.remove(deck_id, deck.created_at)
