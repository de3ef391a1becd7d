"""Adds up decisions, for reports."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Table, and_, or_, select

from polyhall.school.history.sql.finding import in_period
from polyhall.school.history.sql.people import People, in_parts
from polyhall.school.history.sql.schema import decisions, games, seats, tallies, teammates
from polyhall.school.history.tallies import (
    EVERY_TOPIC,
    Tallies,
    added,
    tallies_of,
    tally_of,
)
from polyhall_proto import pb
from polyhall_rules.games.registry import GAMES
from polyhall_rules.learning.footing import Footing, footings


class GuestSeat(NamedTuple):
    game_id: str
    seat: int
    guest_id: str = ""
    """If the guest has one of their own, which they keep from game to game."""

    @property
    def id(self) -> str:
        return self.guest_id or f"{self.game_id}.{self.seat}"


Player = str | GuestSeat
"""A person's id or, as history does not tell two guests apart, one seat."""


def id_of(player: Player) -> str:
    return player if isinstance(player, str) else player.id


Decision = tuple[int, int, pb.CardDecision.ValueType, pb.CardMark.ValueType, Footing, int, str]
"""Its version, turn, kind, mark, footing and time, and its properties with spaces between."""


@dataclass
class Counted:
    """What some card games show."""

    seats: dict[str, dict[int, Player]] = field(default_factory=dict)
    """Who sat in each of the games, by its id."""
    tallies: dict[Player, Tallies] = field(default_factory=dict)
    decisions: dict[tuple[str, int], list[Decision]] = field(default_factory=dict)
    """By game and seat, if they were asked for."""

    def add(self, game: pb.GameMarks) -> None:
        """A game that history does not have."""
        self.seats[game.game_id] = {}
        for marks in game.seats:
            player = marks.person_id or GuestSeat(game.game_id, marks.seat)
            self.seats[game.game_id][marks.seat] = player
            self.tallies[player] = added([self.tallies.get(player, {}), tallies_of(marks)])
            self.decisions[game.game_id, marks.seat] = [
                (d.version, d.turn, d.decision, d.mark, footing, d.at, " ".join(d.properties))
                for d, footing in footings(marks.findings)
            ]

    def join_seats(self, players: Mapping[GuestSeat, GuestSeat]) -> None:
        """Each of these seats is counted as the player that it leads to."""
        for seat, player in players.items():
            if seat != player:
                self.seats[seat.game_id][seat.seat] = player
                both = [self.tallies.get(player, {}), self.tallies.pop(seat, {})]
                self.tallies[player] = added(both)


def count_lessons(
    db: Connection, people: People, lesson_ids: Sequence[str], person_id: str, with_decisions: bool
) -> Counted:
    """Their card games that are over. With `person_id`, nobody else's decisions are counted."""
    ours = games.c.lesson_id.in_(lesson_ids), games.c.is_marked
    game_ids = dict(db.execute(select(games.c.key, games.c.id).where(*ours)).all())
    counted = Counted(seats={game_id: {} for game_id in game_ids.values()})
    chosen: list[ColumnElement[bool]] = [seats.c.game.in_(select(games.c.key).where(*ours))]
    if person_id:
        chosen.append(seats.c.person + 0 == people.keys(db, [person_id]).get(person_id, 0))

    marked = select(seats.c.game, seats.c.seat, seats.c.person, tallies.c.counts)
    seated = db.execute(marked.join_from(seats, tallies, same_seat(tallies)).where(*chosen)).all()
    ids = people.ids(db, [row.person for row in seated])
    stored: dict[Player, list[bytes]] = defaultdict(list)
    for game, seat, person, counts in seated:
        player = ids.get(person) or GuestSeat(game_ids[game], seat)
        counted.seats[game_ids[game]][seat] = player
        stored[player].append(counts)
    counted.tallies = {who: added(map(orjson.loads, each)) for who, each in stored.items()}

    if with_decisions:
        columns = decisions.c[
            "game", "seat", "version", "turn", "decision", "mark", "footing", "at", "properties"
        ]
        every = select(*columns).join_from(seats, decisions, same_seat(decisions)).where(*chosen)
        rows = db.execute(every.order_by(*decisions.primary_key)).all()
        for (game, seat), own in groupby(rows, itemgetter(0, 1)):
            counted.decisions[game_ids[game], seat] = list(map(itemgetter(*range(2, 9)), own))
    return counted


def count_other_games(
    db: Connection, people: People, person_ids: Collection[str], class_id: str, period: pb.Period
) -> dict[str, pb.OtherGames]:
    """Each person's games outside any lesson, and this class's that are no evidence about them.

    Those are the games that are never marked, and those that they played in a team.
    """
    unmarked = [spec.kind for spec in GAMES if not spec.is_marked]
    in_class = and_(games.c.class_id + "" == class_id, games.c.game.in_(unmarked))
    others = (
        select(seats.c.person, seats.c.game, tallies.c.counts)
        .join_from(seats, games, games.c.key == seats.c.game)
        .outerjoin(tallies, same_seat(tallies))
        .where(or_((games.c.lesson_id + "").is_(None), in_class), *in_period(period))
    )
    in_teams = (
        select(teammates.c.person, teammates.c.game)
        .join_from(teammates, games, games.c.key == teammates.c.game)
        .where(games.c.class_id + "" == class_id, *in_period(period))
    )
    ids = {key: person_id for person_id, key in people.keys(db, person_ids).items()}
    played: dict[str, list[bytes]] = defaultdict(list)
    # After a merge, a person may have two seats in one game.
    game_keys: dict[str, set[int]] = defaultdict(set)
    for keys in in_parts(ids):
        for key, game, counts in db.execute(others.where(seats.c.person.in_(keys))):
            played[ids[key]].append(counts or b"{}")
            game_keys[ids[key]].add(game)
        for key, game in db.execute(in_teams.where(teammates.c.person.in_(keys))):
            played[ids[key]].append(b"{}")
            game_keys[ids[key]].add(game)
    return {
        person_id: pb.OtherGames(
            games=len(game_keys[person_id]),
            tally=tally_of(added(map(_in_all, each))[EVERY_TOPIC]),
        )
        for person_id, each in played.items()
    }


def tallies_by_seat(
    db: Connection, people: People, person_ids: Collection[str]
) -> dict[tuple[str, int], Tallies]:
    """Of each seat that these people have had, in a card game that is over."""
    theirs = (
        select(games.c.id, seats.c.seat, tallies.c.counts)
        .join_from(seats, games, games.c.key == seats.c.game)
        .join(tallies, same_seat(tallies))
        .where(seats.c.person.in_(people.keys(db, person_ids).values()))
    )
    return {(id_, seat): orjson.loads(counts) for id_, seat, counts in db.execute(theirs)}


def _in_all(counts: bytes) -> Tallies:
    return {EVERY_TOPIC: orjson.loads(counts).get(EVERY_TOPIC, ())}


def same_seat(table: Table) -> ColumnElement[bool]:
    return and_(table.c.game == seats.c.game, table.c.seat == seats.c.seat)
