"""A system's data, opened for one command while none of its parts runs."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from polyhall.features import FEATURES
from polyhall.infra.settings import Settings
from polyhall.play.context import Context
from polyhall.play.log.storage import Storage
from polyhall_cli.local.data_folder import DataFolder
from polyhall_cli.local.own_redis import OwnRedis
from polyhall_cli.local.ports import free_ports
from polyhall_proto.problems import Unavailable


class RedisStopped(Unavailable):
    """The folder's own Redis ended before it was ready."""


@asynccontextmanager
async def opened(
    folder: DataFolder, redis_url: str | None, shared: Path | None = None
) -> AsyncIterator[Context]:
    """With no URL, it runs the folder's own Redis."""
    own = None if redis_url else OwnRedis(folder, *free_ports(1))
    settings = Settings(
        redis_url=own.url if own else str(redis_url), data_dir=shared or folder.path
    )
    async with AsyncExitStack() as running:
        if own:
            await own.start()
            running.push_async_callback(own.stop)
        context = await running.enter_async_context(Context(settings, FEATURES))
        if own:
            await _until_ready(own, context.storage)
        yield context


async def _until_ready(redis: OwnRedis, storage: Storage) -> None:
    while not await redis.ends_within(0.1):
        with suppress(Unavailable):
            return await storage.check_writable()
    raise RedisStopped.for_operator(f"Redis stopped. {redis.last_words()}")
