"""Finds a class's own first, unaided answers, game by game, for its growth."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from polyhall.school.history.sql.counting import same_seat
from polyhall.school.history.sql.finding import in_period
from polyhall.school.history.sql.people import People, in_parts
from polyhall.school.history.sql.schema import games, seats, tallies, teammates
from polyhall_proto import pb

SeatAnswers = tuple[int, bytes]
"""When a game began, and `own_answers_in` one of its seats' tallies, as JSON."""

_ANSWERS = (
    select(games.c.created_at, tallies.c.own)
    .join_from(seats, games, games.c.key == seats.c.game)
    .join(tallies, same_seat(tallies))
)


class ClassAnswers(NamedTuple):
    in_lessons: Sequence[SeatAnswers]
    in_practice: Sequence[SeatAnswers]


def answers_of_class(
    db: Connection,
    people: People,
    class_id: str,
    period: pb.Period,
    stays: Mapping[str, pb.Period],
    person_id: str,
) -> ClassAnswers:
    """`stays` has when each pupil was in the class. With `person_id`, nobody else counts."""
    keys = people.keys(db, [person_id] if person_id else stays)
    in_lessons = _ANSWERS.where(
        games.c.class_id == class_id, (games.c.lesson_id + "").is_not(None), *in_period(period)
    )
    if person_id:
        in_lessons = in_lessons.where(seats.c.person + 0 == keys.get(person_id, 0))
    else:
        in_lessons = in_lessons.where(~exists().where(same_seat(teammates)))
    spans = {key: stays[id_] for id_, key in keys.items() if id_ in stays}
    return ClassAnswers(db.execute(in_lessons).all(), list(_practice(db, spans, period)))


def _practice(
    db: Connection, stays: Mapping[int, pb.Period], period: pb.Period
) -> Iterator[SeatAnswers]:
    outside = _ANSWERS.add_columns(seats.c.person).where(
        (games.c.lesson_id + "").is_(None), *in_period(period)
    )
    spans = {key: range(stay.since, stay.until or period.until) for key, stay in stays.items()}
    for keys in in_parts(stays):
        for began, own, key in db.execute(outside.where(seats.c.person.in_(keys))):
            if began in spans[key]:
                yield began, own
