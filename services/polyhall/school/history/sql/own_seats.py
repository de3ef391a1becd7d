"""The games that can say something about one person."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, select

from polyhall.school.history.played import Played
from polyhall.school.history.sql.people import People, in_parts
from polyhall.school.history.sql.schema import games, seats
from polyhall_rules.games.registry import GAMES

_MARKED = {spec.kind for spec in GAMES if spec.is_marked}


def own_seats(
    db: Connection, people: People, every_id: Mapping[str, Sequence[str]]
) -> dict[str, list[Played]]:
    """For each person, from all the ids that they have had. Oldest first, and none that is lost."""
    present = {each: person_id for person_id, ids in every_id.items() for each in ids}
    whose = {key: present[each] for each, key in people.keys(db, present).items()}
    columns = games.c.created_at, games.c.id, games.c.game, games.c.is_lost
    sat = select(*columns, seats.c.seat, seats.c.person).where(games.c.key == seats.c.game)
    rows = (
        row for keys in in_parts(whose) for row in db.execute(sat.where(seats.c.person.in_(keys)))
    )
    found: dict[str, dict[str, Played]] = {person_id: {} for person_id in every_id}
    for began_at, game_id, kind, is_lost, seat, key in sorted(map(tuple, rows)):
        if kind in _MARKED and not is_lost:
            theirs = found[whose[key]]
            theirs.setdefault(game_id, Played(game_id, began_at, [])).seats.append(seat)
    return {person_id: list(theirs.values()) for person_id, theirs in found.items()}
