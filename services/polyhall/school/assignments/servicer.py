"""The methods of `AssignmentService`."""

from polyhall.infra.pacing import leave_batch
from polyhall.play.context import Servicer
from polyhall.school.assignments.doing import PupilsAssignments
from polyhall.school.assignments.settling import settle_game
from polyhall.school.assignments.teaching import TeachersAssignments
from polyhall_proto import pb


class AssignmentServicer(Servicer):
    async def create_assignment(self, asked: pb.AssignmentRequest) -> pb.AssignmentDetail:
        theirs = TeachersAssignments(self._context, asked.principal)
        return await theirs.detail(await theirs.create(asked))

    async def get_assignment(self, asked: pb.Lookup) -> pb.AssignmentDetail:
        return await TeachersAssignments(self._context, asked.principal).detail(asked.id)

    async def list_assignments(self, asked: pb.ListAssignmentsRequest) -> pb.AssignmentList:
        return await TeachersAssignments(self._context, asked.page.principal).page(asked)

    async def change_assignment(self, change: pb.AssignmentChange) -> pb.AssignmentDetail:
        theirs = TeachersAssignments(self._context, change.assignment.principal)
        await theirs.change(change)
        return await theirs.detail(change.assignment.id)

    async def delete_assignment(self, asked: pb.Lookup) -> pb.Assignment:
        await TeachersAssignments(self._context, asked.principal).delete(asked.id)
        return pb.Assignment()

    async def list_own_assignments(self, asked: pb.Lookup) -> pb.OwnAssignmentList:
        leave_batch()
        return await PupilsAssignments(self._context, asked.principal).listed()

    async def start_assignment(self, asked: pb.Lookup) -> pb.View:
        leave_batch()
        return await PupilsAssignments(self._context, asked.principal).start(asked.id)

    async def settle_assignment_game(self, asked: pb.Lookup) -> pb.AssignmentWork:
        leave_batch()
        return await settle_game(self._context, asked.id)
