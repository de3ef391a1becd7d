"""Who may export, and the ticket by which a browser saves the file straight to disk."""

from typing import Annotated

from polyhall_gateway.auth.account import Needs, principal_for, refusal_for
from polyhall_gateway.auth.account_claims import account_claims, principal_in
from polyhall_gateway.auth.refusals import MissingScope
from polyhall_gateway.http.call import Call
from polyhall_proto import pb
from polyhall_proto.problems import Forbidden, RateLimited, Unauthenticated


def export_ticket(call: Call, reader: pb.Principal, export_id: str) -> pb.Ticket:
    return call.backend.signer.ticket(
        _purpose(export_id), f"{reader.role}.{account_claims(reader)}"
    )


def _purpose(export_id: str) -> str:
    return f"download export {export_id}"


async def _exporter(call: Call) -> pb.Principal:
    """Teachers need no scope for it. A key does, unless it is an admin's."""
    principal = await principal_for(call)
    if principal.person_id and pb.SCOPE_TEACH not in principal.scopes:
        raise refusal_for(principal, pb.SCOPE_TEACH)
    if principal.key_id and {pb.SCOPE_EXPORT, pb.SCOPE_ADMIN}.isdisjoint(principal.scopes):
        raise MissingScope(scope="export")
    return principal


async def _downloader(call: Call) -> pb.Principal:
    ticket = call.request.query_params.get("ticket")
    if ticket is None:
        return await _exporter(call)
    purpose = _purpose(call.request.path_params["export_id"])
    role, _, holder = call.backend.signer.ticket_claims(purpose, ticket).partition(".")
    principal = await principal_in(call, holder)
    principal.role = pb.PersonRole.ValueType(int(role))
    return principal


_REFUSALS = (Unauthenticated, Forbidden, RateLimited)

Exporter = Annotated[pb.Principal, Needs(_exporter, ["account"], _REFUSALS, pb.SCOPE_EXPORT)]
Downloader = Annotated[
    pb.Principal, Needs(_downloader, ["account", "ticket"], _REFUSALS, pb.SCOPE_EXPORT)
]
