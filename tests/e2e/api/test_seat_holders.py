"""Each move belongs to whoever made it, in earlier views, in frames and in a person's export."""

from tests.support.api import Game, move, ok
from tests.support.lessons import Lesson
from tests.support.system import eventually


def holders(game, seat):
    """At each version: the seat's name and its AI."""
    frames = ok(game.get("/frames", so_far=True))["frames"]
    in_frames = [frame["view"]["seats"] for frame in frames]
    assert in_frames == [game.view(at=at + 1)["seats"] for at in range(len(frames))]
    return [(seats[seat]["name"], seats[seat]["ai"]) for seats in in_frames]


def test_a_latecomer_is_not_named_while_the_seat_was_open_or_the_robots(api):
    lesson = Lesson(api, game="shapes")
    lesson.join("Ada")
    lesson.order("start")
    lesson.join("Late")
    assert holders(lesson.game(1), 1) == [(None, None)] * 2 + [(None, "easy"), ("Late", None)]


def test_a_seat_keeps_its_name_while_an_ai_stands_in_and_when_it_is_reissued(api):
    game = api.new_game("shapes", [{}, {"name": "Bo"}])
    game.act("host", "assign_seat", seat=1, ai="hard")
    game.act("host", "assign_seat", seat=1)
    host = {"Authorization": f"Bearer {game.tokens['host']}"}
    ok(api.post(f"{game.path}/reissues", json={"seat": 1}, headers=host), 201)
    assert holders(game, 1) == [("Bo", None), ("Bo", "hard"), ("Bo", None)]


def test_an_ai_that_was_given_a_name_has_it_from_the_start(api):
    game = api.new_game("shapes", [{}, {"name": "Robo", "ai": "easy"}])
    assert holders(game, 1) == [("Robo", "easy")]


def test_what_a_fork_inherits_was_played_by_nobody_who_plays_on(api):
    game = api.new_game("shapes", [{"name": "Ada"}, {"ai": "easy"}], ai_delay_seconds=10)
    ok(game.send(0, move("c3", "a1")))
    game.act("host", "abort")
    seats = [{"ai": "hard"}, {"name": "Bo"}]
    body = {"game_token": game.tokens["spectator"], "turn": 2, "seats": seats}
    fork = Game(api, ok(api.post("/v1/forks", json=body), 201))
    assert holders(fork, 0) == [(None, None), (None, None), (None, "hard")]
    assert holders(fork, 1) == [(None, "easy"), (None, "easy"), ("Bo", None)]


def test_a_persons_export_leaves_out_what_an_ai_played_in_their_seat(district):
    pupil = district.person("pupil")
    game = pupil.new_game("shapes")
    game.act("host", "assign_seat", seat=0, ai="beginner")
    game.until(lambda view: view["to_act"] == [1])
    game.act("host", "assign_seat", seat=0)
    game.act(0, "resign")
    path = f"/v1/people/{pupil.id}/export"
    (exported,) = eventually(lambda: ok(district.admin.get(path))["games"], 90)
    assert [entry["action"]["type"] for entry in exported["entries"]] == ["resign"]
