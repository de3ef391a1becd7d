"""The methods of `PrivacyService`."""

import asyncio
from zoneinfo import ZoneInfo

from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL, Records, retried
from polyhall.play.context import Servicer
from polyhall.play.export_sections import Reader
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.store import audit, audit_entry
from polyhall.school.history.copy import history_of
from polyhall.school.history.sql.finding import count_games
from polyhall.school.lessons.store import LESSON_LIST
from polyhall.school.paging import count_before
from polyhall.school.privacy.erasure import ERASURES, TASK, begin_erasure
from polyhall.school.privacy.export_page import export_page
from polyhall.school.privacy.retention import DAY, RETENTION, leavers_before
from polyhall_proto import pb
from polyhall_proto.wording import Language


class PrivacyServicer(Servicer):
    async def export_person(self, asked: pb.Lookup) -> pb.PersonExport:
        records = self._records(asked.principal)
        person = (await records.get(PEOPLE, asked.id)).body
        export = pb.PersonExport()
        for policy in self._context.policies:
            if callable(policy.export):
                await policy.export(self._context, records, person, export)
        await audit(self._storage, asked.principal, "person.exported", person.id)
        return export

    async def render_person_export(self, request: pb.ExportPageRequest) -> pb.Document:
        export = await self.export_person(request.person)
        reader = Reader(Language(request.language), ZoneInfo(request.time_zone))
        return await asyncio.to_thread(export_page, self._context.features, export, reader)

    async def erase_person(self, asked: pb.Lookup) -> pb.Erasure:
        records = self._records(asked.principal)
        erasure_id = await records.earlier_answer(asked.idempotency) or await begin_erasure(
            self._context, records, asked.principal, asked.id, asked.idempotency
        )
        erasure = (await records.get(ERASURES, erasure_id)).body
        erasure.status = pb.ERASURE_STATUS_RUNNING  # A repeat gets the first answer.
        return erasure

    async def get_erasure(self, asked: pb.Lookup) -> pb.Erasure:
        return (await self._records(asked.principal).get(ERASURES, asked.id)).body

    async def get_retention(self, asked: pb.Lookup) -> pb.Retention:
        records = self._records(asked.principal)
        return (await records.get_or_new(RETENTION, records.district_id)).body

    @retried
    async def set_retention(self, request: pb.RetentionRequest) -> pb.Retention:
        records = self._records(request.principal)
        row = await records.get_or_new(RETENTION, records.district_id)
        row.body.CopyFrom(pb.Retention(days=request.days or None))
        change = audit_entry(request.principal, "retention.set", records.district_id)
        await records.save([row], audit=change, task=TASK)
        return row.body

    async def preview_retention(self, request: pb.RetentionRequest) -> pb.RetentionPreview:
        records, before = self._records(request.principal), now() - request.days * DAY
        older, newer = await history_of(self._context).ask(records.district_id, count_games, before)
        return pb.RetentionPreview(
            before=before,
            games=older,
            games_kept=newer,
            lessons=await count_before(records, LESSON_LIST, ALL, before),
            people=len(await leavers_before(records, before)),
        )

    def _records(self, principal: pb.Principal) -> Records:
        return Records(self._storage, principal.district_id)
