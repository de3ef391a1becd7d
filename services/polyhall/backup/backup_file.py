"""A backup on disk: a header, then records, each after its length, all gzipped."""

import gzip
import zlib
from collections import deque
from collections.abc import AsyncIterable, Iterator
from pathlib import Path
from typing import Any

from google.protobuf import proto
from google.protobuf.message import DecodeError

from polyhall.infra.files import PRIVATE, whole_file
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, Unreadable

BACKUP_FORMAT = 2
"""Format 1 also had each district's lists and marks, and release 0.1 needs them."""

_MAGIC = b"polyhall backup\n"


async def write_backup(
    path: Path, header: pb.BackupHeader, records: AsyncIterable[pb.BackupRecord]
) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with whole_file(path, PRIVATE) as file:
        packed: Any = gzip.GzipFile(path.name, "wb", compresslevel=6, fileobj=file)
        with packed:
            packed.write(_MAGIC)
            header.format_version = BACKUP_FORMAT
            proto.serialize_length_prefixed(header, packed)
            async for record in records:
                proto.serialize_length_prefixed(record, packed)


def check_backup(path: Path) -> pb.BackupHeader:
    """Reads the whole file, so that a damaged one is refused before anything is restored."""
    try:
        with gzip.open(path) as packed:
            header = _header(packed)
            if header.format_version <= BACKUP_FORMAT:
                deque(_records(packed), maxlen=0)
    except (gzip.BadGzipFile, EOFError, zlib.error, DecodeError, ValueError):
        raise Unreadable.for_operator(
            f"{path} is not a Polyhall backup, or is damaged or cut short."
        ) from None
    if header.format_version > BACKUP_FORMAT:
        raise InvalidRequest.for_operator(
            f"{path} was made by a newer Polyhall. Restore it with that one."
        )
    return header


def read_backup(path: Path) -> Iterator[pb.BackupRecord]:
    packed: Any
    with gzip.open(path) as packed:
        _header(packed)
        yield from _records(packed)


def _records(packed: Any) -> Iterator[pb.BackupRecord]:
    while (record := proto.parse_length_prefixed(pb.BackupRecord, packed)) is not None:
        yield record


def _header(packed: Any) -> pb.BackupHeader:
    is_ours = packed.read(len(_MAGIC)) == _MAGIC
    header = proto.parse_length_prefixed(pb.BackupHeader, packed) if is_ours else None
    if header is None:
        raise ValueError("The header is missing.")
    return header
