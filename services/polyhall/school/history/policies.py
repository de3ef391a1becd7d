"""Exporting, erasing and expiring games, which are found through history."""

from collections.abc import Iterable, Set
from contextlib import suppress

from polyhall.infra.ids import PARTITIONS
from polyhall.infra.pacing import paced
from polyhall.infra.redis.records import Records
from polyhall.play.access.endings import end_seats
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.changes import Changes
from polyhall.play.log.deleting import delete_game, forget_occupants
from polyhall.play.log.game_scan import is_missing, metadata_of, seated_in_redis
from polyhall.play.log.streams import GameLog
from polyhall.school.history.awaiting import HistoryLags
from polyhall.school.history.listing import list_every_game, write_off
from polyhall.school.history.store import Copies, Reviews
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, Unavailable
from polyhall_rules.logs.playback import Playback

_SECONDS_TO_FIND = 30


async def export_games(
    context: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    # Only the district service exports, and no other process should pay for loading SQLAlchemy.
    from polyhall.school.history.copy import history_of
    from polyhall.school.history.sql.finding import listings_of

    for listing in await history_of(context).ask(records.district_id, listings_of, [person.id]):
        for listed in listing.seats:
            if listed.person_id != person.id:
                listed.ClearField("person_id")
        try:
            reading = await GameLog(context.storage).read(listing.id)
        except (NotFound, DamagedGame):
            for seat in (seat for seat, listed in enumerate(listing.seats) if listed.person_id):
                export.games.add(listing=listing, seat=seat, lost=True)
            continue
        for seat in reading.metadata.seats_of({person.id}):
            who = reading.metadata.occupants[seat]
            if who.person_id or who.name == person.name:
                own = await _moves_of(Playback(listing.id, reading.entries), seat, who.since)
                export.games.add(listing=listing, seat=seat, name=who.name, entries=own)


async def clear_seats(context: Context, records: Records, people: Set[str]) -> None:
    """Their ids leave the copies in the review that follows."""
    storage = context.storage
    if await Copies(storage).all():
        search = pb.GameSearch(district_id=records.district_id, person_ids=people)
        game_ids = set(await _find(context, search))
    else:
        game_ids = await _search_the_logs(context, records, people)
    # One of them may have taken a seat as they were erased.
    game_ids |= {game_id async for game_id in seated_in_redis(storage, people)}
    for game_id in game_ids:
        with suppress(NotFound, DamagedGame):
            await end_seats(storage, game_id, people)
        await forget_occupants(storage, game_id, people)
        if await is_missing(storage, game_id):
            await write_off(records, game_id)


async def expire_games(context: Context, records: Records, before: int) -> bool:
    changes, found_any = Changes(context.storage, records.district_id), False
    for partition in PARTITIONS:
        search = pb.GameSearch(district_id=records.district_id, partition=partition, before=before)
        for game_id in await _find(context, search):
            # A game goes before its place in the list does, so that none is left unlisted.
            await delete_game(context, game_id)
            await changes.remove(game_id)
            found_any = True
    if found_any:
        await Reviews(context.storage).ask(records.district_id)
    return found_any


async def _find(context: Context, search: pb.GameSearch) -> Iterable[str]:
    try:
        return (await context.services.history.FindGames(search, timeout=_SECONDS_TO_FIND)).game_ids
    except Unavailable as refusal:
        raise HistoryLags from refusal


async def _search_the_logs(context: Context, records: Records, people: Set[str]) -> set[str]:
    """For a restore, which has no copy to ask. A damaged game might be anyone's."""
    await list_every_game(context.storage)
    found = set()
    async for game_id in Changes(context.storage, records.district_id).game_ids():
        with suppress(DamagedGame):
            if not (await metadata_of(context.storage, game_id)).seats_of(people):
                continue
        found.add(game_id)
    return found


async def _moves_of(game: Playback, seat: int, since: int) -> list[pb.Entry]:
    """Not those of an AI in their seat, or of whoever sat there before them or before a fork."""
    return [
        entry
        async for entry, state in paced(game.id, game.steps())
        if entry.HasField("seat") and entry.seat == seat and entry.version >= since
        if not (entry.inherited or state.seats[seat].ai)
    ]
