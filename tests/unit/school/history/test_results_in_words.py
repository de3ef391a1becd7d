from datetime import UTC

import pytest

from polyhall.play.export_sections import Reader
from polyhall.school.history.export_sections import sections
from polyhall_proto import pb
from polyhall_proto.wording import Language

OVER = pb.GAME_STATUS_FINISHED


@pytest.mark.parametrize(
    ("status", "players", "winners", "result"),
    [
        (OVER, 2, [0], "Won"),
        (OVER, 2, [1], "Did not win"),
        (OVER, 3, [0, 2], "Tied"),
        (OVER, 3, [1, 2], "Did not win"),
        (OVER, 2, [], "No winner"),
        (OVER, 1, [0], "Finished"),
        (pb.GAME_STATUS_ABORTED, 2, [], "Stopped early"),
        (pb.GAME_STATUS_PAUSED, 2, [], "Not finished"),
    ],
)
def test_a_parent_is_told_how_the_game_went_for_their_child(status, players, winners, result):
    seats = [pb.ListedSeat()] * players
    listing = pb.GameListing(game=pb.GAME_KIND_DOODLE, status=status, seats=seats, winners=winners)
    export = pb.PersonExport(games=[pb.ExportedGame(listing=listing, seat=0)])
    _, games = sections(export, Reader(Language.ENGLISH, UTC))
    assert games.rows == [["1 Jan 1970, 00:00", "Doodle", "Outside lessons", result, "—"]]
