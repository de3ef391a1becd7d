"""A district's office, which imports rosters in this process against a real Redis."""

import pytest

from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.school.directory.enrollment import members
from polyhall.school.directory.people import PeopleServicer
from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE, REMOVED
from polyhall.school.rosters.imports import job
from polyhall.school.rosters.imports.servicer import RosterImportServicer
from polyhall.school.rosters.store import IMPORTS, PREVIEWS, Upload
from polyhall_proto import pb
from polyhall_proto.jsonform import loads
from polyhall_proto.v1.people_pb2 import PersonRequest
from tests.support.rosters import (
    files,
    manifest,
    zipped,
)


class Office:
    def __init__(self, context, district_id):
        self.context, self.settings = context, context.settings
        self.records = Records(context.storage, district_id)
        self.admin = pb.Principal(
            district_id=district_id, role=pb.PERSON_ROLE_ADMIN, scopes=[pb.SCOPE_ADMIN]
        )

    async def queue(self, content, **options):
        request = pb.ImportRequest(id=new_id("im"), options=options, principal=self.admin)
        with Upload(self.settings, self.records.district_id, request.id).open() as file:
            file.write(zipped(content) if isinstance(content, dict) else content)
        return (await RosterImportServicer(self.context).create_import(request)).id

    async def work(self):
        while await job.run_next_import(self.records, self.settings):
            pass

    async def die_after(self, writes, monkeypatch):
        """Works until so many writes have been made."""
        save, left = self.records.save, writes

        async def dying(*arguments, **named):
            nonlocal left
            if (left := left - 1) == -1:
                raise ConnectionError
            return await save(*arguments, **named)

        monkeypatch.setattr(self.records, "save", dying)
        with pytest.raises(ConnectionError):
            await self.work()

    async def run(self, content, **options):
        import_id = await self.queue(content, **options)
        await self.work()
        return (await self.records.get(IMPORTS, import_id)).body

    async def delta(self, version="1.1", **texts):
        modes = dict.fromkeys(texts, "delta")
        return await self.run(files(manifest=manifest(version, **modes), **texts))

    async def add(self, details, by=None):
        request = loads(PersonRequest, details.encode())
        request.principal.CopyFrom(by or self.admin)
        return await PeopleServicer(self.context).create_person(request)

    async def people(self, status=CURRENT):
        return {row.body.name: row.body for row in await self.records.find(PEOPLE, status)}

    async def classes(self):
        """Each class's people, with a star on its teachers. Checks that the people agree."""
        rows = await self.records.find(PEOPLE, CURRENT) + await self.records.find(PEOPLE, REMOVED)
        people = [row.body for row in rows]
        classes = [row.body for row in await self.records.find(CLASSES, CURRENT)]
        assert {(one.id, class_id) for one in people for class_id in one.class_ids} == {
            (person_id, each.id) for each in classes for person_id in members(each)
        }
        names = {person.id: person.name for person in people}
        return {
            each.name: sorted("*" * (one in each.teacher_ids) + names[one] for one in members(each))
            for each in classes
        }

    async def preview(self, done):
        return (await self.records.get(PREVIEWS, done.id)).body

    async def ids(self):
        return {name: person.id for name, person in (await self.people()).items()}

    async def change(self, person, **fields):
        request = pb.UpdatePersonRequest(id=person.id, principal=self.admin, **fields)
        return await PeopleServicer(self.context).update_person(request)

    async def stored_class(self, class_id):
        return (await self.records.get(CLASSES, class_id)).body
