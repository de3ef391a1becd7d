"""Every name that a request can carry is cleaned."""

from polyhall_gateway.app import all_routes
from polyhall_proto.jsonform import layout
from tests.support.api import ok, refused

# `build_deck` cleans these, since it has refusals of its own for them and also serves gRPC.
DECKS = {"DeckRequest", "CopyDeckRequest"}


def uncleaned(message, seen):
    if message.full_name not in seen:
        seen.add(message.full_name)
        for field in layout.fields(message):
            if field.message:
                yield from uncleaned(field.message, seen)
            elif (
                field.name.endswith(("name", "names"))
                and field.name != "username"
                and field.kind == "string"
                and not field.spec.is_name
            ):
                yield message.name


def test_every_name_in_a_request_is_marked_as_one():
    bodies = [route.hints["body"] for route in all_routes() if "body" in route.hints]
    seen = set()
    assert {name for body in bodies for name in uncleaned(body.DESCRIPTOR, seen)} == DECKS


def test_a_typed_name_is_cleaned_and_one_that_is_invisible_is_no_name(district):
    admin, dirty = district.admin, "\x1b[31mKit\0 \u202eKite\u3164"
    for path in ("/v1/people", "/v1/classes", "/v1/schools"):
        assert ok(admin.post(path, json={"name": dirty}), 201)["name"] == "Kit Kite"
        refused(admin.post(path, json={"name": "\u200b"}), 422, "invalid_request")
    assert (
        ok(admin.post("/v1/decks/starter/copies", json={"name": dirty}), 201)["name"] == "Kit Kite"
    )
    seats = [{"name": dirty}, {"name": "\u2800"}]
    game = ok(admin.post("/v1/games", json={"game": "shapes", "seats": seats}), 201)
    assert [seat["name"] for seat in game["seats"]] == ["Kit Kite", None]
