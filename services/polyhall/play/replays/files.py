"""Uploaded logs in the shared folder: as sent until they are verified, and as entries after."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from google.protobuf.message import DecodeError

from polyhall.infra.files import remove_file, whole_file
from polyhall.infra.ids import is_id
from polyhall.play.replays.refusals import ReplayFileLost
from polyhall_proto import pb

REPLAY_PREFIX = "rp"

_LARGEST_SENT_IN_A_BACKUP = 4 * 2**20
"""A larger file that is not yet verified may be anything, and would only swell the backup."""


@dataclass(frozen=True)
class ReplayFiles:
    data_dir: Path

    @property
    def folder(self) -> Path:
        return self.data_dir / "replays"

    def sent(self, replay_id: str) -> Path:
        return self.folder / f"{replay_id}.jsonl"

    def verified(self, replay_id: str) -> Path:
        return self.folder / f"{replay_id}.pb.gz"

    def each(self) -> Iterator[tuple[str, Path]]:
        """Every file, drafts too, with its replay's id."""
        for path in self.folder.glob("*"):
            if is_id(replay_id := path.name.partition(".")[0], REPLAY_PREFIX):
                yield replay_id, path

    def create(self, replay_id: str) -> BinaryIO:
        self.folder.mkdir(parents=True, exist_ok=True)
        return self.sent(replay_id).open("xb")

    def saved(self) -> Iterator[pb.SavedReplay]:
        """For a backup, which one file that cannot be read must not stop."""
        for replay_id, path in self.each():
            with suppress(OSError):
                if path == self.verified(replay_id):
                    yield pb.SavedReplay(id=replay_id, verified=path.read_bytes())
                elif (
                    path == self.sent(replay_id)
                    and path.stat().st_size <= _LARGEST_SENT_IN_A_BACKUP
                ):
                    yield pb.SavedReplay(id=replay_id, sent=path.read_bytes())

    def restore(self, saved: pb.SavedReplay) -> None:
        # The id becomes a file's name, so it must be no more than an id.
        if is_id(saved.id, REPLAY_PREFIX):
            path = self.verified(saved.id) if saved.verified else self.sent(saved.id)
            self._put(path, saved.verified or saved.sent)

    def write_entries(self, replay_id: str, entries: Sequence[pb.Entry]) -> None:
        packed = gzip.compress(pb.Entries(entries=entries).SerializeToString(), 1)
        self._put(self.verified(replay_id), packed)

    def read_entries(self, replay_id: str) -> Sequence[pb.Entry]:
        with suppress(FileNotFoundError, EOFError, gzip.BadGzipFile, zlib.error, DecodeError):
            packed = self.verified(replay_id).read_bytes()
            if entries := pb.Entries.FromString(gzip.decompress(packed)).entries:
                return entries
        raise ReplayFileLost

    def open_sent(self, replay_id: str) -> BinaryIO:
        try:
            return self.sent(replay_id).open("rb")
        except FileNotFoundError:
            raise ReplayFileLost from None

    def drop_sent(self, replay_id: str) -> None:
        """Whatever stays is swept up later."""
        with suppress(OSError):
            remove_file(self.sent(replay_id))

    def _put(self, path: Path, content: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as file:
            file.write(content)
