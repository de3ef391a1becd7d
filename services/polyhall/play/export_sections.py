"""What a feature tells a parent: the parts of the page that is made of a person's export."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import IntEnum, auto

from polyhall_proto import pb
from polyhall_proto.wording import Language, fill

_MONTHS = {
    Language.ENGLISH: "January February March April May June July August September October "
    "November December",
    Language.SPANISH: "enero febrero marzo abril mayo junio julio agosto septiembre octubre "
    "noviembre diciembre",
}


class Place(IntEnum):
    """Where on the page a section goes. Within a place, sections follow the list of features."""

    RECORD = auto()
    LEARNING = auto()
    GAMES = auto()
    MADE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Section:
    """All of it is plain text, in the reader's language."""

    place: Place
    title: str
    text: str = ""
    facts: Sequence[tuple[str, str]] = ()
    """Each with its label. One that is empty is left out."""
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str | int]] = ()


@dataclass(frozen=True)
class Reader:
    language: Language
    zone: tzinfo

    def say(self, en: str, es: str, **values: object) -> str:
        """The templates are those of `wording.py`."""
        return fill(en if self.language is Language.ENGLISH else es, values, self.language)

    def day(self, milliseconds: int) -> str:
        at = self._local(milliseconds)
        return self.say("{d} {m} {y}", "{d} de {m} de {y}", d=at.day, m=self._month(at), y=at.year)

    def moment(self, milliseconds: int) -> str:
        """Short enough for a table."""
        at = self._local(milliseconds)
        return f"{at.day} {self._month(at)[:3]} {at.year}, {at:%H:%M}"

    def _month(self, at: datetime) -> str:
        return _MONTHS[self.language].split()[at.month - 1]

    def _local(self, milliseconds: int) -> datetime:
        return datetime.fromtimestamp(milliseconds / 1000, self.zone)


Describe = Callable[[pb.PersonExport, Reader], Iterable[Section]]
"""Words what a feature's stores added to an export."""
