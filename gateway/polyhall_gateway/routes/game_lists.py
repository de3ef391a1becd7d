"""Finding a district's games, and one's own place in them."""

from typing import Annotated, Literal

from fastapi import Query

from polyhall.infra.rpc.channel import SECONDS_FOR_LONG_WORK
from polyhall_gateway.auth.account import SignedIn
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.query import PAGE_SIZE, Cursor, Limit, Since, Until, period
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_proto.problems import NotFound

routes = Routes("games")

_Id = Annotated[str, Query(max_length=80)]


@routes.get("/v1/games", problems=[NotFound])
async def list_games(
    call: Call,
    principal: SignedIn,
    class_id: _Id = "",
    lesson_id: _Id = "",
    person_id: _Id = "",
    status: Literal["waiting", "playing", "paused", "finished", "aborted"] | None = None,
    since: Since = None,
    until: Until = None,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = "",
) -> pb.GameList:
    """Games, newest first: a pupil's own, those of a teacher's classes, or all of a district's.

    With `person_id`, a teacher also gets that pupil's earlier work, from before their class.
    It has every change that was made before the request. Dates are those on which games began.
    """
    request = pb.ListGamesRequest(
        page=pb.PageRequest(principal=principal, limit=limit, cursor=cursor),
        class_id=class_id,
        lesson_id=lesson_id,
        person_id=person_id,
        status=pb.GameStatus.Value(f"GAME_STATUS_{(status or 'unspecified').upper()}"),
        period=period(since, until),
    )
    return await call.services.reports.ListGames(request, timeout=SECONDS_FOR_LONG_WORK)


@routes.post("/v1/games/{game_id}/tokens", status=201, changes=False)
async def create_game_token(
    call: Call, principal: SignedIn, game_id: str, host: bool = False
) -> pb.JoinReply:
    """The token of the caller's own seat. If they have none, or with `host`, it is the host's.

    That is for whoever started the game, the teachers of its class, and admins. A principal gets
    the spectators' token instead, as does a teacher for a game from a pupil's earlier work. There
    it shows the names of their own pupils only.
    """
    asked = pb.PlaceRequest(game=pb.Lookup(principal=principal, id=game_id), host=host)
    caller = await call.services.reports.FindPlace(asked)
    view = await call.services.for_game(game_id).GetView(pb.ViewRequest(caller=caller))
    terms, me = await call.backend.access.terms_for(principal, game_id), principal.person_id
    tokens = call.backend.tokens
    if caller.HasField("seat"):
        token = tokens.seat(game_id, caller.seat, terms.for_seat(caller.seat, me))
        return pb.JoinReply(view=view, token=token)
    caller.stamps.CopyFrom(terms.for_host(me))
    token = tokens.token(caller)
    is_host = caller.role == pb.GAME_ROLE_HOST
    spectator = tokens.spectator(game_id, caller.stamps) if is_host else token
    return pb.JoinReply(view=view, token=token, spectator_token=spectator)
