"""The methods of `RosterImportService`."""

from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL, WAITING, Records
from polyhall.play.context import Servicer
from polyhall.school.directory.enrollment import teaches
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry
from polyhall.school.paging import newest_first
from polyhall.school.rosters.imports import refusals
from polyhall.school.rosters.store import IMPORTS, PREVIEWS
from polyhall_proto import pb

_MOST_WAITING = 10


class RosterImportServicer(Servicer):
    async def create_import(self, request: pb.ImportRequest) -> pb.RosterImport:
        directory = Directory(self._storage, request.principal)
        records = directory.records
        import_id = await records.earlier_answer(request.idempotency)
        if import_id is None:
            job = pb.RosterImport(
                id=request.id,
                status=pb.IMPORT_STATUS_QUEUED,
                options=request.options,
                created_at=now(),
                principal=request.principal,
                language=request.language,
            )
            job.options.teacher_id = await _teacher(directory, request.options.teacher_id)
            waiting = await records.find(IMPORTS, WAITING)
            if sum(row.body.principal == job.principal for row in waiting) >= _MOST_WAITING:
                raise refusals.TooManyImportsWaiting(most=_MOST_WAITING)
            import_id = await records.save(
                [IMPORTS.new(job.id, job)],
                audit=audit_entry(request.principal, "roster.uploaded", job.id),
                task="roster_import",
                idempotency=request.idempotency,
                answer=job.id,
            )
        return (await records.get(IMPORTS, import_id)).body

    async def get_import(self, request: pb.Lookup) -> pb.RosterImport:
        directory = Directory(self._storage, request.principal)
        job = (await directory.records.get(IMPORTS, request.id)).body
        if not _sees(directory, job):
            raise refusals.NoSuchImport
        return job

    async def get_preview(self, request: pb.Lookup) -> pb.ImportPreview:
        job = await self.get_import(request)
        records = Records(self._storage, request.principal.district_id)
        preview = (await records.get(PREVIEWS, job.id)).body
        if not preview.HasField("added"):
            raise refusals.NoImportPreview
        return preview

    async def list_imports(self, page: pb.PageRequest) -> pb.RosterImportList:
        directory = Directory(self._storage, page.principal)
        rows = await directory.records.find(IMPORTS, ALL)
        jobs, cursor = newest_first((row.body for row in rows if _sees(directory, row.body)), page)
        return pb.RosterImportList(imports=jobs, next_cursor=cursor)


def _sees(directory: Directory, job: pb.RosterImport) -> bool:
    return directory.sees_all or job.principal.person_id == directory.principal.person_id


async def _teacher(directory: Directory, named: str) -> str:
    if not directory.sees_all:
        if named not in ("", directory.principal.person_id):
            raise refusals.ListOfAnotherTeacher
        return directory.principal.person_id
    found = await directory.people([named])
    if named and not any(teaches(person) and not person.removed_at for person in found):
        raise refusals.ListOfNoTeacher
    return named
