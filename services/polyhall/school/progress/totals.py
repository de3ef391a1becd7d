"""From counts to a report."""

from collections.abc import Mapping, Sequence

from polyhall.school.history.sql.counting import Counted, Player
from polyhall.school.history.standards import TITLES, standard_of
from polyhall.school.history.tallies import EVERY_TOPIC, Tallies, tally_of
from polyhall_proto import pb


def report_of(
    counted: Counted,
    game_ids: Sequence[str],
    names: Mapping[Player, str | None],
    with_moments: bool,
) -> pb.Report:
    """It has a row for each of `names`. The games come oldest first."""
    report = pb.Report(games=len(game_ids))
    by_name = sorted(names, key=lambda who: ((names[who] or "").casefold(), _person_id(who)))
    rows = {who: report.pupils.add(name=names[who]) for who in by_name}
    for who, row in rows.items():
        if isinstance(who, str):
            row.person_id = who
        else:
            row.guest_id = who.id
        _fill(row, counted.tallies.get(who, {}))
    if with_moments:
        _add_moments(rows, counted, game_ids)
    met = sorted({each.id for row in rows.values() for each in row.properties})
    for standard in TITLES:
        properties = [pb.ReportProperty(id=id_) for id_ in met if standard_of(id_) == standard]
        report.standards.add(id=standard, properties=properties)
    return report


def _person_id(player: Player) -> str:
    return player if isinstance(player, str) else ""


def _fill(row: pb.PupilReport, tallies: Tallies) -> None:
    row.tally.CopyFrom(tally_of(tallies.get(EVERY_TOPIC, ())))
    for standard in TITLES:
        row.standards.add(id=standard, tally=tally_of(tallies.get(standard, ())))
    properties = tallies.keys() - {EVERY_TOPIC, *TITLES}
    for standard, id_ in sorted((standard_of(id_), id_) for id_ in properties):
        row.properties.add(id=id_, standard=standard, tally=tally_of(tallies[id_]))


def _add_moments(
    rows: Mapping[Player, pb.PupilReport], counted: Counted, game_ids: Sequence[str]
) -> None:
    adders = {who: {p.id: p.moments.add for p in row.properties} for who, row in rows.items()}
    for game_id in game_ids:
        for seat, who in sorted(counted.seats[game_id].items()):
            decisions = counted.decisions.get((game_id, seat), ()) if who in adders else ()
            for version, turn, decision, mark, properties in decisions:
                for property_id in properties.split():
                    adders[who][property_id](
                        game_id=game_id,
                        version=version,
                        turn=turn,
                        seat=seat,
                        decision=decision,
                        mark=mark,
                    )
