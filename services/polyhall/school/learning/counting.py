"""From logs to records. It is pure, and runs in `offload`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from polyhall.play.log.settled import settled
from polyhall.play.log.streams import ends_game
from polyhall.school.learning.record import fingerprint
from polyhall_proto import pb
from polyhall_rules.learning.answers import Answered, answered_in
from polyhall_rules.learning.learner import learn


class StoredGame(NamedTuple):
    entries: Sequence[bytes]
    occupants: Mapping[int, pb.Occupant]
    class_id: str

    def seats_of(self, person_ids: Set[str]) -> list[int]:
        """Never a team's."""
        seats = sorted(self.occupants.items())
        return [seat for seat, who in seats if who.person_id in person_ids and not who.team]


class Update(NamedTuple):
    record: pb.LearnerRecord
    person_ids: Set[str]
    game_ids: Sequence[str]


class Counted(NamedTuple):
    records: list[pb.LearnerRecord]
    faults: dict[str, str]
    """By game. One that the rules cannot mark counts for nothing, and stops no other."""


class _Marked(NamedTuple):
    began_at: int
    is_over: bool
    settled_version: int
    by_seat: Mapping[int, Sequence[Answered]]


def count(updates: Sequence[Update], games: Mapping[str, StoredGame]) -> Counted:
    """Each game is marked once, however many of the pupils were in it."""
    marked, faults = {}, {}
    for game_id, game in games.items():
        try:
            marked[game_id] = _mark(game_id, game)
        except Exception as error:
            faults[game_id] = repr(error)
    for record, person_ids, game_ids in updates:
        news: list[Answered] = []
        for game_id in (each for each in game_ids if each in marked):
            news += _enter(record, game_id, games[game_id], marked[game_id], person_ids)
        for answered in sorted(news, key=lambda each: each.at):
            learn(record.learner, answered.answers, answered.at)
    return Counted([update.record for update in updates], faults)


def _mark(game_id: str, game: StoredGame) -> _Marked:
    entries = [pb.Entry.FromString(entry) for entry in game.entries]
    shown, by_seat = settled(entries), defaultdict(list)
    for answered in answered_in(game_id, shown):
        by_seat[answered.seat].append(answered)
        for telling in filter(None, (answer.telling for answer in answered.answers)):
            telling.class_id = game.class_id
    return _Marked(
        began_at=next(entry.at for entry in entries if not entry.inherited),
        is_over=ends_game(entries[-1]),
        settled_version=len(shown),
        by_seat=by_seat,
    )


def _enter(
    record: pb.LearnerRecord, game_id: str, game: StoredGame, marked: _Marked, person_ids: Set[str]
) -> list[Answered]:
    """Notes how far the game has now been counted, and gives the answers that this adds."""
    seats = game.seats_of(person_ids)
    if not seats or fingerprint(game_id, seats) in record.ended:
        return []
    before = record.open.get(game_id) or pb.OpenGame(seats=seats)
    if before.seats != seats or before.read > len(game.entries):
        record.is_stale = True
        return []
    firsts = {seat: max(before.counted + 1, game.occupants[seat].since) for seat in seats}
    record.since = min(record.since or marked.began_at, marked.began_at)
    if marked.is_over:
        record.open.pop(game_id, None)
        record.ended.append(fingerprint(game_id, seats))
    else:
        so_far = pb.OpenGame(seats=seats, read=len(game.entries), counted=marked.settled_version)
        if game.occupants[seats[0]].HasField("learner") and not game.class_id:
            so_far.practice_at = marked.began_at
        record.open[game_id].CopyFrom(so_far)
    return [each for seat in seats for each in marked.by_seat[seat] if each.version >= firsts[seat]]
