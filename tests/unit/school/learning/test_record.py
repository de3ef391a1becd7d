"""A record counts each answer once, and starts over when its games are no longer the pupil's."""

from random import Random

import pytest

from polyhall.school.history.played import Played
from polyhall.school.learning import record as record_module
from polyhall.school.learning.counting import StoredGame, Update, count
from polyhall.school.learning.record import note_practice, reconcile, unfinished_practice
from polyhall_proto import pb
from tests.support.playing import Game
from tests.support.pupils import Pupil

ADA = pb.Occupant(person_id="ada", since=1, learner=pb.Learner())


def relations(rounds=3, at=1000):
    """Each round is one answer."""
    game = Game("sort", 1, rounds=rounds, skills=["relations"], adaptive=True, seed=str(at))
    game.entries[0].at = at
    return game


def answer(game, rounds=1):
    for _ in range(rounds):
        said = Pupil(Random(0)).answer(game.act(0, "flip")["question_asked"]["question"])
        game.act(0, said.pop("type"), **said)
    return game


def take_in(record, who=ADA, **games):
    stored = {
        game_id: StoredGame([each.SerializeToString() for each in game.entries], {0: who}, "")
        for game_id, game in games.items()
    }
    assert not count([Update(record, {"ada"}, list(games))], stored).faults
    return record.learner.skills[pb.SKILL_RELATIONS].answers


def test_a_game_counts_once_however_often_and_in_however_many_parts_it_is_read():
    game, in_parts, at_once = relations(), pb.LearnerRecord(), pb.LearnerRecord()
    for so_far in (1, 2, 3):
        answer(game)
        assert take_in(in_parts, a=game) == take_in(in_parts, a=game) == so_far
        assert unfinished_practice(in_parts) == ("a" if so_far < 3 else None)
    take_in(at_once, a=game)
    note_practice(in_parts, "a", 1000)
    assert in_parts == at_once


def test_an_answer_is_not_counted_while_it_is_still_secret():
    game, record = Game("sort", 2, rounds=2, skills=["relations"]), pb.LearnerRecord()
    game.act(0, "flip"), game.act(0, "relate", answer="never")
    assert take_in(record, a=game) == 0
    game.act(1, "relate", answer="never")
    assert take_in(record, a=game) == 1


@pytest.mark.parametrize(
    ("who", "theirs"),
    [
        (pb.Occupant(person_id="ada", since=4), 2),
        (pb.Occupant(person_id="bo"), 0),
        (pb.Occupant(team=[pb.Teammate(person_id="ada")]), 0),
    ],
    ids=["came late", "another's", "in a team"],
)
def test_only_what_the_pupil_did_alone_counts(who, theirs):
    assert take_in(pb.LearnerRecord(), who, a=answer(relations(), 3)) == theirs


def test_a_robots_answers_and_the_turn_that_a_fork_starts_with_do_not_count():
    robot = Game("sort", [{"ai": "easy"}], rounds=2, skills=["relations"]).let_ais_play()
    assert take_in(pb.LearnerRecord(), a=robot) == 0
    fork = answer(relations())
    for entry in fork.entries:
        entry.inherited = True
    fork.send(None, pb.Fork(seats=[pb.SeatKind()]))
    assert take_in(pb.LearnerRecord(), a=answer(fork, 2)) == 1


A, B, C = (Played(game_id, at, [0]) for game_id, at in (("a", 1000), ("b", 2000), ("c", 3000)))


@pytest.mark.parametrize(
    ("played", "to_read", "kept"),
    [
        ([B], "", 3),
        ([B, C], "c", 3),
        ([A, B], "ab", 0),
        ([C], "c", 0),
        ([B._replace(seats=[0, 1])], "b", 0),
    ],
    ids=["the same", "a new game", "an earlier game", "a game has gone", "another seat"],
)
def test_a_record_starts_over_only_if_it_must(played, to_read, kept):
    take_in(record := pb.LearnerRecord(), b=answer(relations(at=2000), 3))
    assert reconcile(record, played) == list(to_read)
    assert record.learner.skills[pb.SKILL_RELATIONS].answers == kept


def test_an_early_game_that_does_not_open_causes_only_one_new_start():
    reconcile(record := pb.LearnerRecord(), [A, B])
    take_in(record, b=answer(relations(at=2000), 3))
    assert reconcile(record, [A, B]) == ["a"]


def test_games_beyond_the_horizon_are_never_read_and_never_missed(monkeypatch):
    monkeypatch.setattr(record_module, "MOST_GAMES_READ", 1)
    record = pb.LearnerRecord()
    assert reconcile(record, [A, B]) == ["b"]
    take_in(record, b=answer(relations(at=2000), 3))
    assert reconcile(record, [A, B, C]) == reconcile(record, [B, C]) == ["c"]
