from concurrent.futures import ThreadPoolExecutor

from tests.support.api import move, ok, refused


def test_a_hint_in_shapes_finds_the_trap(api):
    game = api.new_game("shapes", rows=5, columns=5, hints=True)
    ok(game.send(0, move("c3", "a2")))
    ok(game.send(1, move("a1", "e5")))
    given = game.hint(0)
    assert given["evaluation"]["proven_winner"] == 0
    assert ok(game.send(0, given["action"]))["winners"] == [0]
    refused(game.get("/hint", 1), 409, "game_over")


def test_a_hint_in_a_card_game_gives_its_reasons_for_each_seat_and_phase(api):
    game = api.capture_game(["A1"], ["S10"], seats=2, hints=True)
    ok(game.send(0, game.hint(0)["action"]))
    capture = game.hint(0)
    assert capture["action"]["polygon"] == "square"
    assert [bool(verdict["sentence"]) for verdict in capture["verdicts"]] == [True, True]
    game.act(0, "capture", polygon="triangle")
    assert game.hint(1)["action"]["type"] == "challenge"


def test_asking_often_or_pausing_earns_no_second_thought(api):
    game = api.new_game("doodle", seats=1, grid="none", hints=True)
    game.act(0, "flip")
    with ThreadPoolExecutor(8) as pool:
        hints = list(pool.map(lambda _: game.hint(0), range(16)))
    game.act("host", "pause")
    refused(game.get("/hint", 0), 409, "game_paused")
    game.act("host", "resume")
    assert hints == [game.hint(0)] * 16


def test_hints_are_for_the_seat_to_act_in_a_game_that_allows_them(api):
    assert "has no hints" in refused(api.new_game("shapes").get("/hint", 0), 403, "forbidden")
    game = api.new_game("shapes", hints=True)
    refused(game.get("/hint", 1), 409, "not_your_turn")
    for watcher in ("host", "spectator"):
        refused(game.get("/hint", watcher), 403, "forbidden")
