"""Backing a system up, and restoring one."""

import os
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from polyhall.backup.backup_file import check_backup, read_backup, write_backup
from polyhall.backup.copying import check_loadable, clear, copy_in, copy_out, holds_keys
from polyhall.backup.restore_marks import (
    is_redis_marked,
    mark_folder,
    mark_redis,
    unmark_both,
    unmark_folder,
)
from polyhall.features import FEATURES
from polyhall.infra.folder_marks import HOSTED, RESTORING, is_marked, mark_hosted
from polyhall.infra.redis.rewriting import REWRITE_REFUSED, rewrite_files
from polyhall.infra.settings import Settings
from polyhall.play.context import Context
from polyhall.play.log.storage import Storage
from polyhall.school.districts.store import district_ids
from polyhall.school.history.listing import list_every_game, write_off_missing
from polyhall.school.privacy.erased_list import ErasedList, erased_list, note_unlisted, read_erased
from polyhall.school.privacy.restoring import erase_again
from polyhall_cli.local.data_folder import DataFolder
from polyhall_cli.local.stopped_system import opened
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, Unavailable


@dataclass(frozen=True)
class Restored:
    games: int
    warnings: list[str]


async def back_up(settings: Settings, file: Path) -> list[str]:
    """Gives a warning for each game that was left out."""
    warnings: list[str] = []

    async def records() -> AsyncIterator[pb.BackupRecord]:
        async for record in copy_out(context.storage):
            if record.damage:
                warnings.append(_left_out(record.game_id, record.damage))
            yield record

    async with Context(settings, FEATURES) as context:
        header = pb.BackupHeader(
            secret=settings.secret.get_secret_value(),
            has_districts=bool(await district_ids(context.storage)),
            hosted=is_marked(settings.data_dir, HOSTED),
        )
        await write_backup(file, header, records())
    return warnings


async def restore_into(
    data: Path, redis_url: str | None, file: Path, erased: Path | None
) -> Restored:
    header = check_backup(file)
    _check_arguments(header, erased)
    gone = read_erased(erased) if erased else ErasedList([], [], {})
    is_second_try = is_marked(data, RESTORING)
    _mark_if_new(data)
    folder = DataFolder(data)
    async with opened(folder, redis_url) as context:
        storage = context.storage
        try:
            await _check_empty(storage, folder.path)
            await check_loadable(storage, read_backup(file))
        except InvalidRequest:
            if not is_second_try:
                unmark_folder(folder.path)
            raise
        mark_folder(folder.path)
        await mark_redis(storage)
        try:
            await clear(storage)
            if "POLYHALL_SECRET" not in os.environ:
                folder.write("secret", header.secret)
            if header.hosted:
                mark_hosted(folder.path)
            restored = await _fill(context, file, gone)
        except BaseException:
            with suppress(Unavailable, OSError):
                await clear(storage)
            raise
        await unmark_both(storage, folder.path)
        return restored


def _check_arguments(header: pb.BackupHeader, erased: Path | None) -> None:
    if os.environ.get("POLYHALL_SECRET", header.secret) != header.secret:
        raise InvalidRequest.for_operator(
            "POLYHALL_SECRET is not the one that the backup was made under, so no token, key or "
            "badge would work. Set it to that one, or unset it to have it written to the folder."
        )
    if header.has_districts and erased is None:
        raise InvalidRequest.for_operator(
            "Pass the old system's erased.txt as --erased, so that nobody who has been erased "
            "comes back. If it has none because nobody has been, pass --erased /dev/null."
        )


def _mark_if_new(data: Path) -> None:
    """Before Redis is even started: if this is killed, it must not pass for a new system's."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not any(data.iterdir()):
        mark_folder(data)


async def _check_empty(storage: Storage, folder: Path) -> None:
    """But for what an unfinished restore left."""
    in_redis = not await is_redis_marked(storage, folder) and await holds_keys(storage)
    if in_redis or (not is_marked(folder, RESTORING) and any(storage.archive.game_ids())):
        raise InvalidRequest.for_operator(
            "There is data here already. Restore into an empty system."
        )


async def _fill(context: Context, file: Path, gone: ErasedList) -> Restored:
    storage = context.storage
    note_unlisted(erased_list(context.settings), gone.erased)
    copied = await copy_in(storage, read_backup(file))
    await list_every_game(storage)
    warnings = [*gone.torn, *(_left_out(*each) for each in copied.damaged.items())]
    for district_id in await erase_again(context, gone.erased):
        if line := gone.unsure.get(district_id):
            warnings.append(
                f"{district_id} is deleted, as line {line} of the erased list says. If it never "
                "was, that line is torn: take it out, and restore again into an empty system. "
                "`polyhall check` on the old data folder tells which."
            )
    for district_id in await district_ids(storage) if copied.damaged else ():
        await write_off_missing(storage, district_id)
    if gone.erased and not await rewrite_files(storage):
        warnings.append(REWRITE_REFUSED)
    return Restored(copied.games, warnings)


def _left_out(game_id: str, cause: str) -> str:
    return f"The archived game {game_id} is damaged, and is left out: {cause}."
