"""Importing a roster: a district's export, or a teacher's own list."""

import hashlib
from typing import Annotated

from fastapi import Query

from polyhall.infra.ids import new_id
from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.limits import MAX_BYTES, MAX_LIST_BYTES, MB
from polyhall.school.rosters.refusals import EmptyRosterFile
from polyhall.school.rosters.store import Upload
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.account import Importer, Staff
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.query import PAGE_SIZE, Cursor, Limit
from polyhall_gateway.http.routing import Routes
from polyhall_gateway.http.uploads import receive_file
from polyhall_gateway.routes.roster_samples import FILE_KINDS, Columns, Encoding, FirstRow
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, Unavailable

routes = Routes("rosters")

_EXPORT_MEGABYTES, _LIST_MEGABYTES = MAX_BYTES // MB, MAX_LIST_BYTES // MB
_ANSWERS = "^([0-9a-f]{24}:[A-Za-z0-9_-]{1,40}(,|$)){0,200}$"
_AS = "Each is `entry:id`, from the preview of the same file. Up to 200, with commas between."


class UnknownImportParameter(InvalidRequest):
    parameter: str
    known: list[str]
    en = "This route takes only these parameters: {known}."
    es = "Esta ruta solo acepta estos parámetros: {known}."


class RosterSentAsForm(InvalidRequest):
    en = "Send the file itself as the body, not a form: `--data-binary @FILE`."
    es = "Envía el archivo mismo como cuerpo, no un formulario: `--data-binary @FILE`."


class EmptyRosterUpload(EmptyRosterFile, same_reason=True):
    en = "The file is empty. Send one that has the roster in it."
    es = "El archivo está vacío. Sube uno que contenga la lista."


@routes.post("/v1/roster-imports", status=202, takes=FILE_KINDS, quota=quotas.ROSTER_IMPORTS)
async def create_roster_import(
    call: Call,
    principal: Importer,
    dry_run: Annotated[bool, Query(description="Only say what would change.")] = False,
    allow_removals: Annotated[
        int, Query(ge=0, lt=2**31, description="The `removals` of an import that stopped.")
    ] = 0,
    class_name: Annotated[
        str, Query(max_length=256, description="For a list that does not name its class.")
    ] = "",
    teacher_id: Annotated[
        str, Query(max_length=40, description="For an admin who sends a teacher's list.")
    ] = "",
    same: Annotated[
        str, Query(pattern=_ANSWERS, description=f"Rows that are known pupils or classes. {_AS}")
    ] = "",
    different: Annotated[
        str, Query(pattern=_ANSWERS, description=f"Rows that are not who they seem. {_AS}")
    ] = "",
    encoding: Encoding = "",
    columns: Columns = "",
    first_row: FirstRow = None,
) -> pb.RosterImport:
    """Queues an import. The body is the file itself: a zip, a CSV or an xlsx."""
    _check_parameters(call)
    options = pb.ImportOptions(
        dry_run=dry_run, allow_removals=allow_removals, class_name=class_name, teacher_id=teacher_id
    )
    Choices.parse(encoding, columns, first_row).write_to(options)
    options.same.extend(filter(None, same.split(",")))
    options.different.extend(filter(None, different.split(",")))
    request = pb.ImportRequest(
        id=new_id("im"), options=options, principal=principal, language=call.language
    )
    upload = Upload(call.backend.settings, principal.district_id, request.id)
    megabytes = _EXPORT_MEGABYTES if principal.role == pb.PERSON_ROLE_ADMIN else _LIST_MEGABYTES
    needed = False
    try:
        request.idempotency.CopyFrom(call.idempotency(await _receive(call, upload, megabytes)))
        job: pb.RosterImport = await call.services.imports.CreateImport(request)
        needed = job.id == request.id
        return job
    except Unavailable:
        needed = True  # The job may have been queued all the same.
        raise
    finally:
        if not needed:
            upload.drop()


@routes.get("/v1/roster-imports")
async def list_roster_imports(
    call: Call, principal: Importer, limit: Limit = PAGE_SIZE, cursor: Cursor = ""
) -> pb.RosterImportList:
    """Imports, newest first. A teacher sees only their own."""
    page = pb.PageRequest(principal=principal, limit=limit, cursor=cursor)
    return await call.services.imports.ListImports(page)


@routes.get("/v1/roster-imports/{import_id}")
async def get_roster_import(call: Call, principal: Importer, import_id: str) -> pb.RosterImport:
    """How an import stands, and what it changed or would change."""
    return await call.services.imports.GetImport(pb.Lookup(principal=principal, id=import_id))


@routes.get("/v1/roster-imports/{import_id}/preview")
async def get_roster_import_preview(
    call: Call, principal: Staff, import_id: str
) -> pb.ImportPreview:
    """Who is added, changed and removed, by name, with what the import guessed."""
    return await call.services.imports.GetPreview(pb.Lookup(principal=principal, id=import_id))


def _check_parameters(call: Call) -> None:
    """Ignoring a misspelt `dry_run` would turn a trial into the real thing."""
    known = pb.ImportOptions.DESCRIPTOR.fields_by_name
    if unknown := [name for name in call.request.query_params if name not in known]:
        raise UnknownImportParameter(parameter=unknown[0], known=list(known))
    if call.header(b"content-type").lower().startswith("multipart/"):
        raise RosterSentAsForm


async def _receive(call: Call, upload: Upload, megabytes: int) -> bytes:
    """Streams the body to disk, and gives its hash."""
    digest = hashlib.blake2b()
    if not await receive_file(call, upload.open, digest, megabytes):
        raise EmptyRosterUpload
    return digest.digest()
