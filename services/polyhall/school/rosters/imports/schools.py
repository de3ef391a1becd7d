"""Brings schools into line with a roster. None is removed: its archived classes still name it."""

from polyhall.infra.ids import new_id
from polyhall.school.directory.store import SCHOOLS
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Roster
from polyhall_proto import pb
from polyhall_proto.names import name_key


class Schools:
    def __init__(self, held: StoredRoster) -> None:
        self._held, self._series = held, held.series
        schools = [row.body for row in held.schools.values()]
        self._by_key = {each.origin.key: each for each in schools if self._series.owns(each)}
        self._by_hand = {name_key(each.name): each for each in schools if not each.origin.series}

    def find(self, roster_id: str) -> pb.School | None:
        return self._by_key.get(self._series.key(roster_id))

    def update(self, roster: Roster) -> None:
        for roster_id, name in roster.schools.items():
            school = self.find(roster_id) or self._by_hand.pop(name_key(name), None)
            if school is None:
                school = pb.School(id=new_id("sc"))
                self._held.schools[school.id] = SCHOOLS.new(school.id, school)
            school.name = name
            school.origin.CopyFrom(self._series.origin(roster_id))
            self._by_key[school.origin.key] = school
