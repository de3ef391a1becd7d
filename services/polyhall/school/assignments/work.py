"""A pupil's work on an assignment: how it follows their games, and how it is shown."""

from polyhall_proto import pb
from polyhall_rules.core.state import GameState
from polyhall_rules.learning.footing import FEWEST_ANSWERS

PUPILS_SEAT = 0
_HEADWAY = [pb.WORK_STATUS_STOPPED, pb.WORK_STATUS_STARTED, pb.WORK_STATUS_FINISHED]


def is_try_over(game: GameState) -> bool:
    return game.is_over or bool(game.seats[PUPILS_SEAT].ai)


def ends_at(terms: pb.AssignmentTerms) -> int:
    """When it is due or, if that was sooner, when it was closed."""
    return min(terms.due_at, terms.closed_at or terms.due_at)


def take_in(work: pb.AssignmentWork, outcome: pb.AssignmentWork) -> None:
    """Games may be reported twice, and in any order. The first to be finished stands."""
    if outcome.game_id == work.game_id:
        counts = work.status == pb.WORK_STATUS_STARTED
    elif work.status == pb.WORK_STATUS_FINISHED:
        counts = False
    else:
        counts = outcome.status == pb.WORK_STATUS_FINISHED or outcome.started_at > work.started_at
    if counts:
        tries = work.tries + (outcome.game_id != work.game_id)
        work.CopyFrom(outcome)
        work.tries = tries


def merged(one: pb.AssignmentWork, other: pb.AssignmentWork) -> pb.AssignmentWork:
    """Of two records of one pupil: the one that got further, or finished first."""
    begun = (each for each in (one, other) if each.status)
    work = pb.AssignmentWork()
    work.CopyFrom(max(begun, key=lambda each: (_HEADWAY.index(each.status), -each.finished_at)))
    work.tries = one.tries + other.tries
    return work


def as_shown(
    stored: pb.AssignmentWork | None, terms: pb.AssignmentTerms, now: int
) -> pb.AssignmentWork:
    work = pb.AssignmentWork(status=pb.WORK_STATUS_NOT_STARTED)
    if stored is not None:
        work.MergeFrom(stored)
    # What was closed before it was due was never late.
    work.late = (work.finished_at or terms.closed_at or now) >= terms.due_at
    if work.answers >= FEWEST_ANSWERS:
        work.score = work.right / work.answers
    return work
