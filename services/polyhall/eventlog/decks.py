"""Teachers' decks, and the lists that they are on."""

from polyhall.eventlog.documents import Documents
from polyhall.eventlog.shelves import Shelf
from polyhall.eventlog.store import Store
from polyhall_proto.v1.request_pb2 import Owner
from polyhall_proto.v1.storage_pb2 import StoredDeck

DECK_PREFIX = "dk"


def decks_in(store: Store) -> Documents[StoredDeck]:
    return Documents(store, StoredDeck, noun="deck", prefix=DECK_PREFIX)


def deck_shelves(store: Store, owner: Owner) -> list[Shelf]:
    """The district's, then the maker's own. Decks that are nobody's are on no list."""
    if not owner.district_id:
        return []
    district = f"decks:{owner.district_id}"
    return [Shelf(store, name) for name in (district, f"{district}:{owner.person_id}")]
