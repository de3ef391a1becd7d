"""What a pupil does with assignments. Nothing here reads anything of another pupil's."""

from polyhall.infra.clock import now
from polyhall.play.context import Context
from polyhall.play.log.deleting import forget_occupants
from polyhall.school.assignments import refusals
from polyhall.school.assignments.audience import is_set_for
from polyhall.school.assignments.games import open_game
from polyhall.school.assignments.settling import current_work, note
from polyhall.school.assignments.showing import terms_in
from polyhall.school.assignments.store import ASSIGNMENTS, WORK, work_id, work_row
from polyhall.school.assignments.work import PUPILS_SEAT, as_shown
from polyhall.school.directory.merged import present_id
from polyhall.school.directory.reach import Reach
from polyhall.school.directory.refusals import NoSuchPerson
from polyhall.school.directory.store import PEOPLE
from polyhall_proto import pb

FINISHED_SHOWN = 20


class PupilsAssignments:
    """Make one for each request."""

    def __init__(self, context: Context, pupil: pb.Principal) -> None:
        if pupil.role != pb.PERSON_ROLE_PUPIL:
            raise refusals.AssignmentsAreForPupils
        self._context, self._pupil, self._me = context, pupil, pupil.person_id
        self._reach = Reach(context.storage, pupil)
        self._records = self._reach.records

    async def listed(self) -> pb.OwnAssignmentList:
        set_for_me = [
            terms_in(row.body, school_class)
            for school_class in await self._reach.own_classes()
            for row in await self._records.find(ASSIGNMENTS, school_class.id)
            if is_set_for(self._me, row.body, school_class)
        ]
        begun = await self._records.many(WORK, [work_id(each.id, self._me) for each in set_for_me])
        work = {
            row.body.assignment_id: await current_work(self._context, self._records, row.body)
            for row in begun
        }
        own = [
            pb.OwnAssignment(terms=terms, work=as_shown(work.get(terms.id), terms, now()))
            for terms in set_for_me
        ]
        to_do = [each for each in own if not (each.work.finished_at or each.terms.closed_at)]
        to_do.sort(key=lambda each: (each.terms.due_at, each.terms.created_at))
        finished = [each for each in own if each.work.finished_at]
        finished.sort(key=lambda each: -each.work.finished_at)
        return pb.OwnAssignmentList(assignments=[*to_do, *finished[:FINISHED_SHOWN]])

    async def start(self, assignment_id: str) -> pb.View:
        """Their game that is under way, or else a new one."""
        assignment = (await self._records.get(ASSIGNMENTS, assignment_id)).body
        terms = assignment.terms
        classes = (each for each in await self._reach.own_classes() if each.id == terms.class_id)
        if not any(is_set_for(self._me, assignment, each) for each in classes):
            raise refusals.NoSuchAssignment
        row = await work_row(self._records, terms.id, self._me)
        work = await current_work(self._context, self._records, row.body)
        if work.status == pb.WORK_STATUS_FINISHED:
            raise refusals.AssignmentFinished
        if terms.closed_at:
            raise refusals.AssignmentClosed
        is_under_way = work.status == pb.WORK_STATUS_STARTED
        game_id = work.game_id if is_under_way else await self._begin(terms, work.tries)
        seat = pb.Caller(game_id=game_id, role=pb.GAME_ROLE_SEAT, seat=PUPILS_SEAT)
        return await self._context.services.for_game(game_id).GetView(pb.ViewRequest(caller=seat))

    async def _begin(self, terms: pb.AssignmentTerms, tries: int) -> str:
        name = (await self._records.get(PEOPLE, self._me)).body.name
        game_id = await open_game(self._context, terms, self._pupil, name, tries)
        (first,) = (await self._context.games.log.entries_after(game_id, 0, most=1)).entries
        begun = pb.AssignmentWork(
            status=pb.WORK_STATUS_STARTED, game_id=game_id, started_at=first.at
        )
        await note(self._records, terms.id, self._me, begun)
        if not await self._records.many(PEOPLE, [await present_id(self._records, self._me)]):
            # An erasure began meanwhile, and may have passed this game by.
            await forget_occupants(self._context.storage, game_id, {self._me})
            raise NoSuchPerson
        return game_id
