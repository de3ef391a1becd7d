"""What one lesson's answers suggest by themselves, also of guests, who have no record."""

from collections import defaultdict
from collections.abc import Mapping

from polyhall.infra.offload import offload
from polyhall.play.log.storage import Storage
from polyhall.school.history.sql.counting import Player, id_of
from polyhall.school.learning.counting import Update, count
from polyhall.school.learning.reading import read_game
from polyhall.school.learning.showing import link_evidence, progress_in, shared_misconceptions
from polyhall_proto import pb


async def add_misconceptions(
    storage: Storage, report: pb.Report, seats: Mapping[str, Mapping[int, Player]]
) -> None:
    """`seats` has who sat in each of the lesson's games. A team's row gets nothing."""
    games, played = {}, defaultdict(list)
    for game_id, players in seats.items():
        if game := await read_game(storage, game_id):
            games[game_id] = game
            for seat in players.keys() & game.occupants.keys():
                # To the counting, each row is a person.
                game.occupants[seat].person_id = id_of(players[seat])
                played[id_of(players[seat])].append(game_id)
    rows = {row.person_id or row.guest_id: row for row in report.pupils if not row.team}
    updates = [Update(pb.LearnerRecord(), {id_}, played[id_]) for id_ in rows]
    counted = await offload(count, updates, games)
    pupils = []
    for id_, record in zip(rows, counted.records, strict=True):
        link_evidence(progress := progress_in(record), lambda _: True)
        rows[id_].guessing = progress.diagnosis.guessing
        rows[id_].misconceptions.extend(progress.diagnosis.misconceptions)
        pupils.append(pb.PupilProgress(person_id=id_, progress=progress))
    report.misconceptions.extend(shared_misconceptions(pupils))
