"""A seat's or the host's webhook, and its delivery log."""

from secrets import token_hex

from polyhall.eventlog.webhooks import WebhookStore
from polyhall.outbound import BadAddress, checked_url
from polyhall.webhooks.signature import secret_of
from polyhall_gateway.call import Call
from polyhall_gateway.players import GameCaller
from polyhall_gateway.routing import Routes
from polyhall_proto.problems import Forbidden, InvalidRequest, NotFound
from polyhall_proto.v1.request_pb2 import GAME_ROLE_HOST, GAME_ROLE_SPECTATOR, Caller, Owner
from polyhall_proto.v1.storage_pb2 import GameWebhooks
from polyhall_proto.v1.webhook_pb2 import Webhook, WebhookRequest

routes = Routes("webhooks")


@routes.put("/v1/games/{game_id}/webhook", problems=[Forbidden])
async def set_webhook(call: Call, caller: GameCaller, body: WebhookRequest) -> Webhook:
    """Sets this token's one webhook. Sending the same again changes nothing.

    Where Polyhall is hosted, only the host of a game that an API key started may have one.
    """
    holder, settings = _holder(caller), call.backend.settings
    game = await call.backend.log.read(caller.game_id)
    if settings.hosted:
        _check_run_by_a_program(caller, game.beside.record.owner)
    try:
        checked_url(body.url, lambda _: settings.private_webhooks)
    except BadAddress as why:
        raise InvalidRequest(f"`url` {why}.") from None
    wanted = Webhook(url=body.url, events=sorted(set(body.events)), active=True, salt=token_hex(12))
    if caller.HasField("seat"):
        wanted.seat = caller.seat

    def put(webhooks: GameWebhooks) -> Webhook:
        kept = webhooks.by_holder[holder]
        if not (kept.active and (kept.url, kept.events) == (wanted.url, wanted.events)):
            kept.CopyFrom(wanted)
        return kept

    webhook = await WebhookStore(call.backend.store).change(caller.game_id, put, wake=True)
    webhook.secret = secret_of(webhook, settings)
    return webhook


@routes.get("/v1/games/{game_id}/webhook", problems=[Forbidden])
async def get_webhook(call: Call, caller: GameCaller) -> Webhook:
    """This token's webhook, with its latest deliveries."""
    holder = _holder(caller)
    webhooks = await WebhookStore(call.backend.store).of_game(caller.game_id)
    if holder not in webhooks.by_holder:
        raise NotFound("This token has no webhook.")
    return webhooks.by_holder[holder]


@routes.delete("/v1/games/{game_id}/webhook", status=204, problems=[Forbidden])
async def delete_webhook(call: Call, caller: GameCaller) -> None:
    """Removes this token's webhook, if it has one, with whatever was still to be sent."""
    holder = _holder(caller)
    await WebhookStore(call.backend.store).change(
        caller.game_id, lambda webhooks: webhooks.by_holder.pop(holder, None)
    )


def _holder(caller: Caller) -> str:
    if caller.role == GAME_ROLE_SPECTATOR:
        raise Forbidden("Only a seat or the host may have a webhook.")
    return "host" if caller.role == GAME_ROLE_HOST else str(caller.seat)


def _check_run_by_a_program(caller: Caller, owner: Owner) -> None:
    """Pupils hold seats and host their own games, and must not make the server send requests."""
    if caller.role != GAME_ROLE_HOST or owner.person_id or not owner.district_id:
        raise Forbidden("Here, only the host of a game that an API key started may set a webhook.")
