"""A district's schools. A principal reaches only their own."""

from polyhall_gateway.auth.account import Admin, Overseer
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.query import PAGE_SIZE, Cursor, Limit
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb

routes = Routes("people")


@routes.get("/v1/schools")
async def list_schools(
    call: Call, principal: Overseer, limit: Limit = PAGE_SIZE, cursor: Cursor = ""
) -> pb.SchoolList:
    """The district's schools or, for a principal, their own."""
    page = pb.PageRequest(principal=principal, limit=limit, cursor=cursor)
    return await call.services.schools.ListSchools(page)


@routes.post("/v1/schools", status=201)
async def create_school(call: Call, admin: Admin, body: pb.SchoolRequest) -> pb.School:
    """Adds a school by hand. An import brings in its own."""
    body.MergeFrom(pb.SchoolRequest(idempotency=call.idempotency(body), principal=admin))
    return await call.services.schools.CreateSchool(body)


@routes.get("/v1/schools/{school_id}")
async def get_school(call: Call, principal: Overseer, school_id: str) -> pb.School:
    """One school."""
    return await call.services.schools.GetSchool(pb.Lookup(principal=principal, id=school_id))


@routes.patch("/v1/schools/{school_id}")
async def update_school(
    call: Call, admin: Admin, school_id: str, body: pb.SchoolRequest
) -> pb.School:
    """Renames a school."""
    body.MergeFrom(pb.SchoolRequest(id=school_id, principal=admin))
    return await call.services.schools.UpdateSchool(body)


@routes.delete("/v1/schools/{school_id}", status=204)
async def delete_school(call: Call, admin: Admin, school_id: str) -> None:
    """Deletes a school that has no classes, open or archived."""
    await call.services.schools.DeleteSchool(pb.Lookup(principal=admin, id=school_id))
