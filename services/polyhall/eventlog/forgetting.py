"""Taking things out of Redis and the archive for good."""

import asyncio
from collections.abc import Container
from contextlib import suppress

from polyhall.eventlog import keys
from polyhall.eventlog.decks import deck_shelves, decks_in
from polyhall.eventlog.games import GameLog
from polyhall.eventlog.shelves import Shelf
from polyhall.eventlog.store import Store
from polyhall.eventlog.webhooks import WebhookStore
from polyhall_proto.problems import NotFound, Unavailable
from polyhall_proto.v1.request_pb2 import Owner


async def forget_occupants(store: Store, game_id: str, person_ids: Container[str]) -> None:
    """Takes these people's names and ids from beside a game."""
    beside = (await GameLog(store).read(game_id)).beside
    if seats := [str(seat) for seat in beside.seats_of(person_ids)]:
        # Redis first: a move to the archive that is under way then fails its check, and is redone.
        await store.command("HDEL", keys.beside(game_id), *seats)
        await asyncio.to_thread(store.archive.drop_fields, game_id, seats)


async def forget_game(store: Store, game_id: str) -> None:
    await WebhookStore(store).drop(game_id)
    await store.command("DEL", keys.stream(game_id), keys.beside(game_id))
    await asyncio.to_thread(store.archive.path(game_id).unlink, missing_ok=True)


async def forget_document(store: Store, document_id: str) -> None:
    await store.command("DEL", keys.document(document_id))


async def forget_decks(store: Store, shelf: Shelf) -> None:
    cursor: str | None = ""
    while cursor is not None:
        deck_ids, cursor = await shelf.page(cursor, 100)
        for deck_id in deck_ids:
            with suppress(NotFound):
                deck = (await decks_in(store).get(deck_id)).body
                await forget_document(store, deck_id)
                for each in deck_shelves(store, deck.owner):
                    await each.remove(deck_id, deck.created_at)


async def forget_tables(store: Store, district_id: str) -> None:
    """All of a district but its games and lessons, which lie in other partitions."""
    await forget_decks(store, deck_shelves(store, Owner(district_id=district_id))[0])
    async for key in store.scan(keys.district(district_id, "*")):
        await store.command("DEL", key)


async def rewrite_files(store: Store) -> None:
    """Redis's append-only file holds all that was ever written, until it is rewritten."""
    # A rewrite that is already running may have begun before the deletion.
    await _until_no_rewrite(store)
    await store.on_every_primary("BGREWRITEAOF")
    if any(state["aof_last_bgrewrite_status"] != "ok" for state in await _until_no_rewrite(store)):
        raise Unavailable("Redis could not rewrite its append-only file.")


async def _until_no_rewrite(store: Store) -> list[dict[str, object]]:
    while True:
        states = await store.on_every_primary("INFO", "persistence")
        if not any(
            each["aof_rewrite_in_progress"] or each["aof_rewrite_scheduled"] for each in states
        ):
            return states
        await asyncio.sleep(0.1)
