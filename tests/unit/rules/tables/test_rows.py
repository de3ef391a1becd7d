import json
from datetime import UTC, datetime

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_rules.ai.players import analyse
from polyhall_rules.logs.verifying import verify_log
from polyhall_rules.tables import TABLES, GameContext, Person, rows_of
from tests.support.logs import NAMES, saved
from tests.support.playing import Game, deck_of, stacked

ANGLES, QUAD = "at_least_2_right_angles", "quadrilateral"
CONTEXT = GameContext("lesson", "class", {0: Person("p0", "pupil"), 1: Person("p1", "teacher")})


def flipped(seats=2, game="polygon_capture", **options):
    played = stacked(game, "A1 S14, A1 S14, A1 S14", seats, **options)
    played.act(0, "flip")
    return played


def rows(game):
    return rows_of("g", game.entries, CONTEXT)


def cells(table, *columns):
    return [tuple(getattr(row, column) for column in columns) for row in table]


def test_a_decision_has_its_time_lesson_cards_polygon_and_mark():
    game = flipped()
    game.send(0, pb.Capture(polygon="rhombus"), at=4502)
    game.act(1, "challenge")
    assert rows(game).decisions[0]._asdict() == {
        "game_id": "g",
        "game": "polygon_capture",
        "lesson_id": "lesson",
        "class_id": "class",
        "decided_at": datetime(1970, 1, 1, 0, 0, 4, 502_000, UTC),
        "version": 3,
        "turn": 1,
        "seat": 0,
        "decided_by": "person",
        "person": "p0",
        "role": "pupil",
        "attempt": 1,
        "seconds": 4.5,
        "hinted": False,
        "angle_card": "A1",
        "side_card": "S14",
        "angle_property": ANGLES,
        "side_property": QUAD,
        "action": "capture",
        "decision": "capture",
        "mark": "wrong",
        "properties": ANGLES,
        "asked": f"{ANGLES} {QUAD}",
        "polygon": "rhombus",
        "outline": None,
        "polygon_from": "seat",
        "answer": None,
    }
    assert cells(rows(game).decisions, "mark", "polygon_from")[1] == ("right", "player")


def test_a_wrong_no_match_is_marked_though_nobody_claims():
    game = flipped()
    game.act(0, "no_match")
    assert game.act(1, "accept")["turn_ruled"]["missed"] is None
    assert cells(rows(game).decisions, "action", "decision", "mark", "polygon", "polygon_from") == [
        ("no_match", "capture", "missed", "square", "referee"),
        ("accept", "claim", "missed", "square", "referee"),
    ]


def test_an_ais_turns_are_not_those_of_the_person_who_takes_its_seat():
    game = stacked("polygon_capture", "A1 S14, A1 S14", [{"ai": "expert"}, {}]).let_ais_play()
    game.act(1, "accept")
    game.act(None, "assign_seat", seat=0)
    game.act(1, "flip")
    game.act(1, "no_match")
    game.act(0, "accept")
    own = [row for row in rows(game).decisions if row.seat == 0]
    assert cells(own, "decided_by", "person", "role") == [
        ("ai", None, None),
        ("person", "p0", "pupil"),
    ]
    assert cells(rows(game).seats, "person", "played_by", "ai_level", "actions") == [
        ("p0", "both", "expert", 1),
        ("p1", "person", None, 3),
    ]


def test_the_clocks_answers_are_nobodys():
    game = flipped(turn_seconds=10)
    game.time_out()
    game.time_out()
    assert cells(rows(game).decisions, "seat", "decided_by", "person", "action", "seconds") == [
        (0, "clock", None, "timeout", 10),
        (1, "clock", None, "timeout", 30),
    ]
    assert cells(rows(game).seats, "played_by", "timeouts") == [("person", 1), ("nobody", 1)]


