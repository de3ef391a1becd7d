"""Derives a district's lists and reports from its logs again. They stay readable meanwhile."""

from contextlib import suppress

from polyhall.district.reports.projection import Projection
from polyhall.eventlog.census import district_games
from polyhall.eventlog.due import Lease
from polyhall.eventlog.rebuilds import rebuilds_in
from polyhall.workers.context import Context
from polyhall_proto.problems import NotFound, StaleVersion
from polyhall_proto.v1.report_pb2 import REBUILD_STATUS_DONE


async def run(context: Context, lease: Lease) -> None:
    rebuilds, projection = rebuilds_in(context.store), Projection(context.store)
    rebuild = await rebuilds.get(lease.task.subject)
    if rebuild.body.status == REBUILD_STATUS_DONE:
        return
    game_ids = {each async for each in district_games(context.store, rebuild.body.district_id)}
    for game_id in game_ids:
        with suppress(NotFound):
            await projection.refresh(game_id)
            rebuild.body.games += 1
    rebuild.body.status = REBUILD_STATUS_DONE
    with suppress(StaleVersion):
        await rebuilds.save(rebuild)
