"""The methods of `LearningService`."""

from collections.abc import Sequence

from polyhall.infra.pacing import leave_batch, paced
from polyhall.infra.redis.records import Records
from polyhall.play.context import Servicer
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.labels import label
from polyhall.school.directory.merged import present_id
from polyhall.school.directory.pupil_work import work_of
from polyhall.school.directory.refusals import NoSuchPerson
from polyhall.school.directory.visibility import Directory
from polyhall.school.learning.practice import start_practice
from polyhall.school.learning.pupils import PupilRecords
from polyhall.school.learning.refusals import NotTheirTeacher, OnlyPupilsHaveProgress
from polyhall.school.learning.showing import link_evidence, progress_in, shared_misconceptions
from polyhall.school.learning.sittings import SittingRecord
from polyhall_proto import pb


class LearningServicer(Servicer):
    async def start_practice(self, asked: pb.PracticeRequest) -> pb.View:
        return await start_practice(self._context, asked)

    async def get_progress(self, asked: pb.Lookup) -> pb.Progress:
        leave_batch()
        directory = Directory(self._storage, asked.principal)
        person = (await directory.person_row(asked.id)).body
        if not learns(person):
            raise OnlyPupilsHaveProgress
        if not (await work_of(directory, person)).includes_earlier_work:
            raise NotTheirTeacher
        if not (found := await self._progress_of(directory, [person])):
            raise NoSuchPerson
        return found[0].progress

    async def get_sitting_progress(self, asked: pb.Lookup) -> pb.Progress:
        leave_batch()
        progress = progress_in(await SittingRecord(self._storage, asked.id).current())
        progress.up_to_date = True
        link_evidence(progress, lambda _: True)
        return progress

    async def get_class_progress(self, asked: pb.Lookup) -> pb.ClassProgress:
        leave_batch()
        directory = Directory(self._storage, asked.principal)
        pupil_ids = (await directory.class_row(asked.id)).body.pupil_ids
        people = [row.body for row in await directory.person_rows(pupil_ids)]
        label(people)
        people.sort(key=lambda person: (person.name.casefold(), person.id))
        pupils = await self._progress_of(directory, people)
        return pb.ClassProgress(misconceptions=shared_misconceptions(pupils), pupils=pupils)

    async def count_game(self, asked: pb.Lookup) -> pb.GameCounted:
        leave_batch()
        metadata = await self._games.log.metadata(asked.id)
        records = Records(self._storage, district_id := metadata.record.owner.district_id)
        seated = {who.person_id for who in metadata.occupants.values()} - {""}
        person_ids = {await present_id(records, each) for each in seated}
        await PupilRecords(self._context, district_id).count_game(list(person_ids), asked.id)
        return pb.GameCounted()

    async def _progress_of(
        self, directory: Directory, people: Sequence[pb.Person]
    ) -> list[pb.PupilProgress]:
        """Less anyone who is erased meanwhile."""
        records = PupilRecords(self._context, directory.principal.district_id)
        current = await records.current([person.id for person in people])
        pupils, still_here = [], [person for person in people if person.id in current]
        async for person in paced(directory.principal.district_id, still_here):
            progress = progress_in(current[person.id].record)
            progress.up_to_date = current[person.id].is_whole
            link_evidence(progress, (await work_of(directory, person)).includes)
            pupils.append(
                pb.PupilProgress(
                    person_id=person.id, name=person.name, label=person.label, progress=progress
                )
            )
        return pupils
