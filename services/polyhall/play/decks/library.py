"""Teachers' decks: keeping them, and who may see or change which."""

import asyncio

from polyhall.infra.clock import now
from polyhall.infra.offload import offload
from polyhall.infra.redis.documents import Document
from polyhall.play.decks.refusals import (
    DeckIsBuiltIn,
    EditTokenForOtherDeck,
    MissingEditToken,
    NoSuchDeck,
    NotYourDeck,
)
from polyhall.play.decks.store import deck_indexes, decks_in
from polyhall.play.log.storage import Storage
from polyhall_proto import pb
from polyhall_proto.problems import NotFound
from polyhall_rules.decks import BUILT_IN, build_deck

_PAGE_SIZE = 50
_Kept = Document[pb.StoredDeck]


class DeckLibrary:
    """A district's decks are its own. A deck with no district is open to whoever has its id."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._decks = decks_in(storage)

    async def get(self, deck_id: str, reader: pb.Owner) -> pb.Deck:
        if deck_id in BUILT_IN:
            return BUILT_IN[deck_id]
        return _deck_in(await self._visible(deck_id, reader))

    async def create(
        self, draft: pb.DeckRequest, owner: pb.Owner, idempotency: pb.Idempotency
    ) -> pb.Deck:
        deck = await offload(build_deck, draft)
        stored = pb.StoredDeck(deck=deck, owner=owner, created_at=now())
        new = Document(self._decks.new_id(idempotency), 0, stored)
        kept = await self._decks.save(new, idempotency)
        for index in deck_indexes(self._storage, owner):
            await index.add(kept.id, kept.body.created_at)
        return _deck_in(kept)

    async def copy(self, request: pb.CopyDeckRequest) -> pb.Deck:
        owner = request.original.owner
        try:
            original = await self.get(request.original.id, owner)
        except NotFound:
            # The original may have been deleted since this same request copied it.
            if first := await self._decks.receipt(request.idempotency):
                return _deck_in(first)
            raise
        draft = pb.DeckRequest(
            name=request.name or original.name,
            polygons=original.polygons,
            angle_cards=original.angle_cards,
            side_cards=original.side_cards,
        )
        return await self.create(draft, owner, request.idempotency)

    async def revise(self, request: pb.ReviseDeckRequest) -> pb.Deck:
        kept = await self._editable(request.editor)
        kept.body.deck.CopyFrom(await offload(build_deck, request.draft))
        revised = Document(kept.id, request.draft.revision or kept.revision, kept.body)
        return _deck_in(await self._decks.save(revised, request.idempotency))

    async def delete(self, editor: pb.DeckEditor) -> None:
        kept = await self._editable(editor)
        await self._decks.delete(kept)
        for index in deck_indexes(self._storage, kept.body.owner):
            await index.remove(kept.id, kept.body.created_at)

    async def page(self, request: pb.ListDecksRequest) -> pb.DeckList:
        ids, cursor = list[str](), None
        if indexes := deck_indexes(self._storage, request.owner):
            index = indexes[-1] if request.mine else indexes[0]
            ids, cursor = await index.page(request.cursor, request.limit or _PAGE_SIZE)
        first = [] if request.cursor else [*BUILT_IN, *request.include]
        found = await asyncio.gather(
            *(self._summary(deck_id, request.owner) for deck_id in dict.fromkeys(first + ids))
        )
        return pb.DeckList(decks=filter(None, found), next_cursor=cursor)

    async def _summary(self, deck_id: str, reader: pb.Owner) -> pb.DeckSummary | None:
        try:
            deck = await self.get(deck_id, reader)
        except NotFound:
            return None
        return pb.DeckSummary(
            id=deck.id,
            name=deck.name,
            built_in=deck_id in BUILT_IN,
            polygon_count=len(deck.polygons),
            angle_card_count=len(deck.angle_cards),
            side_card_count=len(deck.side_cards),
        )

    async def _visible(self, deck_id: str, reader: pb.Owner) -> _Kept:
        kept = await self._decks.get(deck_id)
        if kept.body.owner.district_id != reader.district_id:
            raise NoSuchDeck
        return kept

    async def _editable(self, editor: pb.DeckEditor) -> _Kept:
        if editor.deck_id in BUILT_IN:
            raise DeckIsBuiltIn
        kept = await self._visible(editor.deck_id, editor.owner)
        if editor.owner.district_id:
            if not editor.owner.is_admin and editor.owner.person_id != kept.body.owner.person_id:
                raise NotYourDeck
        elif not editor.token_for:
            raise MissingEditToken
        elif editor.token_for != kept.id:
            raise EditTokenForOtherDeck
        return kept


def _deck_in(kept: _Kept) -> pb.Deck:
    deck = kept.body.deck
    deck.id, deck.revision = kept.id, kept.revision
    return deck
