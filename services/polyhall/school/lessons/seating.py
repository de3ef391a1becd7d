"""Who sits with whom."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from polyhall.school.lessons import refusals
from polyhall_proto import pb
from polyhall_rules.games.registry import spec_of

MAX_TABLES = 100


def table_size(plan: pb.LessonRequest) -> int:
    return plan.table_size or spec_of(plan.game).table_size


def groups_for(
    plan: pb.LessonRequest, pupils: Sequence[str], random: Random
) -> list[pb.LessonGroup]:
    """The tables to open at once, for a class that has these pupils."""
    _check_named_pupils(plan, pupils)
    size = table_size(plan)
    if plan.by_code or not plan.class_id:
        return []
    if plan.groups:
        for number, group in enumerate(plan.groups):
            if len(group.pupils) > size:
                raise refusals.GroupTooLarge(
                    group=number,
                    pupils=len(group.pupils),
                    table_size=size,
                    pointer=f"/groups/{number}",
                )
        return list(plan.groups)
    present = sorted(set(pupils) - set(plan.absent))
    if not present:
        raise refusals.EveryoneAbsent if pupils else refusals.ClassHasNoPupils
    count = ceil(len(present) / size)
    if count > MAX_TABLES:
        raise refusals.TooManyTables(most=MAX_TABLES, tables=count)
    random.shuffle(present)
    # Dealt like cards, so that the gaps are spread and nobody is left alone with the AIs.
    return [pb.LessonGroup(pupils=present[first::count]) for first in range(count)]


def _check_named_pupils(plan: pb.LessonRequest, pupils: Sequence[str]) -> None:
    named = Counter([*plan.absent, *(pupil for group in plan.groups for pupil in group.pupils)])
    if named and not plan.class_id:
        raise refusals.SeatingNeedsClass
    if named and plan.by_code:
        raise refusals.SeatingWithByCode
    for pupil, times in named.items():
        if pupil not in pupils:
            raise refusals.PupilNotInClass(person_id=pupil)
        if times > 1:
            raise refusals.PupilNamedTwice(person_id=pupil)
