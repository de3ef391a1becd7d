"""The server, the caller, and a district's keys and audit trail."""

from importlib.metadata import version

from polyhall_gateway.auth.account import Admin, SignedIn
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.query import PAGE_SIZE, Cursor, Limit
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb

routes = Routes("district")

_VERSION = version("polyhall")


@routes.get("/v1/server")
async def get_server(call: Call) -> pb.ServerInfo:
    """Whether this server has accounts. It needs no credential."""
    return pb.ServerInfo(hosted=call.backend.settings.hosted, version=_VERSION)


@routes.get("/v1/me")
async def get_me(call: Call, principal: SignedIn) -> pb.Me:
    """Whose credential this is, their district, and what they may do."""
    return await call.services.districts.GetMe(pb.Lookup(principal=principal))


@routes.patch("/v1/district")
async def update_district(
    call: Call, principal: Admin, body: pb.UpdateDistrictRequest
) -> pb.District:
    """Renames the caller's district."""
    body.principal.CopyFrom(principal)
    return await call.services.districts.UpdateDistrict(body)


@routes.post("/v1/keys", status=201)
async def create_key(call: Call, principal: Admin, body: pb.ApiKeyRequest) -> pb.NewApiKey:
    """Makes an API key. Keep the token in the answer: only its hash is stored."""
    body.MergeFrom(pb.ApiKeyRequest(idempotency=call.idempotency(body), principal=principal))
    return await call.services.districts.CreateKey(body)


@routes.get("/v1/keys")
async def list_keys(
    call: Call, principal: Admin, limit: Limit = PAGE_SIZE, cursor: Cursor = ""
) -> pb.ApiKeyList:
    """The district's keys, revoked ones too, newest first."""
    page = pb.PageRequest(principal=principal, limit=limit, cursor=cursor)
    return await call.services.districts.ListKeys(page)


@routes.delete("/v1/keys/{key_id}", status=204)
async def revoke_key(call: Call, principal: Admin, key_id: str) -> None:
    """Ends a key at once."""
    await call.services.districts.RevokeKey(pb.Lookup(principal=principal, id=key_id))


@routes.get("/v1/audit")
async def list_audit(
    call: Call, principal: Admin, limit: Limit = PAGE_SIZE, cursor: Cursor = ""
) -> pb.AuditList:
    """Who did what, newest first. It holds ids, and never a name."""
    page = pb.PageRequest(principal=principal, limit=limit, cursor=cursor)
    return await call.services.districts.ListAudit(page)
