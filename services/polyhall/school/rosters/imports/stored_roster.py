"""The stored people and classes that one import may change, and how it knows them again."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from polyhall.infra.redis.records import RecordRow, Records, term
from polyhall.school.directory.enrollment import members
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.imports.refusals import ExportSentAsList
from polyhall.school.rosters.roster import Format, Roster
from polyhall_proto import pb

_EXPORTS = "exports"


@dataclass(frozen=True)
class ImportSeries:
    """Imports that follow one another: a district's exports, or one teacher's lists."""

    district_id: str
    is_list: bool
    teacher_id: str

    @property
    def name(self) -> str:
        return f"lists:{self.teacher_id}" if self.is_list else _EXPORTS

    def key(self, roster_id: str) -> str:
        salted = f"{self.district_id} {roster_id}".encode()
        return hashlib.blake2b(salted, digest_size=12).hexdigest()

    def origin(self, roster_id: str) -> pb.Origin:
        return pb.Origin(teacher_id=self.teacher_id, series=self.name, key=self.key(roster_id))

    def owns(self, entry: pb.Person | pb.SchoolClass) -> bool:
        return entry.origin.series == self.name


def series_of(roster: Roster, district_id: str, teacher_id: str) -> ImportSeries:
    is_list = roster.format is Format.CLASS_LIST
    if teacher_id and not is_list:
        raise BadRoster(ExportSentAsList(format=roster.format))
    return ImportSeries(district_id, is_list, teacher_id)


@dataclass
class StoredRoster:
    """By id: what belongs to the series, and whatever shares an enrollment with that."""

    series: ImportSeries
    people: dict[str, RecordRow[pb.Person]]
    classes: dict[str, RecordRow[pb.SchoolClass]]

    def changed(self) -> Iterator[RecordRow[Any]]:
        """In an order that a second run can finish from, wherever the first one stops."""
        classes, owns = self.classes.values(), self.series.owns
        yield from (row for row in classes if not owns(row.body) and row.changed)
        yield from (row for row in self.people.values() if row.changed)
        yield from (row for row in classes if owns(row.body) and row.changed)


async def load_stored_roster(records: Records, series: ImportSeries) -> StoredRoster:
    people = await records.find(PEOPLE, term("series", series.name))
    if not series.teacher_id:
        # Those whom an admin added by hand, in case the roster has them too.
        people += await records.find(PEOPLE, term("series", ""))
    classes = await records.find(CLASSES, term("series", series.name))
    other_people = {series.teacher_id, *(each for row in classes for each in members(row.body))}
    other_classes = {each for row in people for each in row.body.class_ids}
    people += await records.many(PEOPLE, list(other_people - {row.id for row in people}))
    classes += await records.many(CLASSES, list(other_classes - {row.id for row in classes}))
    return StoredRoster(series, {row.id: row for row in people}, {row.id: row for row in classes})
