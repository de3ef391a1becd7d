"""Collects the counts and the names for a report.

History has the games that are over. Any other is marked from its log now.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy

from polyhall.infra.redis.records import Records
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.game_scan import occupants_of
from polyhall.play.log.storage import Storage
from polyhall.play.log.streams import GameLog
from polyhall.school.directory.enrollment import roll_of
from polyhall.school.directory.store import PEOPLE
from polyhall.school.history.copy import History
from polyhall.school.history.sql.counting import (
    Counted,
    GuestSeat,
    Player,
    count_lessons,
    count_other_games,
    id_of,
)
from polyhall.school.history.summary import marks_of
from polyhall.school.history.tallies import tally_of
from polyhall.school.progress.diagnosing import add_misconceptions
from polyhall.school.progress.labelling import label_rows
from polyhall.school.progress.played import read_played
from polyhall.school.progress.totals import report_of
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, Unavailable
from polyhall_rules.games.registry import spec_of

_SECONDS_FOR_HISTORY = 2
_NO_OTHER_GAMES = pb.OtherGames(tally=tally_of(()))


async def lesson_report(
    history: History, request: pb.ReportRequest, lesson: pb.StoredLesson
) -> pb.Report:
    is_marked = spec_of(lesson.summary.game).is_marked
    report = await (_marked_lesson if is_marked else _unmarked_lesson)(history, request, lesson)
    await label_rows(history.storage, report, lesson.owner.district_id, lesson.summary.class_id)
    return report


async def _marked_lesson(
    history: History, request: pb.ReportRequest, lesson: pb.StoredLesson
) -> pb.Report:
    """A lesson has few games, so its logs serve while the database is down or behind."""
    counted = Counted()
    if lesson.owner.district_id:
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_HISTORY):
                # A guest may just have been matched to a pupil, or removed.
                await history.catch_up(lesson.owner.district_id)
                counted = await _count(history, request, [lesson])
    await _mark_the_rest(history.storage, [lesson], counted)
    report = await _report(history.storage, request, [lesson], counted, with_teams=True)
    if request.with_misconceptions:
        await add_misconceptions(history.storage, report, counted.seats)
    return report


async def _unmarked_lesson(
    history: History, request: pb.ReportRequest, lesson: pb.StoredLesson
) -> pb.Report:
    games, counted = [], Counted()
    for game_id in lesson.game_ids:
        with suppress(NotFound, DamagedGame):
            games.append(await read_played(history.storage, game_id, only_looks=request.only_looks))
            counted.add(games[-1].marks)
    report = await _report(history.storage, request, [lesson], counted, with_teams=True)
    report.games, report.analysing = 0, sum(game.is_being_analysed for game in games)
    rows = {row.person_id or row.guest_id: row for row in report.pupils}
    for part in (part for game in games for part in game.parts):
        who = counted.seats[part.game_id][part.seat]
        rows[id_of(who)].played.append(part)
    return report


async def class_report(
    history: History,
    request: pb.ReportRequest,
    lessons: Sequence[pb.StoredLesson],
    school_class: pb.SchoolClass,
) -> pb.Report:
    """`lessons` come oldest first. Everyone on its roll gets a row, even if they never played."""
    district_id, class_id = request.subject.principal.district_id, request.subject.id
    if request.guest_id:
        game_id = request.guest_id.rpartition(".")[0]
        lessons = [lesson for lesson in lessons if game_id in lesson.game_ids]
    # What a former pupil now does by themselves is no concern of this class.
    roll, period = roll_of(school_class), _while_open(school_class, request.period)
    asked = [who for who in roll if _is_asked_for(who, request)]
    others = await history.ask(district_id, count_other_games, asked, class_id, period)
    counted = await _count(history, request, lessons)
    await _mark_the_rest(history.storage, lessons, counted)
    report = await _report(history.storage, request, lessons, counted, roll)
    for pupil in report.pupils:
        if pupil.person_id:
            pupil.other_games.CopyFrom(others.get(pupil.person_id, _NO_OTHER_GAMES))
    await label_rows(history.storage, report, district_id, class_id)
    return report


def _while_open(school_class: pb.SchoolClass, period: pb.Period) -> pb.Period:
    cut = copy(period)
    if closed_at := school_class.removed_at:
        cut.until = min(period.until, closed_at) if period.HasField("until") else closed_at
    return cut


async def _count(
    history: History, request: pb.ReportRequest, lessons: Sequence[pb.StoredLesson]
) -> Counted:
    people = history.people(request.subject.principal.district_id)
    ids = [lesson.summary.id for lesson in lessons]
    return await history.read(count_lessons, people, ids, request.person_id, request.with_moments)


async def _mark_the_rest(
    storage: Storage, lessons: Sequence[pb.StoredLesson], counted: Counted
) -> None:
    marked = [lesson for lesson in lessons if spec_of(lesson.summary.game).is_marked]
    game_ids = [game_id for lesson in marked for game_id in lesson.game_ids]
    for game_id in (each for each in game_ids if each not in counted.seats):
        with suppress(NotFound, DamagedGame):
            log = await GameLog(storage).read(game_id)
            counted.add(
                await asyncio.to_thread(marks_of, game_id, log.entries, log.metadata.occupants)
            )


async def _report(
    storage: Storage,
    request: pb.ReportRequest,
    lessons: Sequence[pb.StoredLesson],
    counted: Counted,
    roll: Sequence[str] = (),
    *,
    with_teams: bool = False,
) -> pb.Report:
    lesson_of = {
        game_id: lesson.summary
        for lesson in lessons
        for game_id in lesson.game_ids
        if game_id in counted.seats
    }
    game_ids = list(lesson_of)
    guests = {} if request.person_id else await _guests(storage, counted, game_ids)
    players = [who for who in [*roll, *_seated(counted, game_ids)] if _is_asked_for(who, request)]
    teams = {who for who, occupant in guests.items() if occupant.team}
    players = [who for who in players if with_teams or who not in teams]
    people = await _people(storage, request.subject.principal.district_id, players)
    names = _names(players, people, guests)
    report = await asyncio.to_thread(report_of, counted, lesson_of, names, request.with_moments)
    for each in (lesson.summary for lesson in lessons):
        report.lessons.add(id=each.id, game=each.game, created_at=each.created_at)
    team_ids = {who.id for who in teams}
    for row in report.pupils:
        row.team = row.guest_id in team_ids
        if person := people.get(row.person_id):
            row.source_id, row.family_name = person.source_id, person.family_name
    return report


def _is_asked_for(who: Player, request: pb.ReportRequest) -> bool:
    person_id, guest_id = (who, "") if isinstance(who, str) else ("", who.id)
    return request.person_id in ("", person_id) and request.guest_id in ("", guest_id)


async def _people(
    storage: Storage, district_id: str, players: Sequence[Player]
) -> dict[str, pb.Person]:
    ids = list({who for who in players if isinstance(who, str)})
    rows = await Records(storage, district_id).many(PEOPLE, ids) if ids else []
    return {row.id: row.body for row in rows}


def _names(
    players: Sequence[Player],
    people: Mapping[str, pb.Person],
    guests: Mapping[GuestSeat, pb.Occupant],
) -> dict[Player, str | None]:
    names: dict[Player, str | None] = dict.fromkeys(players)
    names |= {person_id: person.name for person_id, person in people.items()}
    return names | {who: each.name or None for who, each in guests.items() if who in names}


def _seated(counted: Counted, game_ids: Sequence[str]) -> list[Player]:
    return [who for each in game_ids for _, who in sorted(counted.seats[each].items())]


async def _guests(
    storage: Storage, counted: Counted, game_ids: Sequence[str]
) -> dict[GuestSeat, pb.Occupant]:
    """Makes one player of a guest, or a team, who had a seat in several of a lesson's games."""
    seats = [who for who in _seated(counted, game_ids) if isinstance(who, GuestSeat)]
    occupants = await _occupants(storage, seats)
    firsts: dict[str, GuestSeat] = {}
    players = {}
    for seat in seats:
        named = seat._replace(guest_id=occupants[seat].guest_id)
        players[seat] = firsts.setdefault(named.id, named)
    counted.join_seats(players)
    return {player: occupants[seat] for seat, player in players.items()}


async def _occupants(storage: Storage, seats: Sequence[GuestSeat]) -> dict[GuestSeat, pb.Occupant]:
    tables = {id_: await occupants_of(storage, id_) for id_ in {who.game_id for who in seats}}
    return {who: tables[who.game_id].get(who.seat, pb.Occupant()) for who in seats}
