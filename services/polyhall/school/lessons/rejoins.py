"""A child asks for their seat, and only the teacher's answer gives it.

The child is told nothing but that answer, so asking teaches nobody who is in the class.
"""

import hashlib
import secrets
from collections.abc import Mapping

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.refusals import IdempotencyKeyReused
from polyhall.play.context import Context
from polyhall.school.lessons.admission import Admission
from polyhall.school.lessons.attendance import Attendee, Place
from polyhall.school.lessons.attendance_refusals import TooManyRejoins
from polyhall.school.lessons.likeness import likely_ids
from polyhall.school.lessons.rejoin_store import (
    REJOIN_PREFIX,
    REJOIN_SECONDS,
    RejoinStore,
    find,
    waiting,
)
from polyhall.school.lessons.seat_control import SeatControl
from polyhall_proto import pb

MOST_WAITING = 60
_MOST_ANSWERED = 200
_NUMBERS = frozenset(range(10, 100))


class Rejoins:
    def __init__(self, context: Context, lesson_id: str) -> None:
        self._lesson_id, self.store = lesson_id, RejoinStore(context.storage, lesson_id)
        self._seats, self._admission = SeatControl(context), Admission(context)
        self._games = context.games

    async def ask(
        self, name: str, idempotency: pb.Idempotency, known: Mapping[str, str]
    ) -> pb.Rejoin:
        """`known` has the names of those whom the child may be, by id."""
        likely = likely_ids(name, known)

        def add(stored: pb.StoredRejoins) -> pb.Rejoin:
            for earlier in stored.rejoins:
                if idempotency.key and earlier.idempotency.key == idempotency.key:
                    if earlier.idempotency != idempotency:
                        raise IdempotencyKeyReused
                    return earlier.rejoin
            in_use = {each.rejoin.number for each in waiting(stored)}
            if len(in_use) >= MOST_WAITING:
                raise TooManyRejoins(most=MOST_WAITING)
            rejoin = pb.Rejoin(
                id=new_id(REJOIN_PREFIX),
                status=pb.REJOIN_STATUS_WAITING,
                name=name,
                number=secrets.choice(sorted(_NUMBERS - in_use)),
                expires_at=_expiry(),
            )
            stored.rejoins.add(rejoin=rejoin, idempotency=idempotency, likely_ids=likely)
            return rejoin

        return await self.store.change(add)

    async def withdraw(self, rejoin_id: str) -> pb.Rejoin:
        def remove(stored: pb.StoredRejoins) -> pb.Rejoin:
            stored.rejoins.remove(found := find(stored, rejoin_id))
            return found.rejoin

        return await self.store.change(remove)

    async def give_back(self, attendee: Attendee) -> pb.Caller | None:
        """A team's devices keep their seat: it is not this child's alone.

        `None` for a pupil whose game a robot has finished. It would play their next one too.
        """
        await self._seats.end_tokens(each for each in attendee.places if not each.is_shared)
        place = attendee.place
        if place.person_id and not place.is_live and await self._was_robots(place):
            return None
        await self._seats.hand_over(place, None)
        return await self._seats.claims(place.game_id, place.seat, place.person_id)

    async def seat(self, rejoin_id: str, child: pb.JoinRequest) -> pb.Caller:
        """However often the teacher's answer is sent, it takes one seat."""
        digest = hashlib.blake2b(rejoin_id.encode(), digest_size=16, person=b"rejoin").hexdigest()
        child.idempotency.key = child.idempotency.fingerprint = digest
        view = await self._admission.seat(self._lesson_id, child, by_teacher=True)
        return await self._seats.claims(view.id, view.seat, child.person_id)

    async def note_answer(
        self, rejoin_id: str, answer: pb.RejoinAnswer, seat: pb.Caller | None
    ) -> pb.Rejoin:
        def note(stored: pb.StoredRejoins) -> pb.Rejoin:
            answered = [each for each in stored.rejoins if each.HasField("answer")]
            for oldest in answered[:-_MOST_ANSWERED]:
                stored.rejoins.remove(oldest)
            found = find(stored, rejoin_id)
            found.answer.CopyFrom(answer)
            found.seat.CopyFrom(seat or pb.Caller())
            found.rejoin.status = pb.REJOIN_STATUS_SEATED if seat else pb.REJOIN_STATUS_DECLINED
            found.rejoin.expires_at = _expiry()
            return found.rejoin

        return await self.store.change(note)

    async def _was_robots(self, place: Place) -> bool:
        return bool((await self._games.load(place.game_id)).state.seats[place.seat].ai)


def _expiry() -> int:
    return now() + REJOIN_SECONDS * 1000
