from polyhall.play.log import keys
from tests.support.system import eventually


def test_running_out_of_time_loses_shapes_though_nobody_is_connected(system):
    game = system.api.new_game("shapes", turn_seconds=0.2)
    with system.redis as redis:
        eventually(lambda: redis.xlen(keys.stream(game.id)) == 2)
    view = game.view()
    assert (view["winners"], view["reason"], view["deadline"]) == ([1], "timeout", None)


def test_the_clock_flips_chooses_and_accepts_for_a_table_that_has_left(api):
    game = api.capture_game(["A1"], ["S14"], turn_seconds=0.1, respond_seconds=0.1)
    game.until_finished()
    timeouts = [(entry["seat"], entry["action"]) for entry in game.entries(after=1)]
    assert timeouts == [
        (None, {"type": "timeout", "turn": 1, "phase": phase})
        for phase in ("flip", "choose", "respond")
    ]
    assert api.replay(game.get("/log").content)["status"] == "verified"


def test_a_paused_game_has_no_deadline_and_gets_a_later_one(api):
    game = api.new_game("shapes", turn_seconds=600)
    assert game.act("host", "pause")["deadline"] is None
    assert game.entries(after=2, wait=0.1) == []
    assert game.act("host", "resume")["deadline"] > game.created["deadline"]


def test_each_seat_is_shown_its_own_clock_and_times_out_alone(api):
    game = api.capture_game(["A1"], ["S14"], respond_seconds=0.2, ready_seconds=600)
    for kind in "flip", "no_match":
        game.act(0, kind)
    started, waiting = game.act(1, "ready", turn=1), game.view(2)
    assert "clock_starts" not in started
    assert started["deadline"] < waiting["clock_starts"] < waiting["deadline"]
    [late] = game.entries(after=started["version"], wait=30)
    assert late["action"] == {"type": "timeout", "turn": 1, "phase": "respond", "seat": 1}
    assert game.view()["to_act"] == [2]
