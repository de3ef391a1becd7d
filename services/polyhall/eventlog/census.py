"""What is kept beside games, read without their logs."""

from collections.abc import AsyncIterator, Container

from polyhall.eventlog import keys
from polyhall.eventlog.games import Beside, read_beside
from polyhall.eventlog.store import Store
from polyhall_proto.v1.storage_pb2 import GameRecord


async def occupant_names(store: Store, game_id: str) -> dict[int, str]:
    """By seat. Empty if there is no such game."""
    beside = await _beside(store, game_id)
    return {seat: who.name for seat, who in beside.occupants.items()} if beside else {}


async def game_record(store: Store, game_id: str) -> GameRecord:
    """Empty if there is no such game."""
    beside = await _beside(store, game_id)
    return beside.record if beside else GameRecord()


async def district_games(store: Store, district_id: str) -> AsyncIterator[str]:
    """The id of each game of a district. It trusts no list, and so searches the whole store."""
    async for game_id in _every_game(store):
        if (await game_record(store, game_id)).owner.district_id == district_id:
            yield game_id


async def seated_in_redis(store: Store, person_ids: Container[str]) -> AsyncIterator[str]:
    """The id of each game, not yet archived, that any of these people sat in."""
    async for game_id in _in_redis(store):
        fields = await store.command("HGETALL", keys.beside(game_id))
        if b"record" in fields and read_beside(fields).seats_of(person_ids):
            yield game_id


async def _in_redis(store: Store) -> AsyncIterator[str]:
    async for key in store.scan(keys.EVERY_BESIDE):
        yield key.rpartition(":")[2]


async def _every_game(store: Store) -> AsyncIterator[str]:
    async for game_id in _in_redis(store):
        yield game_id
    for game_id in store.archive.game_ids():
        yield game_id


async def _beside(store: Store, game_id: str) -> Beside | None:
    fields = await store.command("HGETALL", keys.beside(game_id))
    if b"record" not in fields and (archived := await store.archive.read(game_id)):
        fields = {name.encode(): value for name, value in archived.beside.items()}
    return read_beside(fields) if b"record" in fields else None
