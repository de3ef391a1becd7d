"""Rebuilds."""

from polyhall.infra.redis.documents import Documents
from polyhall.play.log.storage import Storage
from polyhall.school.progress.refusals import NoSuchRebuild
from polyhall_proto import pb

REBUILD_SECONDS = 7 * 24 * 60 * 60


def rebuilds_in(storage: Storage) -> Documents[pb.Rebuild]:
    return Documents(storage, pb.Rebuild, NoSuchRebuild, prefix="rb", seconds=REBUILD_SECONDS)


async def rebuild_owner(storage: Storage, rebuild_id: str) -> pb.Owner:
    return pb.Owner(district_id=(await rebuilds_in(storage).get(rebuild_id)).body.district_id)
