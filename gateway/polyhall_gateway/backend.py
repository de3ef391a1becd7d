"""Everything behind the gateway. It is wired once, when the app starts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from polyhall.eventlog.follow import Follower
from polyhall.eventlog.games import GameLog
from polyhall.eventlog.store import Store
from polyhall.eventlog.uptime import Uptime
from polyhall.rpc.clients import Services
from polyhall.settings import Settings
from polyhall.webhooks.registry import WebhookRegistry
from polyhall_gateway.signing import Signer
from polyhall_gateway.tokens import GameTokens


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store.of(settings)
        self.log = GameLog(self.store)
        self.follower = Follower(self.store)
        self.uptime = Uptime(self.store)
        self.services = Services(settings)
        self.webhooks = WebhookRegistry(self.store, settings)
        self.signer = Signer(settings.secret.get_secret_value())
        self.tokens = GameTokens(self.signer)


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Backend]:
    backend = Backend(settings)
    chores = [backend.follower.run(), backend.uptime.keep_beating("gateway")]
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield backend
    finally:
        for task in tasks:
            task.cancel()
        await backend.services.close()
        await backend.store.close()
