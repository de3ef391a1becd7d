"""An example of each kind of refusal.

They are written out because the gateway does not load the rules that declare them. A test holds
each to its declaration.
"""

from http import HTTPStatus

from polyhall_proto import problems
from polyhall_proto.jsonform.schema import Schema
from polyhall_proto.problems import Problem

_EXAMPLES: dict[type[Problem], tuple[str, str, Schema]] = {
    problems.InvalidRequest: (
        "field_required",
        "`game` is required.",
        {"field": "game", "pointer": "/game"},
    ),
    problems.Unreadable: ("unreadable_request", "This request cannot be read.", {}),
    problems.BadRange: (
        "range_not_satisfiable",
        "Send a `Range` such as `bytes=1000-`. The file has 512 bytes.",
        {"size": 512},
    ),
    problems.InvalidPolygon: (
        "too_few_points",
        "A polygon needs at least 3 different points, and this has 2.",
        {"count": 2},
    ),
    problems.IllegalAction: (
        "peg_too_far",
        "A peg moves one square: a6 is not next to c3.",
        {"square": "a6", "start": "c3"},
    ),
    problems.IdempotencyConflict: (
        "idempotency_key_reused",
        "This Idempotency-Key was used for a different request. Use a new key for a new one.",
        {},
    ),
    problems.Unauthenticated: (
        "access_ended",
        "The sign-in or the key that this was given to has ended.",
        {},
    ),
    problems.Forbidden: ("reissue_needs_host", "Only the host may reissue a seat.", {}),
    problems.NotFound: ("no_such_deck", "There is no such deck.", {}),
    problems.MethodNotAllowed: ("wrong_method", "This route does not take PUT.", {"method": "PUT"}),
    problems.NotYourTurn: ("already_answered", "You have already answered in this turn.", {}),
    problems.StaleVersion: (
        "sent_for_other_turn",
        "That answer is for turn 3, but this is turn 4.",
        {"sent": 3, "turn": 4},
    ),
    problems.GameOver: ("game_ended", "This game has finished.", {}),
    problems.GamePaused: (
        "paused_by_host",
        "The host has paused this game. Try again when it is resumed.",
        {},
    ),
    problems.TooLarge: (
        "body_too_large",
        "The body may have at most 1048576 bytes.",
        {"most_bytes": 1048576},
    ),
    problems.RateLimited: (
        "person_too_fast",
        "You are sending requests too fast. Wait a moment.",
        {},
    ),
    problems.Internal: ("internal", "Something went wrong on the server.", {}),
    problems.Unavailable: ("server_busy", "The server is too busy. Try again in a moment.", {}),
}


def problem_examples() -> Schema:
    return {
        kind.__name__: {
            "summary": kind.code,
            "value": {
                "type": "about:blank",
                "title": HTTPStatus(kind.status).phrase,
                "status": kind.status,
                "code": kind.code,
                "detail": detail,
                "reason": reason,
                "values": values,
            },
        }
        for kind, (reason, detail, values) in _EXAMPLES.items()
    }
