"""What one game of an assignment comes to. It is pure, and runs in `offload`."""

from collections.abc import Sequence

from polyhall.play.log.streams import ends_game
from polyhall.school.assignments.work import PUPILS_SEAT
from polyhall_proto import pb
from polyhall_rules.ai.players import analyse
from polyhall_rules.games.registry import spec_of
from polyhall_rules.learning.footing import footings


def outcome_of(game_id: str, stored: Sequence[bytes]) -> pb.AssignmentWork:
    entries = [pb.Entry.FromString(entry) for entry in stored]
    work = pb.AssignmentWork(game_id=game_id, started_at=entries[0].at)
    if any(_stops_pupil(event) for entry in entries for event in entry.events):
        work.status = pb.WORK_STATUS_STOPPED
    elif not ends_game(entries[-1]):
        work.status = pb.WORK_STATUS_STARTED
    else:
        work.status, work.finished_at = pb.WORK_STATUS_FINISHED, entries[-1].at
        marks = _own_marks(entries)
        work.answers, work.right = len(marks), marks.count(pb.CARD_MARK_RIGHT)
    return work


def _stops_pupil(event: pb.Event) -> bool:
    if event.HasField("seat_resigned"):
        return event.seat_resigned.seat == PUPILS_SEAT
    if event.HasField("seat_assigned"):
        return event.seat_assigned.seat == PUPILS_SEAT and bool(event.seat_assigned.ai)
    return event.HasField("game_aborted")


def _own_marks(entries: Sequence[pb.Entry]) -> list[pb.CardMark.ValueType]:
    if not spec_of(entries[0].events[0].game_created.game).is_marked:
        return []
    theirs = (each for each in analyse(entries).cards.findings if each.seat == PUPILS_SEAT)
    return [each.mark for each, footing in footings(theirs) if footing == pb.FOOTING_OWN]
