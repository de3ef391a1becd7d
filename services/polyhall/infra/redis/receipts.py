"""Idempotency. A receipt is a request's fingerprint, then what is needed to answer it again."""

import asyncio
from collections.abc import Callable

from polyhall.infra.ids import partition_for
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient
from polyhall.infra.redis.refusals import IdempotencyKeyReused
from polyhall_proto import pb

RECEIPT_SECONDS = 24 * 60 * 60
NO_KEY = pb.Idempotency()

_AT_ONCE = 200


def write_receipt(idempotency: pb.Idempotency, answer: bytes) -> bytes:
    """Empty for a request with no key, which tells the scripts to keep nothing."""
    return idempotency.fingerprint.encode() + b" " + answer if idempotency.key else b""


def read_receipt(idempotency: pb.Idempotency, receipt: bytes) -> bytes:
    fingerprint, _, answer = receipt.partition(b" ")
    if fingerprint.decode() != idempotency.fingerprint:
        raise IdempotencyKeyReused
    return answer


async def check_fingerprint(redis: RedisClient, idempotency: pb.Idempotency) -> None:
    """For a request whose body picks its partition, where another body would meet no receipt."""
    if idempotency.key and (receipt := await redis.command("GET", _key(idempotency))):
        read_receipt(idempotency, receipt)


async def keep_fingerprint(redis: RedisClient, idempotency: pb.Idempotency) -> None:
    if receipt := write_receipt(idempotency, b""):
        await redis.command("SET", _key(idempotency), receipt, "EX", RECEIPT_SECONDS)


async def drop_receipts(redis: RedisClient, is_doomed: Callable[[bytes], bool]) -> None:
    """Searches all receipts by their answers, which may hold a copy of what has been erased."""

    async def look_at(key: str) -> None:
        if (receipt := await redis.command("GET", key)) and is_doomed(receipt.partition(b" ")[2]):
            await redis.command("DEL", key)

    some: list[str] = []
    async for key in redis.scan(keys.receipt("?", "*")):
        some.append(key)
        if len(some) == _AT_ONCE:
            await asyncio.gather(*map(look_at, some))
            some.clear()
    await asyncio.gather(*map(look_at, some))


def _key(idempotency: pb.Idempotency) -> str:
    return keys.receipt(partition_for(idempotency.key), f"{idempotency.key}:fingerprint")
