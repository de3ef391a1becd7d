import re
from uuid import uuid4

import pytest

from tests.support.api import Game, move, ok, refused
from tests.support.logs import NAMES, lines_of, saved, verification, written
from tests.support.system import eventually

TRAPPING = [move("c3", "a2"), move("a1", "e5"), move("c4", "b1", "b2")]


def trapped(api):
    """Black wins on turn 3."""
    game = api.new_game("shapes", [{"name": "Ada"}, {}], rows=5, columns=5)
    for turn, action in enumerate(TRAPPING):
        view = ok(game.send(turn % 2, action))
    assert view["winners"] == [0]
    return game


def upload(api, log):
    queued = ok(api.post("/v1/replays", content=log), 202)
    return ok(api.get(f"/v1/replays/{queued['id']}", params={"wait": 60}))


def fork(api, turn, seats, key=None, **source):
    headers = {"Idempotency-Key": key} if key else {}
    return api.post("/v1/forks", json={"turn": turn, "seats": seats, **source}, headers=headers)


@pytest.mark.parametrize("name", NAMES)
def test_one_request_gives_every_frame_of_an_upload(api, name):
    replay = upload(api, saved(name))
    page = ok(api.get(f"/v1/replays/{replay['id']}/frames"))
    frames = page["frames"]
    assert page["next_after"] is None
    assert [frame["entry"]["action"] for frame in frames] == [
        line["action"] for line in lines_of(name)[1:]
    ]
    assert (frames[-1]["view"]["state"], replay["finished"]) == (replay["state"], True)
    turns = [frame["fork_turn"] for frame in frames if frame["fork_turn"]]
    assert turns == list(range(1, len(turns) + 1))


def test_an_upload_comes_with_pictures_and_sentences_in_the_readers_language(api):
    path = f"/v1/replays/{upload(api, saved('polygon_capture'))['id']}"
    assert len(ok(api.get(f"{path}/pictures"))["polygons"]) == 20
    english, spanish = (
        re.findall('"sentence":"(.*?)"', api.get(f"{path}/frames", headers=headers).text)
        for headers in ({}, {"Accept-Language": "es"})
    )
    assert len(english) == len(spanish) > 10
    assert not set(english) & set(spanish)


def test_the_frames_of_an_ended_game_are_its_views(api):
    game = trapped(api)
    frames = ok(game.get("/frames", "spectator", after=1))["frames"]
    assert [frame["view"] for frame in frames] == [game.view("spectator", at=n) for n in (2, 3, 4)]


def test_a_game_under_way_shows_no_frames_or_analysis_and_cannot_be_forked(api):
    game = api.capture_game(["A1"], ["S14"])
    for suffix in ("/frames", "/analysis"):
        assert "not ended" in refused(game.get(suffix), 403, "forbidden")
    refused(fork(api, 1, [{}] * 3, game_token=game.tokens["host"]), 403, "forbidden")


def test_so_far_a_card_game_shows_its_turns_that_are_over_and_nothing_of_the_next(api):
    game = api.capture_game(["A1", "A2"], ["S14", "S1"], 2)

    def shown(who):
        frames = ok(game.get("/frames", who, so_far=True))["frames"]
        analysis = ok(game.get("/analysis", who, so_far=True, wait=60))
        assert analysis["version"] == len(frames)
        return len(frames), [(f["mark"], f["polygon"]) for f in analysis["cards"]["findings"]]

    game.act(0, "flip")
    game.act(0, "no_match")
    assert shown(1) == (1, [])
    game.act(1, "accept")
    game.act(1, "flip")
    game.act(1, "capture", polygon="triangle")
    missed = [("missed", "square")] * 2
    assert shown("host") == shown(0) == shown("spectator") == (4, missed)
    game.act("host", "abort")
    assert shown(0) == (7, [*missed, ("wrong", "triangle")])


def test_a_game_of_shapes_under_way_has_frames_so_far_but_no_advice(api):
    game = api.new_game("shapes", rows=5, columns=5)
    ok(game.send(0, TRAPPING[0]))
    assert len(ok(game.get("/frames", 1, so_far=True))["frames"]) == 2
    for who in ("host", "spectator", 1):
        refused(game.get("/analysis", who, so_far=True), 403, "forbidden")


def test_a_rejected_upload_offers_nothing_more(api):
    lines = lines_of("shapes")
    del lines[3]
    replay = upload(api, written(lines))
    assert (replay["status"], replay["bad_version"]) == ("rejected", 3)
    for suffix in ("frames", "analysis", "pictures"):
        answer = api.get(f"/v1/replays/{replay['id']}/{suffix}")
        assert "rejected at version 3" in refused(answer, 422, "invalid_request")
    refused(fork(api, 1, [{}, {}], replay_id=replay["id"]), 422, "invalid_request")


