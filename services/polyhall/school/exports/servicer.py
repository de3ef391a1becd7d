"""The methods of `ExportService`."""

import asyncio

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import RecordRow, Records, retried
from polyhall.play.context import Servicer
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit, audit_entry
from polyhall.school.exports import refusals
from polyhall.school.exports.failures import check_done, fail
from polyhall.school.exports.store import (
    EXPORTS,
    TASK,
    ExportFolder,
    holder_of,
    is_of_whole_district,
    is_waiting,
    start_afresh,
)
from polyhall.school.paging import newest_first
from polyhall_proto import pb

_KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000
_MOST_WAITING, _MOST_KEPT = 10, 100


class ExportServicer(Servicer):
    async def create_export(self, request: pb.CreateExportRequest) -> pb.Export:
        records = self._records(request.principal)
        answer = await records.earlier_answer(request.idempotency) or await self._queue(request)
        export_id, created_at = answer.split()
        return _queued(request, export_id, int(created_at))

    async def get_export(self, asked: pb.Lookup) -> pb.Export:
        return await self._as_it_stands((await self._row(asked)).body)

    async def list_exports(self, page: pb.PageRequest) -> pb.ExportList:
        jobs, cursor = newest_first(await self._own(page.principal), page)
        shown = [await self._as_it_stands(job) for job in jobs]
        return pb.ExportList(exports=shown, next_cursor=cursor)

    async def download_export(self, asked: pb.Lookup) -> pb.Export:
        check_done(job := await self.get_export(asked))
        await audit(self._storage, asked.principal, "export.downloaded", job.id)
        return job

    @retried
    async def delete_export(self, asked: pb.Lookup) -> pb.Export:
        row, principal = await self._row(asked), asked.principal
        is_theirs = holder_of(row.body.principal) == holder_of(principal)
        if not is_theirs and pb.SCOPE_ADMIN not in principal.scopes:
            raise refusals.NotYourExport
        job = pb.Export.FromString(row.stored)
        row.body.Clear()
        deleted = audit_entry(principal, "export.deleted", job.id)
        await self._records(principal).save([row], audit=deleted, task=TASK)
        return job

    async def _queue(self, request: pb.CreateExportRequest) -> str:
        """Gives its id and time, so that a repeat gets the first answer even once it is deleted."""
        principal = request.principal
        directory = Directory(self._storage, principal)
        chosen = [(await directory.school_class(request.class_id)).id] if request.class_id else []
        own = await self._own(principal)
        if len(own) >= _MOST_KEPT:
            raise refusals.TooManyExportsKept(most=_MOST_KEPT)
        if sum(map(is_waiting, own)) >= _MOST_WAITING:
            raise refusals.TooManyExportsWaiting(most=_MOST_WAITING)
        job = _queued(request, new_id("ex"), now())
        return await directory.records.save(
            [EXPORTS.new(job.id, job)],
            audit=audit_entry(principal, "export.created", job.id, *chosen),
            task=TASK,
            idempotency=request.idempotency,
            answer=f"{job.id} {job.created_at}",
        )

    async def _row(self, asked: pb.Lookup) -> RecordRow[pb.Export]:
        row = await self._records(asked.principal).get(EXPORTS, asked.id)
        if not await _may_read(Directory(self._storage, asked.principal), row.body):
            raise refusals.NoSuchExport
        return row

    async def _own(self, principal: pb.Principal) -> list[pb.Export]:
        directory = Directory(self._storage, principal)
        rows = await directory.records.find(EXPORTS, holder_of(principal))
        return [row.body for row in rows if await _may_read(directory, row.body)]

    async def _as_it_stands(self, job: pb.Export) -> pb.Export:
        """A backup holds the row, and not the file."""
        file = ExportFolder(self._context.settings, job).zip
        if job.status == pb.EXPORT_STATUS_DONE and not await asyncio.to_thread(file.exists):
            fail(job, pb.EXPORT_FAILURE_FILE_LOST)
        return job

    def _records(self, principal: pb.Principal) -> Records:
        return Records(self._storage, principal.district_id)


def _queued(request: pb.CreateExportRequest, export_id: str, created_at: int) -> pb.Export:
    job = pb.Export(
        id=export_id,
        period=request.period,
        class_id=request.class_id or None,
        created_at=created_at,
        expires_at=created_at + _KEPT_MILLISECONDS,
        principal=request.principal,
    )
    start_afresh(job)
    return job


async def _may_read(reader: Directory, job: pb.Export) -> bool:
    """A teacher reads their own, for as long as they could ask for the same games again."""
    if job.expires_at <= now():
        return False
    if reader.sees_all:
        return True
    if is_of_whole_district(job) or job.principal.person_id != reader.principal.person_id:
        return False
    return set(job.work.class_ids) <= set(await reader.readable_class_ids())