def test_what_a_fork_copied_is_not_its_players():
    entries = verify_log(saved("polygon_capture_fork")).entries
    (game,), seats, decisions = rows_of("g", entries, CONTEXT)
    assert (game.forked_at_version, game.created_at.minute) == (47, 43)
    copied = [row for row in decisions if row.version <= 47]
    assert set(cells(copied, "decided_by", "person")) == {("inherited", None)}
    assert {row.decided_by for row in decisions[len(copied) :]} == {"ai"}
    assert cells(seats, "played_by", "actions", "resigned") == [
        ("ai", 0, False),
        ("person", 1, True),
        ("ai", 0, False),
    ]


def test_each_try_in_doodle_has_its_number_outline_hint_and_time_less_pauses():
    game = flipped(1, "doodle")
    game.send(0, pb.Draw(vertices=[{}, {"x": 4}, {"y": 3}]), at=3002)
    game.send(None, pb.Pause(), at=4002)
    game.send(None, pb.Resume(), at=64_002)
    game.send(0, pb.Pass(), at=65_002).hinted = True
    drawn, passed = rows(game).decisions
    assert cells([drawn, passed], "attempt", "seconds", "hinted", "mark", "polygon_from") == [
        (1, 3, False, "wrong", "seat"),
        (2, 2, True, "missed", "referee"),
    ]
    assert (drawn.outline, len(json.loads(passed.outline))) == ("[[0,0],[4,0],[0,3]]", 4)
    assert cells(rows(game).seats, "actions", "hinted_actions") == [(3, 1)]


def test_a_teachers_own_cards_compare_with_others_by_their_properties():
    cards = {"angle_cards": [{"id": "mine", "property": ANGLES}], "side_cards": [{"kind": "wild"}]}
    game = Game("polygon_capture", 1, deck_of(**cards), referee="always")
    game.act(0, "flip")
    game.act(0, "capture", polygon="square", picks={"side": QUAD})
    assert cells(
        rows(game).decisions, "angle_card", "angle_property", "side_property", "asked"
    ) == [("mine", ANGLES, "wild", f"{ANGLES} {QUAD}")]


def test_a_game_that_never_began_or_was_aborted_has_no_winner():
    game = Game("doodle", [{}, {"open": True}])
    assert cells(rows(game).games, "status", "started_at", "ended_at") == [("waiting", None, None)]
    game.act(None, "abort")
    (row,), seats, decisions = rows(game)
    assert (row.status, row.finish_reason, row.ended_at.microsecond) == ("aborted", None, 2000)
    assert (cells(seats, "played_by", "won"), decisions) == ([("nobody", None)] * 2, [])


def test_shapes_has_a_game_and_seats_but_no_decisions():
    (game,), seats, decisions = rows_of("g", verify_log(saved("shapes")).entries, GameContext())
    assert (game.finish_reason, game.deck, json.loads(game.options)["rows"]) == ("trapped", None, 8)
    assert cells(seats, "played_by", "won", "score", "actions") == [
        ("person", False, None, 5),
        ("ai", True, None, 0),
    ]
    assert decisions == []


@pytest.mark.parametrize("name", [name for name in NAMES if name != "shapes"])
def test_the_marks_are_those_of_the_games_analysis(name):
    entries = verify_log(saved(name)).entries
    findings = to_json(analyse(entries).cards)["findings"]
    columns = ("version", "turn", "seat", "decision", "mark", "polygon")
    assert cells(rows_of("g", entries, CONTEXT).decisions, *columns) == [
        tuple(finding[column] for column in columns) for finding in findings
    ]


@pytest.mark.parametrize("name", NAMES)
def test_a_log_of_any_length_gives_values_of_the_declared_types(name):
    entries = verify_log(saved(name)).entries
    for length in range(1, len(entries) + 1):
        for table, its_rows in zip(TABLES, rows_of("g", entries[:length], CONTEXT), strict=True):
            for row in its_rows:
                for column, value in zip(table.columns, row, strict=True):
                    assert type(value) is column.type or (column.optional and value is None), column
