"""Looking at the top of a list, to say how it is to be read."""

from typing import Annotated

from fastapi import Query

from polyhall.infra.rpc.channel import SECONDS_FOR_LONG_WORK
from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.limits import MAX_LIST_BYTES, MB
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.account import Importer
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_gateway.http.uploads import receive_bytes
from polyhall_proto import pb

routes = Routes("rosters")

FILE_KINDS = ["application/zip", "text/csv", "application/octet-stream"]
Encoding = Annotated[
    str, Query(max_length=40, description="Of its text, such as `mac-roman`. Otherwise a guess.")
]
Columns = Annotated[
    str,
    Query(
        max_length=2000,
        description="What a list's columns hold, from the left, as `ListColumn`s with commas "
        "between them: `last_name,first_name,skip,email`. Otherwise its header says.",
    ),
]
FirstRow = Annotated[
    int | None,
    Query(
        ge=1,
        lt=2**31,
        description="With `columns`: the first pupil's row. Otherwise the one after a header that "
        "is known, or else 1.",
    ),
]


@routes.post("/v1/roster-samples", takes=FILE_KINDS, changes=False, quota=quotas.ROSTER_IMPORTS)
async def sample_roster(
    call: Call,
    principal: Importer,
    encoding: Encoding = "",
    columns: Columns = "",
    first_row: FirstRow = None,
) -> pb.RosterSample:
    """A list's first rows, and what each column is taken for. The body is the file itself.

    Nothing is stored, since any column may hold passwords.
    """
    request = pb.SampleRequest()
    Choices.parse(encoding, columns, first_row).write_to(request)
    request.file = await receive_bytes(call, MAX_LIST_BYTES // MB)
    return await call.services.roster_samples.SampleRoster(request, timeout=SECONDS_FOR_LONG_WORK)
