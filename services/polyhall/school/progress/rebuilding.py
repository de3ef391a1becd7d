"""Has every copy of history read all of a district's logs again."""

import asyncio
from contextlib import suppress

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.changes import note_changed
from polyhall.play.log.game_scan import district_games, metadata_of
from polyhall.school.history.listing import write_off_missing
from polyhall.school.history.store import Reviews
from polyhall.school.learning.policies import mark_all_stale
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.progress.store import rebuilds_in
from polyhall_proto import pb
from polyhall_proto.problems import StaleVersion

_GAMES_AT_ONCE = 100
"""A list waits for all that has changed, and must stay readable meanwhile."""


async def rebuild_district(context: Context, rebuild_id: str, _: int) -> None:
    storage, rebuilds = context.storage, rebuilds_in(context.storage)
    rebuild = await rebuilds.get(rebuild_id)
    if rebuild.body.status == pb.REBUILD_STATUS_DONE:
        return
    district_id = rebuild.body.district_id
    lost = await _lost_games(context, district_id)
    game_ids = list({each async for each in district_games(storage, district_id)})
    for start in range(0, len(game_ids), _GAMES_AT_ONCE):
        some = game_ids[start : start + _GAMES_AT_ONCE]
        await asyncio.gather(*(note_changed(storage, district_id, each) for each in some))
        await _enter_lessons(context, some)
        lost = await _lost_games(context, district_id)
    await write_off_missing(storage, district_id)
    await mark_all_stale(Records(storage, district_id))
    await Reviews(storage).ask(district_id)
    rebuild.body.games, rebuild.body.status = len(set(game_ids) - lost), pb.REBUILD_STATUS_DONE
    with suppress(StaleVersion):
        await rebuilds.save(rebuild)


async def _lost_games(context: Context, district_id: str) -> set[str]:
    """It answers once history has caught up."""
    asked = pb.GameSearch(district_id=district_id)
    return set((await context.services.history.FindLostGames(asked, timeout=30)).game_ids)


async def _enter_lessons(context: Context, game_ids: list[str]) -> None:
    index = LessonIndex(context.storage)
    for game_id in game_ids:
        with suppress(DamagedGame):
            record = (await metadata_of(context.storage, game_id)).record
            if lesson := await index.if_kept(record.lesson_id):
                await index.enter(lesson)
