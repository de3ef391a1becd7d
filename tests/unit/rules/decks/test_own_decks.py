import re

import pytest

from polyhall_proto.jsonform import from_json, to_json
from polyhall_proto.problems import InvalidPolygon, InvalidRequest, Problem
from polyhall_proto.v1.deck_pb2 import DeckRequest
from polyhall_rules.decks import BUILT_IN, build_deck, check_deck, report_on
from tests.unit.rules.geometry import outlines


def polygon(label, vertices):
    return {"id": label, "vertices": [list(vertex) for vertex in vertices]}


def cards(*faces):
    return [{"property": face} if isinstance(face, str) else face for face in faces]


SQUARE, SAIL = polygon("square", outlines.SQUARE), polygon("sail", outlines.RIGHT_TRIANGLE)


def deck_with(**fields):
    return build_deck(from_json(DeckRequest, {"name": "Ours", "polygons": [SQUARE, SAIL]} | fields))


def test_a_pile_that_is_not_given_is_the_standard_one():
    deck = deck_with(side_cards=cards("at_most_4_sides"))
    assert deck.angle_cards == BUILT_IN["standard"].angle_cards
    assert to_json(deck)["side_cards"] == [
        {"id": "S1", "kind": "property", "property": "at_most_4_sides", "picks": []}
    ]


def test_a_wild_card_without_picks_offers_its_whole_pile():
    wild = deck_with(side_cards=[{"kind": "wild"}]).side_cards[0]
    assert wild.picks == BUILT_IN["standard"].side_cards[15].picks


def test_a_card_cannot_say_one_thing_and_ask_another():
    deck = deck_with(side_cards=[{"property": "odd_sides", "text": "An even number of sides"}])
    assert not deck.side_cards[0].HasField("text")


def test_an_id_may_be_any_text_that_a_teacher_can_paste():
    label = "n.º\N{NO-BREAK SPACE}1"
    assert deck_with(polygons=[SQUARE | {"id": label}]).polygons[0].id == label


def test_polygons_are_stored_cleaned():
    deck = deck_with(polygons=[polygon("P", [(0, 0), (1, 0), (2, 0), (0, 2), (0, 0)])])
    assert to_json(deck)["polygons"] == [polygon("P", [(0, 0), (2, 0), (0, 2)])]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"name": "  "}, "needs a name"),
        ({"name": "\0\u200b"}, "name has a character that cannot be shown"),
        ({"polygons": [SQUARE, SQUARE]}, '2 polygons have the id "square"'),
        ({"polygons": [SQUARE | {"id": " "}]}, "Every polygon needs an id"),
        ({"polygons": [SQUARE | {"id": "a\nb"}]}, "cannot be shown"),
        ({"polygons": [polygon("bow", [(0, 0), (2, 2), (2, 0), (0, 2)])]}, '"bow": The outline cr'),
        ({"polygons": [polygon(str(n), outlines.regular(200)) for n in range(11)]}, "has 2200"),
        ({"side_cards": [{"id": "A1", "property": "odd_sides"}]}, '2 cards have the id "A1"'),
        ({"side_cards": cards("five_sides")}, 'Card "S1": There is no property "five_sides"'),
        ({"side_cards": cards("no_right_angles")}, "belongs with the angle cards"),
        ({"side_cards": [{}]}, "needs a `property`"),
        ({"side_cards": [{"kind": "wild", "property": "odd_sides"}]}, "and no `property`"),
        ({"side_cards": [{"kind": "steal", "picks": ["odd_sides"] * 2}]}, "more than once"),
        ({"angle_cards": [{"kind": "wild", "picks": ["odd_sides"]}]}, "with the side cards"),
    ],
)
def test_a_faulty_deck_is_refused_with_the_cause(fields, reason):
    with pytest.raises(Problem, match=re.escape(reason)):
        deck_with(**fields)


def test_a_deck_from_a_log_must_be_cleaned_already():
    deck = deck_with()
    deck.polygons[0].vertices.append(deck.polygons[0].vertices[0])
    with pytest.raises(InvalidPolygon, match='"square" has a repeated point'):
        check_deck(deck)


def test_a_deck_from_a_log_needs_both_piles():
    deck = deck_with()
    del deck.side_cards[:]
    with pytest.raises(InvalidRequest, match="1 to 64 side cards, not 0"):
        check_deck(deck)


def test_the_report_finds_idle_cards_empty_flips_and_stranded_polygons():
    deck = deck_with(
        angle_cards=cards("at_least_1_right_angle", "at_least_1_obtuse_angle"),
        side_cards=cards("quadrilateral", "even_sides"),
    )
    report = to_json(report_on(deck))
    assert (report["match_everything"], report["match_nothing"]) == (["A1"], ["A2"])
    assert report["no_match_share"] == 0.5
    assert report["no_match_flips"] == [{"angle": "A2", "side": side} for side in ("S1", "S2")]
    assert report["never_captured"] == ["sail"]


def test_the_report_counts_turns_by_whatever_runs_out_first():
    assert report_on(deck_with()).turns == 2
    assert report_on(deck_with(side_cards=cards("quadrilateral"))).turns == 1
    assert report_on(deck_with(angle_cards=cards("at_least_1_right_angle"))).turns == 1


def test_the_report_plays_a_steal_card_alone():
    deck = deck_with(
        angle_cards=cards("at_least_1_obtuse_angle"),
        side_cards=[{"kind": kind, "picks": ["odd_sides"]} for kind in ("steal", "wild")],
    )
    assert to_json(report_on(deck))["no_match_flips"] == [{"angle": "A1", "side": "S2"}]


def test_the_report_finds_a_rectangle_that_looks_square():
    deck = deck_with(polygons=[SAIL, polygon("plump", [(0, 0), (20, 0), (20, 19), (0, 19)])])
    (call,) = report_on(deck).close_calls
    (miss,) = call.near_misses
    assert (call.polygon, miss.sides, miss.gap) == ("plump", [0, 1, 2, 3], pytest.approx(0.05))
