"""The token of a child who is asking for their seat. It opens that request, and nothing else."""

from typing import Annotated

from polyhall.school.lessons.attendance_refusals import NoSuchRejoin
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Dependency
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, Unauthenticated

_PURPOSE = "rejoin"


class RejoinNotYours(Unauthenticated):
    en = "Only the device that asked for a seat can follow that request."
    es = "Solo el dispositivo que pidió el lugar puede seguir esa petición."


def rejoin_token(call: Call, lesson_id: str, rejoin_id: str) -> str:
    return call.backend.signer.sign(_PURPOSE, f"{lesson_id}.{rejoin_id}")


async def _own_rejoin(call: Call) -> pb.RejoinLookup:
    claims = call.backend.signer.claims(_PURPOSE, call.bearer or "")
    if claims is None:
        raise RejoinNotYours
    lesson_id, _, rejoin_id = claims.partition(".")
    if rejoin_id != call.request.path_params["rejoin_id"]:
        raise NoSuchRejoin
    call.identity = rejoin_id
    return pb.RejoinLookup(lesson=pb.Lookup(id=lesson_id), rejoin_id=rejoin_id)


OwnRejoin = Annotated[
    pb.RejoinLookup, Dependency(_own_rejoin, ["rejoin_token"], (Unauthenticated, NotFound))
]
