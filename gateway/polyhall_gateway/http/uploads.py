"""Large bodies. Most go straight to a file, so that memory does not grow with them."""

import asyncio
import os
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

import structlog
from starlette.requests import ClientDisconnect

from polyhall.infra.files import sync_folder
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.refusals import BodyCutShort, CannotStoreFile, FileTooLarge

# A disk that Redis shares would keep every move waiting behind one large sync.
_BYTES_BETWEEN_SYNCS = 2**20
_log = structlog.get_logger()


async def receive_file(
    call: Call, create: Callable[[], BinaryIO], digest: blake2b, megabytes: int
) -> int:
    """Writes the body to a new file and to the digest, and gives its size once it is on disk."""
    limit, too_large = megabytes * 2**20, FileTooLarge(most_megabytes=megabytes)
    if int(call.header(b"content-length") or 0) > limit:
        raise too_large
    size, unwritten = 0, bytearray()
    try:
        with await asyncio.to_thread(create) as file:
            async for chunk in call.request.stream():
                if (size := size + len(chunk)) > limit:
                    raise too_large
                unwritten += chunk
                if len(unwritten) >= _BYTES_BETWEEN_SYNCS:
                    await asyncio.to_thread(_write, unwritten, file, digest)
                    unwritten.clear()
            await asyncio.to_thread(_write, unwritten, file, digest)
            await asyncio.to_thread(sync_folder, Path(file.name).parent)
    except ClientDisconnect:
        raise BodyCutShort from None
    except OSError as error:
        _log.error("An upload cannot be stored", cause=error.strerror)
        raise CannotStoreFile from error
    return size


async def receive_bytes(call: Call, megabytes: int) -> bytes:
    """For a body that must not touch the disk."""
    limit, body = megabytes * 2**20, bytearray()
    promised = int(call.header(b"content-length") or 0)
    try:
        async for chunk in call.request.stream():
            body += chunk
            if max(promised, len(body)) > limit:
                raise FileTooLarge(most_megabytes=megabytes)
    except ClientDisconnect:
        raise BodyCutShort from None
    return bytes(body)


def _write(content: bytearray, file: BinaryIO, digest: blake2b) -> None:
    digest.update(content)
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
