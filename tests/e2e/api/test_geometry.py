import httpx
import pytest

from polyhall_client import Client
from tests.support.api import ok, refused

SPANISH = {"Accept-Language": "es"}


def test_0_866_is_a_near_miss_until_the_advice_is_taken(api):
    body = {"vertices": [[0, 0], [1, 0], [0.5, 0.866]]}
    strict = ok(api.post("/v1/geometry/analyze", json=body))
    assert strict["names"][0] == "isosceles_triangle"
    assert '"tolerance": 0.0001' in strict["advice"]
    forgiving = ok(api.post("/v1/geometry/analyze", json=body | {"tolerance": 0.0001}))
    assert forgiving["names"][0] == "equilateral_triangle"
    assert "advice" not in forgiving


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e400", "1e16", "9007199254740993", '"1"'])
def test_a_coordinate_that_cannot_be_judged_exactly_is_refused(api, number):
    reply = api.post("/v1/geometry/analyze", content=f'{{"vertices": [[0,0],[1,0],[0,{number}]]}}')
    assert reply.status_code in (400, 422)
    refused(reply, reply.status_code, "invalid_request")


def test_the_catalogue_lists_what_an_analysis_judges(api):
    listed = ok(api.get("/v1/geometry/properties", headers=SPANISH))["properties"]
    assert {"id": "odd_sides", "pile": "side", "text": "Un número impar de lados"} in listed
    judged = ok(api.post("/v1/geometry/analyze", json={"vertices": [[0, 0], [1, 0], [0, 1]]}))
    assert {entry["id"] for entry in listed} == set(judged["properties"])


def test_an_example_has_the_properties_that_were_asked_for(api):
    wanted = {"properties": ["exactly_2_obtuse_angles", "all_sides_congruent", "odd_sides"]}
    example = ok(api.post("/v1/geometry/examples", json=wanted))
    assert example["status"] == "found"
    judged = ok(api.post("/v1/geometry/analyze", json=wanted | {"vertices": example["vertices"]}))
    assert all(judged["properties"][asked] for asked in wanted["properties"])


def test_an_impossible_example_gives_its_reason_in_the_readers_language(api):
    wanted = {"properties": ["all_right_angles", "odd_sides"]}
    example = ok(api.post("/v1/geometry/examples", json=wanted, headers=SPANISH))
    assert example["status"] == "impossible"
    assert example["reason"].startswith("Ningún polígono")


def test_an_example_of_an_unknown_property_is_refused(api):
    reply = api.post("/v1/geometry/examples", json={"properties": ["od_sides"]})
    assert 'Did you mean "odd_sides"?' in refused(reply, 422, "invalid_request")


def test_strokes_are_straightened_so_that_no_tolerance_is_needed(api):
    strokes = [[[0, 0], [82, 2], [80, 51]], [[1, 3], [-1, 50], [85, 52]]]
    polygon = ok(api.post("/v1/geometry/recognize", json={"strokes": strokes}))
    assert ok(api.post("/v1/geometry/analyze", json=polygon))["names"][0] == "rectangle"


def test_strokes_that_are_no_polygon_are_refused_with_the_place(api):
    reply = api.post(
        "/v1/geometry/recognize", json={"strokes": [[[0, 0], [9, 0]]]}, headers=SPANISH
    )
    assert "sigue abierta" in refused(reply, 422, "invalid_polygon")
    assert reply.json()["values"] == {"point": [9, 0]}


def test_the_python_client_sends_strokes(system):
    with Client(system.url, http=httpx.Client(trust_env=False)) as client:
        drawn = client.recognize([[(0, 0), (4, 0), (0, 3)], [(0, 0), (0, 3)]])
        assert client.analyze(drawn.vertices).right_angles == 1
