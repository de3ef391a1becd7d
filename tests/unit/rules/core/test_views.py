import pytest

from polyhall_proto import pb
from polyhall_rules.logs.playback import Playback
from tests.support.playing import Game


def names(game, occupant):
    frames = Playback("", game.entries, {1: occupant}).frames()
    return [frame.view.seats[1].name for frame in frames]


@pytest.mark.parametrize("seat", [{"ai": "easy"}, {"open": True}])
def test_an_occupant_with_no_date_came_when_the_log_first_gives_the_seat_to_a_person(seat):
    game = Game("shapes", [{}, seat])
    for level in ("hard", None, "hard"):
        game.act(None, "assign_seat", seat=1, ai=level)
    assert names(game, pb.Occupant(name="Late")) == ["", "", "Late", "Late"]


def test_an_occupant_is_not_named_on_the_moves_of_a_person_who_has_been_erased():
    game = Game("shapes", 2)
    for level in ("easy", None):
        game.act(None, "assign_seat", seat=1, ai=level)
    assert names(game, pb.Occupant(name="Late", since=3)) == ["", "", "Late"]
