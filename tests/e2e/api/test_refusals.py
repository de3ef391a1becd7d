"""A refusal names its very rule or field, and is worded in the caller's language."""

import json
import socket

import pytest

from tests.support.api import bearer, move, ok

SPANISH = {"Accept-Language": "es"}


@pytest.fixture(scope="module")
def game(system):
    """Black is to move from c3. Black has a shape on c4, and Grey has one on e1."""
    game = system.api.new_game("shapes", rows=6, columns=6)
    ok(game.send(0, move("c3", "c4")))
    ok(game.send(1, move("f6", "e1")))
    return game


@pytest.mark.parametrize(
    ("action", "reason", "square", "spanish"),
    [
        (move("c3", "a1"), "peg_must_move", "c3", "sácalo de c3"),
        (move("a6", "a1"), "peg_too_far", "a6", "a6 no está junto a c3"),
        (move("c4", "a1"), "peg_square_taken", "c4", "en c4 hay un cuadrado pequeño de Negro"),
        (move("b3", "f6"), "shape_square_taken", "f6", "en f6 hay un peón de Gris"),
        (move("b3", "a1", "a1"), "square_named_twice", "a1", "a1 aparece dos veces"),
        (move("b3", "h9"), "square_off_board", "h9", "h9 está fuera del tablero"),
    ],
)
def test_each_wrong_move_has_its_reason_and_its_square(api, game, action, reason, square, spanish):
    english = ok(game.send(0, action), 422)
    headers = bearer(game.tokens[0]) | SPANISH
    answer = api.post(f"{game.path}/actions", json={"action": action}, headers=headers)
    problem = ok(answer, 422)
    assert (problem["code"], problem["reason"]) == ("illegal_action", reason)
    assert problem["values"]["square"] == square
    assert spanish in problem["detail"]
    assert english | {"detail": ""} == problem | {"detail": ""}
    assert english["detail"] != problem["detail"]
    assert answer.headers["content-language"] == "es"
    assert answer.headers["vary"] == "Accept-Language"


def test_a_full_game_is_refused_in_spanish(api):
    code = api.new_game("shapes", [{}, {"open": True}]).created["join_code"]
    ok(api.post("/v1/joins", json={"code": code, "name": "Ada"}), 201)
    problem = api.post("/v1/joins", json={"code": code, "name": "Ben"}, headers=SPANISH).json()
    assert problem["reason"] == "game_full"
    assert "partida" in problem["detail"]


@pytest.mark.parametrize(
    ("more", "reason", "values"),
    [
        ({"seats": [{}, {"ai": "genius"}]}, "field_not_a_choice", {"pointer": "/seats/1/ai"}),
        ({"options": {"rows": 99}}, "field_out_of_range", {"pointer": "/options/rows", "least": 5}),
        ({"sets": []}, "field_unknown", {"pointer": "/sets", "suggestion": "seats"}),
        ({"a/{b}~": 1}, "field_unknown", {"pointer": "/a~1{b}~0"}),
    ],
)
def test_a_wrong_field_has_its_pointer(api, more, reason, values):
    body = {"game": "shapes", "seats": [{}, {}]} | more
    problem = ok(api.post("/v1/games", json=body, headers=SPANISH), 422)
    assert problem["reason"] == reason
    assert values.items() <= problem["values"].items()
    assert problem["detail"].startswith("El campo «")


@pytest.mark.parametrize(
    ("query", "reason", "values"),
    [
        ({"wait": 61}, "parameter_too_large", {"most": 60}),
        ({"after": 2**31}, "parameter_too_large", {"most": 2**31 - 1}),
        ({"after": -1}, "parameter_too_small", {"least": 0}),
        ({"after": "soon"}, "parameter_wrong_type", {"wanted": "whole_number"}),
    ],
)
def test_a_wrong_parameter_has_its_name(game, query, reason, values):
    problem = ok(game.get("/events", **query), 422)
    assert (problem["reason"], problem["values"]) == (
        reason,
        {"parameter": next(iter(query))} | values,
    )


def test_a_cause_from_another_service_is_worded_too(api):
    flat = {"vertices": [[0, 0], [1, 1], [2, 2]]}
    deck = {"name": "Flat", "polygons": [{"id": "{A}"} | flat]}
    alone = ok(api.post("/v1/geometry/analyze", json=flat, headers=SPANISH), 422)
    problem = ok(api.post("/v1/decks", json=deck, headers=SPANISH), 422)
    cause = {"reason": alone["reason"], "values": alone["values"]}
    assert problem["values"] == {"polygon": "{A}", "cause": cause}
    assert problem["detail"] == f"Polígono «{{A}}»: {alone['detail']}"


@pytest.mark.parametrize(
    ("method", "path", "reason"),
    [("GET", "/v1/nothing", "no_such_route"), ("PUT", "/v1/joins", "wrong_method")],
)
def test_the_frameworks_own_refusals_are_worded_too(api, method, path, reason):
    problem = api.request(method, path, headers=SPANISH).json()
    assert (problem["reason"], "ruta" in problem["detail"]) == (reason, True)


def test_a_language_that_we_do_not_speak_gets_english(api):
    answer = api.get("/v1/decks/none", headers={"Accept-Language": "fr"})
    assert answer.headers["content-language"] == "en"
    assert answer.json()["detail"] == "There is no such deck."


def test_what_is_not_http_gets_a_problem(api):
    with socket.create_connection((api.base_url.host, api.base_url.port), timeout=30) as line:
        line.sendall(b"Hello?\r\n\r\n")
        head, _, body = line.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400 ")
    assert b"content-type: application/problem+json" in head
    assert json.loads(body)["reason"] == "unreadable_request"
