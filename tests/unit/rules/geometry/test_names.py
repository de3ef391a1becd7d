import hashlib

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import from_json, to_json
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.geometry import CATALOGUE, PLAIN, Definitions, analyze, holds, judge, measure
from polyhall_rules.text import Language, card_text, sentence
from tests.support.playing import deck_of, stacked
from tests.unit.rules.geometry import outlines as o

DEFINED = [asked for asked in CATALOGUE if asked not in PLAIN]
SQUARE = "is_quadrilateral is_regular_polygon is_square is_rectangle is_rhombus is_parallelogram"


@pytest.mark.parametrize(
    ("vertices", "having"),
    [
        (o.SQUARE, f"{SQUARE} is_kite convex"),
        (o.RECTANGLE, "is_quadrilateral is_rectangle is_parallelogram convex"),
        (o.DART, "is_quadrilateral is_dart concave"),
        (o.RIGHT_TRAPEZOID, "is_quadrilateral is_trapezoid is_right_trapezoid convex"),
        (o.RIGHT_TRIANGLE, "is_triangle is_scalene_triangle is_right_triangle convex"),
        (o.L_SHAPE, "is_hexagon concave"),
        (o.regular(12), "is_dodecagon is_regular_polygon convex"),
    ],
)
def test_a_polygon_has_every_name_that_applies(vertices, having):
    assert [asked for asked in DEFINED if holds(measure(vertices), asked)] == having.split()


def test_schools_may_differ_on_trapezoids_and_kites():
    other, rhombus = Definitions(inclusive_trapezoid=True, exclusive_kite=True), measure(o.RHOMBUS)
    assert (holds(rhombus, "is_trapezoid"), holds(rhombus, "is_kite")) == (False, True)
    assert (holds(rhombus, "is_trapezoid", other), holds(rhombus, "is_kite", other)) == (
        True,
        False,
    )


@pytest.mark.parametrize("trapezoid", ["exclusive", "inclusive"])
def test_an_analysis_has_the_property_of_each_of_its_names(trapezoid):
    for vertices in [*o.stars(seed=3, count=30), o.SQUARE, o.PARALLELOGRAM]:
        request = from_json(
            pb.AnalyzeRequest, {"vertices": [*map(list, vertices)], "trapezoid": trapezoid}
        )
        answer = to_json(analyze(request))
        named = {asked for asked in DEFINED[:-2] if answer["properties"][asked]}
        assert named == {f"is_{name}" for name in answer["names"]}
        assert answer["properties"]["convex"] == answer["convex"] != answer["properties"]["concave"]


@pytest.mark.parametrize(
    ("vertices", "asked", "english", "spanish"),
    [
        (
            o.SQUARE,
            "is_rectangle",
            "All four angles are right angles. A rectangle has four sides and four right angles.",
            "Sus cuatro ángulos son rectos. "
            "Un rectángulo tiene cuatro lados y cuatro ángulos rectos.",
        ),
        (
            o.RHOMBUS,
            "is_square",
            "None of its angles is a right angle. A square has four right angles.",
            "Ninguno de sus ángulos es recto. Un cuadrado tiene cuatro ángulos rectos.",
        ),
        (
            o.L_SHAPE,
            "is_octagon",
            "It has six sides. An octagon has eight sides.",
            "Tiene seis lados. Un octágono tiene ocho lados.",
        ),
    ],
)
def test_a_verdict_gives_the_part_of_the_definition_that_decides(vertices, asked, english, spanish):
    verdict = judge(measure(vertices), asked)
    assert [sentence(verdict, language) for language in Language] == [english, spanish]


def test_every_part_of_every_definition_has_words_and_never_changes():
    digest = hashlib.sha256()
    shapes = [o.SQUARE, o.RHOMBUS, o.KITE, o.DART, o.ISOSCELES_TRAPEZOID, o.RIGHT_TRAPEZOID]
    for figure in map(measure, [*shapes, o.RIGHT_TRIANGLE, o.EQUILATERAL, o.L_SHAPE]):
        for asked in DEFINED:
            for definitions in Definitions(), Definitions(True, True):
                verdict = judge(figure, asked, definitions)
                digest.update(verdict.SerializeToString(deterministic=True))
                assert not any("_" in sentence(verdict, language) for language in Language)
    assert digest.hexdigest()[:16] == "7f87d2e8c1084132"


def test_either_pile_may_ask_for_a_name():
    deck = deck_of(angle_cards=[{"property": "is_rectangle"}], side_cards=[{"property": "convex"}])
    game = stacked("polygon_capture", "A1 S1", 1, deck=deck, referee="always")
    game.act(0, "flip")
    assert game.act(0, "capture", polygon="square")["turn_ruled"]["capture"]["right"]


def test_the_picks_of_a_wild_or_steal_card_do_not_grow():
    own = deck_of(angle_cards=[{"kind": "wild"}], side_cards=[{"kind": "steal"}])
    assert [*own.angle_cards[0].picks, *own.side_cards[0].picks] == list(PLAIN)
    assert len(PLAIN) == 32
    for deck in BUILT_IN.values():
        cards = [*deck.angle_cards, *deck.side_cards]
        assert {pick for card in cards for pick in card.picks}.isdisjoint(DEFINED)


def test_a_long_list_of_names_is_not_called_angle_properties():
    wild = pb.Card(kind=pb.CARD_KIND_WILD, picks=DEFINED[:5])
    assert card_text(wild, Language.ENGLISH) == "WILD. Pick one of 5 properties."
