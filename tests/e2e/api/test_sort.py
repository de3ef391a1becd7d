import re

import pytest

from tests.support.api import bearer, ok, refused

SPANISH = {"Accept-Language": "es"}


def test_answers_are_secret_until_the_ruling_which_explains_each_miss(api):
    game = api.new_game("sort", 2, rounds=1, skills=["quadrilaterals"], hints=True)
    refused(game.send(0, {"type": "pick", "polygons": []}), 422, "illegal_action")
    flipped = game.act(0, "flip")
    state = flipped["state"]
    assert (state["round"], state["turn"], state["question"]["kind"]) == (1, 1, "pick")
    ids = [polygon["id"] for polygon in state["question"]["polygons"]]
    assert "Z" in refused(game.send(0, {"type": "pick", "polygons": ["Z"]}), 422, "illegal_action")

    right = game.hint(0)["action"]["polygons"]
    assert game.act(0, "pick", polygons=right)["state"]["own_answer"]["polygons"] == right
    for viewer in 1, "host", "spectator":
        assert game.view(viewer)["state"]["own_answer"] is None
        (entry,) = game.entries(viewer, after=flipped["version"])
        assert entry["action"] == {"type": "hidden"}
        assert entry["events"] == [{"type": "seat_responded", "seat": 0}]

    view = game.act(1, "pick", polygons=sorted(set(right) ^ {"A"}), turn=1)
    assert (view["winners"], view["state"]["scores"]) == ([0], [len(ids), len(ids) - 1])
    (contrast,) = view["state"]["last_contrasts"]
    assert (contrast["polygon"], contrast["fits"]) == ("A", "A" not in right)
    spanish = ok(api.get(game.path, headers=bearer(game.tokens[1]) | SPANISH))["state"]
    assert spanish["last_question"]["terms"][0]["text"].startswith("Un ")
    assert "Un " in spanish["last_contrasts"][0]["verdicts"][0]["sentence"]

    findings = ok(game.get("/analysis", wait=30))["cards"]["findings"]
    assert [(f["seat"], f["polygon"]) for f in findings if f["mark"] != "right"] == [(1, "A")]
    assert api.replay(game.get("/log").content)["status"] == "verified"


def test_the_clock_asks_and_a_retry_asks_the_same_again(api):
    seats = [{}, {"ai": "expert"}]
    game = api.new_game("sort", seats, rounds=1, skills=["relations"], turn_seconds=0.2)
    state = game.until_finished()["state"]
    assert state["scores"][0] == 0
    assert state["last_ruling"]["example"] or state["last_ruling"]["counter_example"]
    fork = {"game_token": game.tokens["host"], "turn": 1, "seats": [{}, {}], "retry": True}
    again = ok(api.post("/v1/forks", json=fork), 201)["state"]
    assert again["question"] == state["last_question"]


def test_a_worksheet_is_new_each_time_and_its_number_brings_it_back(api):
    def sheet(**query):
        answer = api.get("/v1/worksheets/sort", params={"rounds": 2} | query)
        assert "default-src 'none'" in answer.headers["content-security-policy"]
        return answer.text

    first = sheet()
    seed = re.search(r"Sheet (\d+)", first)[1]
    assert sheet(seed=seed) == first != sheet()
    assert f"Soluciones: Clasifica · Hoja {seed}" in sheet(seed=seed, lang="es")
    for skill in ok(api.get("/openapi.json"))["components"]["schemas"]["Skill"]["enum"]:
        assert "Answer key" in sheet(skills=skill, rounds=1)
    for query in {"skills": "juggling"}, {"rounds": 51}, {"seed": 0}:
        assert api.get("/v1/worksheets/sort", params=query).status_code in (400, 422)


@pytest.mark.parametrize("name", ["is_rhombus", "concave"])
def test_robots_play_both_card_games_rightly_with_a_name_in_the_angle_pile(api, name):
    draft = {
        "name": "Names",
        "polygons": ok(api.get("/v1/decks/standard"))["polygons"],
        "angle_cards": [{"property": name}],
        "side_cards": [{"property": "at_least_4_sides"}],
    }
    deck, experts = ok(api.post("/v1/decks", json=draft), 201)["id"], [{"ai": "expert"}] * 2
    drawn = api.new_game("doodle", experts, deck=deck, rounds=1).until_finished()["state"]
    assert (drawn["scores"], drawn["last_example"]["status"]) == ([1, 1], "found")
    taken = api.new_game("polygon_capture", experts, deck=deck).until_finished()["state"]
    assert taken["scores"] == [1, 0]
