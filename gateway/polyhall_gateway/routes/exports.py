"""Many games in one zip: their logs and three tables, in which people are pseudonyms."""

from fastapi import Response

from polyhall.school.exports.failures import check_done, explained
from polyhall.school.exports.store import ExportFolder
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.export import Downloader, Exporter, export_ticket
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.downloads import Download
from polyhall_gateway.http.query import PAGE_SIZE, Cursor, Limit, period_in_body
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_proto.problems import BadRange, InvalidRequest, NotFound

routes = Routes("exports")

_ZIP = "application/zip"


@routes.post("/v1/exports", status=202, problems=[NotFound], quota=quotas.EXPORTS)
async def create_export(call: Call, principal: Exporter, body: pb.ExportRequest) -> pb.Export:
    """Queues an export: of a teacher's classes and own games, or of all of a district's."""
    request = pb.CreateExportRequest(
        principal=principal,
        period=period_in_body(body),
        class_id=body.class_id,
        idempotency=call.idempotency(body),
    )
    return explained(await call.services.exports.CreateExport(request), call.language)


@routes.get("/v1/exports")
async def list_exports(
    call: Call, principal: Exporter, limit: Limit = PAGE_SIZE, cursor: Cursor = ""
) -> pb.ExportList:
    """The caller's own exports, newest first."""
    page = pb.PageRequest(principal=principal, limit=limit, cursor=cursor)
    found: pb.ExportList = await call.services.exports.ListExports(page)
    for job in found.exports:
        explained(job, call.language)
    return found


@routes.get("/v1/exports/{export_id}")
async def get_export(call: Call, principal: Exporter, export_id: str) -> pb.Export:
    """How an export stands."""
    job = await call.services.exports.GetExport(pb.Lookup(principal=principal, id=export_id))
    return explained(job, call.language)


@routes.get("/v1/exports/{export_id}/file", gives=[_ZIP], problems=[InvalidRequest, BadRange])
async def get_export_file(call: Call, principal: Downloader, export_id: str) -> Response:
    """The zip, once the export is `done`. With a `Range`, the answer is 206 and that part."""
    exports, asked = call.services.exports, pb.Lookup(principal=principal, id=export_id)
    check_done(job := await (exports.GetExport if call.is_head else exports.DownloadExport)(asked))
    file = ExportFolder(call.backend.settings, job).zip
    return Download(file, media_type=_ZIP, filename=f"polyhall-{job.id}.zip")


@routes.post(
    "/v1/exports/{export_id}/tickets", status=201, changes=False, problems=[InvalidRequest]
)
async def create_export_ticket(call: Call, principal: Exporter, export_id: str) -> pb.Ticket:
    """A `?ticket=` with which a browser can begin to download the file, for five minutes."""
    check_done(job := await get_export(call, principal, export_id))
    return export_ticket(call, principal, job.id)


@routes.delete("/v1/exports/{export_id}", status=204)
async def delete_export(call: Call, principal: Exporter, export_id: str) -> None:
    """Stops an export, or deletes it with its file."""
    await call.services.exports.DeleteExport(pb.Lookup(principal=principal, id=export_id))
