"""From counts to a report."""

from collections.abc import Mapping, Sequence

from polyhall.school.directory.name_terms import alphabetical
from polyhall.school.history.sql.counting import Counted, Player
from polyhall.school.history.standards import ALWAYS_LISTED, STANDARD_OF_SKILL, TITLES, standard_of
from polyhall.school.history.tallies import (
    EVERY_TOPIC,
    SKILL_TOPICS,
    Tallies,
    properties_in,
    tally_of,
    unanswered_in,
)
from polyhall_proto import pb
from polyhall_rules.learning.skills import skill_of


def report_of(
    counted: Counted,
    lessons: Mapping[str, pb.LessonSummary],
    names: Mapping[Player, str | None],
    with_moments: bool,
) -> pb.Report:
    """It has a row for each of `names`. `lessons` has that of each game, oldest game first."""
    report = pb.Report(games=len(lessons))
    _list_topics(report, [counted.tallies.get(who, {}) for who in names])
    by_name = sorted(names, key=lambda who: (alphabetical(names[who] or ""), _person_id(who)))
    rows = {who: report.pupils.add(name=names[who]) for who in by_name}
    for who, row in rows.items():
        if isinstance(who, str):
            row.person_id = who
        else:
            row.guest_id = who.id
        _fill(row, counted.tallies.get(who, {}), report)
    if with_moments:
        _add_moments(rows, counted, lessons)
    return report


def _list_topics(report: pb.Report, everyones: Sequence[Tallies]) -> None:
    met: Tallies = {topic: () for tallies in everyones for topic in tallies}
    properties = sorted(properties_in(met))
    for standard in TITLES:
        under = [pb.ReportProperty(id=id_) for id_ in properties if standard_of(id_) == standard]
        if standard in ALWAYS_LISTED or standard in met or under:
            report.standards.add(id=standard, properties=under)
    for skill, topic in SKILL_TOPICS.items():
        if topic in met or skill in map(skill_of, properties):
            report.skills.add(id=skill, standard=STANDARD_OF_SKILL[skill])


def _person_id(player: Player) -> str:
    return player if isinstance(player, str) else ""


def _fill(row: pb.PupilReport, tallies: Tallies, report: pb.Report) -> None:
    row.tally.CopyFrom(tally_of(tallies.get(EVERY_TOPIC, ())))
    row.unanswered = unanswered_in(tallies)
    for each in report.standards:
        row.standards.add(id=each.id, tally=tally_of(tallies.get(each.id, ())))
    for skill in report.skills:
        row.skills.add(id=skill.id, tally=tally_of(tallies.get(SKILL_TOPICS[skill.id], ())))
    for standard, id_ in sorted((standard_of(id_), id_) for id_ in properties_in(tallies)):
        tally = tally_of(tallies[id_])
        row.properties.add(id=id_, standard=standard, skill=skill_of(id_), tally=tally)


def _add_moments(
    rows: Mapping[Player, pb.PupilReport], counted: Counted, lessons: Mapping[str, pb.LessonSummary]
) -> None:
    adders = {who: {p.id: p.moments.add for p in row.properties} for who, row in rows.items()}
    for game_id, lesson in lessons.items():
        lesson_id = lesson.id
        for seat, who in sorted(counted.seats[game_id].items()):
            decisions = counted.decisions.get((game_id, seat), ()) if who in adders else ()
            for version, turn, decision, mark, footing, at, properties in decisions:
                for property_id in properties.split():
                    adders[who][property_id](
                        game_id=game_id,
                        version=version,
                        turn=turn,
                        seat=seat,
                        decision=decision,
                        mark=mark,
                        footing=footing,
                        lesson_id=lesson_id,
                        # A game whose log was lost before times were kept has none.
                        at=at or lesson.created_at,
                    )
