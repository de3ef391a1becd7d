"""One archived game as bytes, and how to tell that they are damaged."""

import errno
import gzip
import zlib
from pathlib import Path

from google.protobuf.message import DecodeError

from polyhall.infra.ids import partition_of
from polyhall.play.log.game_ids import spec_of_game
from polyhall.play.log.refusals import ArchiveUnreadable
from polyhall_proto import pb
from polyhall_proto.problems import Internal, Unavailable

ARCHIVE_FORMAT = 1

# Faults of one file, which a later try would meet again. Any other is the machine's.
_LASTING = {errno.EACCES, errno.EPERM, errno.EISDIR, errno.ELOOP, errno.EIO, errno.EBADMSG}


class DamagedGame(Internal):
    """`cause` is for the operator. It never quotes the file, which holds names."""

    en = "This game's file is damaged. Tell whoever runs the server."
    es = "El archivo de esta partida está dañado. Avisa a quien administra el servidor."

    def __init__(self, game_id: str, cause: str) -> None:
        super().__init__()
        self.game_id, self.cause = game_id, cause


class NewerGame(Unavailable):
    """The file is whole, but only a later release can read it."""

    en = "This game was archived by a newer Polyhall, and opens only with that."
    es = "Esta partida se guardó con un Polyhall más nuevo, y solo se abre con ese."


def pack(game_id: str, game: pb.ArchivedGame) -> bytes:
    game.format_version, game.game_id = ARCHIVE_FORMAT, game_id
    return gzip.compress(game.SerializeToString())


def read_packed(game_id: str, path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        if error.errno in _LASTING:
            raise DamagedGame(game_id, f"it cannot be read ({error.strerror})") from error
        raise ArchiveUnreadable from error


def unpack(game_id: str, packed: bytes) -> pb.ArchivedGame:
    if not packed:
        raise DamagedGame(game_id, "it is empty")
    try:
        game = pb.ArchivedGame.FromString(gzip.decompress(packed))
        if game.format_version > ARCHIVE_FORMAT:
            raise NewerGame
        if flaw := _flaw(game_id, game):
            raise DamagedGame(game_id, flaw)
    except EOFError:
        raise DamagedGame(game_id, "it is cut short") from None
    except (gzip.BadGzipFile, zlib.error, DecodeError):
        raise DamagedGame(game_id, "its bytes are not the ones that were written") from None
    return game


def _flaw(game_id: str, game: pb.ArchivedGame) -> str | None:
    entries = [pb.Entry.FromString(entry) for entry in game.entries]
    in_order = all(entry.version == due and entry.events for due, entry in enumerate(entries, 1))
    if not (entries and in_order and "record" in game.beside):
        return "part of the game is missing"
    for seat in filter(str.isdigit, game.beside):
        pb.Occupant.FromString(game.beside[seat])
    # Release 0.1 wrote no id, but a game's kind and its join code each tell part of it.
    code = pb.GameRecord.FromString(game.beside["record"]).join_code.lower()
    is_its_own = (
        game.game_id in ("", game_id)
        and entries[0].events[0].game_created.game == spec_of_game(game_id).kind
        and code[:1] in ("", partition_of(game_id))
    )
    return None if is_its_own else "it holds another game"
