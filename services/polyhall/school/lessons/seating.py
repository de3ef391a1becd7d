"""Who sits with whom."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import TypeVar

from polyhall.school.lessons import refusals
from polyhall.school.lessons.tables import MAX_TABLES, as_table
from polyhall_proto import pb
from polyhall_rules.games.registry import spec_of

_Dealt = TypeVar("_Dealt")


def table_size(plan: pb.LessonRequest) -> int:
    return plan.table_size or spec_of(plan.game).table_size


def tables_for(
    plan: pb.LessonRequest, pupils: Sequence[str], random: Random
) -> list[pb.PlannedTable]:
    """The tables to open at once, for a class that has these pupils."""
    if plan.groups and plan.tables:
        raise refusals.TwoSeatingPlans
    own = [as_table(group) for group in plan.groups] or plan.tables
    _check_named_pupils(plan, own, pupils)
    if plan.by_code or not plan.class_id:
        return []
    if any(table.seats for table in own):
        _check_sizes(plan, own)
        return [pb.PlannedTable(seats=table.seats) for table in own]
    present = sorted(set(pupils) - set(plan.absent))
    if not present:
        raise refusals.EveryoneAbsent if pupils else refusals.ClassHasNoPupils
    random.shuffle(present)
    seats = [pb.PlannedSeat(pupils=team) for team in _dealt(present, plan.team_size or 1)]
    tables = [pb.PlannedTable(seats=some) for some in _dealt(seats, table_size(plan))]
    if len(tables) > MAX_TABLES:
        raise refusals.TooManyTables(most=MAX_TABLES, tables=len(tables))
    return tables


def _dealt(items: list[_Dealt], most: int) -> list[list[_Dealt]]:
    """Like cards, so that the gaps are spread and nobody is left alone with the AIs."""
    count = ceil(len(items) / most)
    return [items[first::count] for first in range(count)]


def _check_sizes(plan: pb.LessonRequest, tables: Sequence[pb.PlannedTable]) -> None:
    size = table_size(plan)
    for index, table in enumerate(tables):
        seats, pointer = len(table.seats), f"/tables/{index}/seats"
        if seats > size and plan.groups:
            raise refusals.GroupTooLarge(
                group=index, pupils=seats, table_size=size, pointer=f"/groups/{index}"
            )
        if seats > size:
            raise refusals.TableTooFull(
                table=index + 1, seats=seats, table_size=size, pointer=pointer
            )
        if not seats:
            raise refusals.TableEmpty(table=index + 1, pointer=pointer)


def _check_named_pupils(
    plan: pb.LessonRequest, tables: Sequence[pb.PlannedTable], pupils: Sequence[str]
) -> None:
    seated = [pupil for table in tables for seat in table.seats for pupil in seat.pupils]
    named = Counter([*plan.absent, *seated])
    if named and not plan.class_id:
        raise refusals.SeatingNeedsClass
    if named and plan.by_code:
        raise refusals.SeatingWithByCode
    for pupil, times in named.items():
        if pupil not in pupils:
            raise refusals.PupilNotInClass(person_id=pupil)
        if times > 1:
            raise refusals.PupilNamedTwice(person_id=pupil)
