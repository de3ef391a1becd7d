"""The methods of `AttendanceService`."""

from collections.abc import AsyncIterator, Awaitable, Callable

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context, Servicer
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit
from polyhall.school.lessons.admission import queue_at
from polyhall.school.lessons.attendance import Attendance, attendance_of
from polyhall.school.lessons.attendance_refusals import NoSuchGuest, NotAPupil, RejoinAnswered
from polyhall.school.lessons.control import LessonControl
from polyhall.school.lessons.guests import Guest
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.refusals import LessonEnded, PersonOrGuestNeeded
from polyhall.school.lessons.rejoin_store import RejoinStore
from polyhall.school.lessons.rejoins import Rejoins
from polyhall.school.lessons.store import LessonStore
from polyhall_proto import pb


class AttendanceServicer(Servicer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lessons, self._index = LessonStore(self._storage), LessonIndex(self._storage)
        self._control = LessonControl(context)

    async def update_guest(self, request: pb.GuestLookup) -> pb.Attendee:
        asked, change = request.lesson, request.change
        await self._index.lesson(asked)
        if bool(change.name) == bool(change.person_id):
            raise PersonOrGuestNeeded
        if change.person_id:
            pupil = await self._pupil(asked.principal, change.person_id)
            await self._to_guest(request, lambda guest: guest.match(pupil))
            await self._note(asked, "guest.matched", pupil.id)
        else:
            await self._to_guest(request, lambda guest: guest.rename(change.name))
            await self._note(asked, "guest.renamed")
        attendance = await attendance_of(self._games, (await self._lessons.get(asked.id)).body)
        for place in attendance.of_guest(request.guest_id):
            return attendance.by_id[place.person_id or place.guest_id].to_message()
        raise NoSuchGuest

    async def remove_guest(self, request: pb.GuestLookup) -> pb.GuestRemoved:
        await self._index.lesson(request.lesson)
        await self._to_guest(request, Guest.remove)
        await self._note(request.lesson, "guest.removed")
        return pb.GuestRemoved()

    async def ask_to_rejoin(self, request: pb.AskToRejoinRequest) -> pb.Rejoin:
        asked = request.lesson
        lesson = (await self._lessons.get(asked.id)).body
        _check_not_ended(lesson)
        known = await self._names_in(lesson)
        async with queue_at(asked.id):
            rejoins = Rejoins(self._context, asked.id)
            return await rejoins.ask(request.name, asked.idempotency, known)

    async def withdraw_rejoin(self, request: pb.RejoinLookup) -> pb.Rejoin:
        async with queue_at(request.lesson.id):
            return await Rejoins(self._context, request.lesson.id).withdraw(request.rejoin_id)

    async def answer_rejoin(self, request: pb.RejoinLookup) -> pb.Rejoin:
        asked, answer = request.lesson, request.answer
        await self._index.lesson(asked)
        rejoins = Rejoins(self._context, asked.id)
        async with queue_at(asked.id):
            stored = await rejoins.store.get(request.rejoin_id)
            if stored.answer == answer:
                return stored.rejoin
            if stored.HasField("answer"):
                raise RejoinAnswered
            seat = None
            if answer.HasField("give_seat"):
                seat = await self._give_seat(rejoins, request)
            elif answer.HasField("seat_as_guest"):
                seat = await rejoins.seat(stored.rejoin.id, pb.JoinRequest(name=stored.rejoin.name))
            return await rejoins.note_answer(stored.rejoin.id, answer, seat)

    async def _give_seat(self, rejoins: Rejoins, request: pb.RejoinLookup) -> pb.Caller:
        asked, attendee_id = request.lesson, request.answer.give_seat.attendee_id
        seat, is_guest = None, "." in attendee_id
        async for lesson, attendance in self._until_no_game_opens(asked.id):
            _check_not_ended(lesson)
            if attendee := attendance.by_id.get(attendee_id):
                seat = await rejoins.give_back(attendee)
        if seat is None:
            if is_guest:
                raise NoSuchGuest
            pupil = await self._pupil(asked.principal, attendee_id)
            child = pb.JoinRequest(name=pupil.label, person_id=pupil.id)
            seat = await rejoins.seat(request.rejoin_id, child)
        await self._note(asked, "seat.given_back", *([] if is_guest else [attendee_id]))
        return seat

    async def _to_guest(
        self, request: pb.GuestLookup, change: Callable[[Guest], Awaitable[None]]
    ) -> None:
        was_found = False
        async with queue_at(request.lesson.id):
            async for lesson, attendance in self._until_no_game_opens(request.lesson.id):
                if attendance.of_guest(request.guest_id):
                    was_found = True
                    await change(Guest(self._context, lesson, attendance, request.guest_id))
        if not was_found:
            raise NoSuchGuest

    async def _until_no_game_opens(
        self, lesson_id: str
    ) -> AsyncIterator[tuple[pb.StoredLesson, Attendance]]:
        """A next game that opens during a change may have copied its seats from before that."""
        seen = -1
        while len((lesson := await self._control.settle(lesson_id)).game_ids) > seen:
            seen = len(lesson.game_ids)
            yield lesson, await attendance_of(self._games, lesson)

    async def _pupil(self, principal: pb.Principal, person_id: str) -> pb.Person:
        if not principal.district_id:
            raise NotAPupil
        person = await Directory(self._storage, principal).person(person_id)
        if person.removed_at or not learns(person):
            raise NotAPupil
        return person

    async def _names_in(self, lesson: pb.StoredLesson) -> dict[str, str]:
        """Of its attendees and its class, by id."""
        attendees = (await attendance_of(self._games, lesson)).by_id
        names = {id_: attendee.place.name for id_, attendee in attendees.items()}
        if class_id := lesson.summary.class_id:
            records = Records(self._storage, lesson.owner.district_id)
            pupil_ids = (await records.get_or_new(CLASSES, class_id)).body.pupil_ids
            names |= {row.id: row.body.name for row in await records.many(PEOPLE, pupil_ids)}
        return names

    async def _note(self, asked: pb.Lookup, action: str, *people: str) -> None:
        await RejoinStore(self._storage, asked.id).note_change()
        if asked.principal.district_id:
            await audit(self._storage, asked.principal, action, asked.id, *people)


def _check_not_ended(lesson: pb.StoredLesson) -> None:
    if lesson.summary.status == pb.LESSON_STATUS_ENDED:
        raise LessonEnded