def test_a_rejection_has_a_reason_and_is_worded_for_whoever_reads_it(api):
    lines = lines_of("shapes")
    lines[-1]["events"][-1]["winners"] = [0]
    replay = upload(api, written(lines))
    assert replay["detail"].endswith("winners is [0] in the log, but the rules give [1].")
    assert replay["refusal"]["reason"] == "event_differs"
    spanish = ok(api.get(f"/v1/replays/{replay['id']}", headers={"Accept-Language": "es"}))
    assert spanish["detail"].endswith("winners es [0] en el registro, pero las reglas dan [1].")


def test_a_worker_finds_the_move_that_lost_a_game_of_shapes(api):
    game = trapped(api)
    # The engine may have to be compiled first.
    eventually(lambda: ok(game.get("/analysis", 1, wait=30))["status"] == "ready", seconds=150)
    analysis = ok(game.get("/analysis", 1))
    assert analysis["cards"] is None
    assert analysis["shapes"]["turns"][1]["mistake"]["kind"] == "walked_into_trap"
    assert ok(game.get("/analysis")) == analysis
    uploaded = upload(api, game.get("/log").content)["id"]
    assert ok(api.get(f"/v1/replays/{uploaded}/analysis", params={"wait": 60})) == analysis


def test_a_worker_marks_the_decisions_in_an_uploaded_card_game(api):
    path = f"/v1/replays/{upload(api, saved('polygon_capture_challenges'))['id']}/analysis"
    assert ok(api.get(path))["status"] == "running"
    findings = ok(api.get(path, params={"wait": 60}))["cards"]["findings"]
    assert {finding["mark"] for finding in findings} == {"right", "wrong", "missed"}


def test_a_fork_goes_on_from_a_turn_and_its_log_stands_alone(api):
    game = trapped(api)
    created = ok(fork(api, 2, [{}, {"name": "Bo"}], game_token=game.tokens["spectator"]), 201)
    assert (created["state"], created["to_act"]) == (game.view(at=2)["state"], [1])
    assert [seat["name"] for seat in created["seats"]] == [None, "Bo"]
    again = Game(api, created)
    ok(again.send(1, move("e1", "a1")))
    again.act(0, "resign")
    assert [entry["inherited"] for entry in again.entries()] == [True, True, False, False, False]
    assert verification(again.get("/log").content)["winners"] == [1]
    assert game.view()["winners"] == [0]


def test_a_repeated_fork_makes_one_game(api):
    token, key = trapped(api).tokens[0], str(uuid4())
    first, second = (ok(fork(api, 1, [{}, {}], key, game_token=token), 201) for _ in range(2))
    assert first == second
    refused(fork(api, 2, [{}, {}], key, game_token=token), 422, "idempotency_conflict")


def test_a_fork_shuffles_the_cards_that_are_left(api):
    game = api.capture_game([f"A{n}" for n in range(1, 13)], [f"S{n}" for n in range(1, 13)], 2)
    game.act(0, "flip")
    game.act(0, "no_match")
    game.act(1, "accept")
    game.act("host", "abort")
    forks = (fork(api, 2, [{}, {}], game_token=game.tokens[0]) for _ in range(6))
    flips = [Game(api, ok(each, 201)).act(1, "flip")["state"]["cards"] for each in forks]
    assert len({tuple(cards.values()) for cards in flips}) > 1
    assert not {"A1", "S1"} & {card for cards in flips for card in cards.values()}


@pytest.mark.parametrize(("name", "turn"), [("polygon_capture_fork", 15), ("doodle", 4)])
def test_ais_finish_a_fork_of_an_upload(api, name, turn):
    replay = upload(api, saved(name))
    game = Game(api, ok(fork(api, turn, [{"ai": "easy"}] * 3, replay_id=replay["id"]), 201))
    winners = game.until_finished()["winners"]
    assert verification(game.get("/log").content)["winners"] == winners


def test_a_fork_that_cannot_be_made_names_the_cause(api):
    token = trapped(api).tokens[0]
    lines = lines_of("shapes")[:2]
    lines[1]["at"] = "9999-12-31T23:59:59Z"
    future = upload(api, written(lines))["id"]
    for answer, cause in (
        (fork(api, 4, [{}, {}], game_token=token), "turns 1 to 3"),
        (fork(api, 1, [{}], game_token=token), "has 2 seats"),
        (fork(api, 1, [{}, {}]), "either"),
        (fork(api, 1, [{}, {}], game_token=token, replay_id=future), "either"),
        (fork(api, 1, [{}, {}], replay_id=future), "in the future"),
    ):
        assert cause in refused(answer, 422, "invalid_request")
    refused(fork(api, 1, [{}, {}], game_token=token[:-1]), 401, "unauthenticated")
