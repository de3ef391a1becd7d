"""The methods of `PrivacyService`."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from polyhall.district.privacy.erasure import ERASURES, TASK, begin_erasure, games_of
from polyhall.district.privacy.retention import RETENTION
from polyhall.district.tables import CLASSES, PEOPLE, retried
from polyhall.eventlog.audit import audit, deed
from polyhall.eventlog.games import GameLog
from polyhall.eventlog.records import Records
from polyhall.eventlog.store import Store
from polyhall.settings import Settings
from polyhall_proto.problems import NotFound
from polyhall_proto.v1 import privacy_pb2 as pb
from polyhall_proto.v1.game_pb2 import Entry
from polyhall_proto.v1.people_pb2 import Person
from polyhall_proto.v1.request_pb2 import Lookup, Principal


class Privacy:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings

    async def export_person(self, asked: Lookup) -> pb.PersonExport:
        records = self._records(asked.principal)
        person = (await records.get(PEOPLE, asked.id)).body
        classes = await records.many(CLASSES, person.class_ids)
        games = [game async for game in self._games_of(records, person)]
        await audit(self._store, asked.principal, "person.exported", person.id)
        return pb.PersonExport(
            person=person, class_names=[row.body.name for row in classes], games=games
        )

    async def erase_person(self, asked: Lookup) -> pb.Erasure:
        records = self._records(asked.principal)
        erasure_id = await records.earlier_answer(asked.idempotency) or await begin_erasure(
            records, self._settings, asked.principal, asked.id, asked.idempotency
        )
        erasure = (await records.get(ERASURES, erasure_id)).body
        erasure.status = pb.ERASURE_STATUS_RUNNING  # A repeat gets the first answer.
        return erasure

    async def get_erasure(self, asked: Lookup) -> pb.Erasure:
        return (await self._records(asked.principal).get(ERASURES, asked.id)).body

    async def get_retention(self, asked: Lookup) -> pb.Retention:
        records = self._records(asked.principal)
        return (await records.get_or_new(RETENTION, records.district_id)).body

    @retried
    async def set_retention(self, request: pb.RetentionRequest) -> pb.Retention:
        records = self._records(request.principal)
        row = await records.get_or_new(RETENTION, records.district_id)
        row.body.CopyFrom(pb.Retention(days=request.days or None))
        change = deed(request.principal, "retention.set", records.district_id)
        await records.save([row], audit=change, task=TASK)
        return row.body

    def _records(self, principal: Principal) -> Records:
        return Records(self._store, principal.district_id)

    async def _games_of(self, records: Records, person: Person) -> AsyncIterator[pb.ExportedGame]:
        for listing in await games_of(records, person.id):
            for listed in listing.seats:
                if listed.person_id != person.id:
                    listed.ClearField("person_id")
            with suppress(NotFound):
                reading = await GameLog(self._store).read(listing.id)
                for seat in reading.beside.seats_of({person.id}):
                    who = reading.beside.occupants[seat]
                    if who.person_id or who.name == person.name:
                        own = _moves_of(seat, reading.entries)
                        yield pb.ExportedGame(
                            listing=listing, seat=seat, name=who.name, entries=own
                        )


def _moves_of(seat: int, entries: Iterable[Entry]) -> list[Entry]:
    """What a fork inherited was played by whoever sat there before."""
    return [e for e in entries if e.HasField("seat") and e.seat == seat and not e.inherited]
