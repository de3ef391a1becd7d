"""The ids of all who have been erased. It is in no backup, so that it outlives every restore.

A line is `person DISTRICT_ID PERSON_ID` or `district DISTRICT_ID`, so the start of one never reads
as another. Release 0.1 wrote the ids alone.
"""

import fcntl
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from polyhall.infra.files import sync_folder
from polyhall.infra.ids import DISTRICT_PREFIX, is_id, new_id
from polyhall.infra.settings import Settings
from polyhall_proto.problems import InvalidRequest

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_IF_MEANT = " If that district was deleted, put the word `district` before its id."


@dataclass(frozen=True, slots=True)
class Erased:
    district_id: str
    person_id: str = ""
    """Empty for a whole district."""

    @property
    def line(self) -> str:
        if self.person_id:
            return f"person {self.district_id} {self.person_id}"
        return f"district {self.district_id}"


@dataclass(frozen=True, slots=True)
class ErasedList:
    erased: list[Erased]
    torn: list[str]
    """A sentence about each line that was cut short, and so erases nobody."""
    unsure: dict[str, int]
    """The line of each district that only 0.1 erased, which looks just like a torn one."""


def erased_list(settings: Settings) -> Path:
    return settings.erased_list or settings.data_dir / "erased.txt"


def note_erased(path: Path, erased: Iterable[Erased]) -> None:
    """It comes before the erasure. So if a crash tears a line, nobody was erased by it."""
    _append(path, (each.line for each in erased))


def note_unlisted(path: Path, erased: Iterable[Erased]) -> None:
    """For a restore, whose list may be the old system's own: an `unsure` line must stay so."""
    there = set(read_erased(path).erased) if path.exists() else set()
    note_erased(path, (each for each in erased if each not in there))


def note_kept(path: Path, district_id: str) -> None:
    """Takes back an `unsure` line."""
    _append(path, [f"kept {district_id}"])


def read_erased(path: Path) -> ErasedList:
    found: dict[Erased, None] = {}
    torn: dict[int, str] = {}
    unsure: dict[str, int] = {}
    is_past_the_released_form = False
    for number, line in enumerate(_lines(path), 1):
        # A power cut can leave zeros where the end of a write should be.
        words = line.rstrip("\0").split()
        if (named := _named_by(words)) is None:
            if not _is_a_start(words):
                raise InvalidRequest.for_operator(
                    f"Line {number} of {path} is not `person` with a district's id and a "
                    "person's, or `district` with its id."
                )
            if line.strip():
                torn[number] = ""
        elif len(words) == 1:
            if is_past_the_released_form or line.endswith((" ", "\0")):
                torn[number] = _IF_MEANT
            else:
                unsure[named.district_id] = number
        elif named not in found:
            # Nobody is erased from a district that is gone, so a line that said so was torn.
            if (earlier := unsure.pop(named.district_id, None)) and named.person_id:
                torn[earlier] = _IF_MEANT
            if words[0] != "kept":
                found[named] = None
        is_past_the_released_form |= named is not None and words[0] != named.district_id
    return ErasedList(
        erased=[*found, *map(Erased, unsure)],
        torn=[f"Line {n} of {path} is torn, and erases nobody.{torn[n]}" for n in sorted(torn)],
        unsure=unsure,
    )


def _append(path: Path, lines: Iterable[str]) -> None:
    with path.open("a") as file:
        # On NFS, two machines that append at once may otherwise write to the same place.
        fcntl.flock(file, fcntl.LOCK_EX)
        # It starts afresh, in case a crash or an editor left the last line unfinished.
        file.write("\n" + "".join(f"{line}\n" for line in lines))
        file.flush()
        os.fsync(file.fileno())
    sync_folder(path.parent)


def _lines(path: Path) -> list[str]:
    import chardet  # It keeps 35 MB, and most processes only add to the list.

    content = path.read_bytes()
    found = chardet.detect(content, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    encoding = found["encoding"] or "utf-8"  # It has no answer for a line that ends in zeros.
    return content.decode(encoding, errors="replace").lower().splitlines()


def _named_by(words: list[str]) -> Erased | None:
    match words:
        case ["district" | "kept", district] | [district] if is_id(district, DISTRICT_PREFIX):
            return Erased(district)
        case ["person", district, person] | [district, person] if is_id(person, "pe"):
            return Erased(district, person) if is_id(district, DISTRICT_PREFIX) else None
    return None


def _is_a_start(words: list[str]) -> bool:
    """Whether the end of some whole line would make this one whole."""
    start, district, person = " ".join(words), new_id(DISTRICT_PREFIX), new_id("pe")
    ids = f"{district} {person}"
    lines = ids, f"person {ids}", f"district {district}", f"kept {district}"
    return any(_named_by((start + line[len(start) :]).split()) for line in lines)
