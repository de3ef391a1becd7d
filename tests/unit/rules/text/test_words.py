import re

import pytest

from polyhall_proto.counts import Bound, Counted
from polyhall_proto.v1.game_pb2 import Entry
from polyhall_proto.v1.geometry_pb2 import AnalyzeRequest, Point, PolygonName
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.geometry import CATALOGUE, PLAIN, analyze, judge, measure, property_catalogue
from polyhall_rules.text import (
    Language,
    add_words,
    card_text,
    language,
    name_text,
    property_text,
    sentence,
    side_label,
)
from tests.unit.rules.geometry import outlines as o

EN, ES = Language.ENGLISH, Language.SPANISH
COUNT_CARDS = [f"{bound}_{n}_{what}" for bound in Bound for n in (0, 1, 4) for what in Counted]


@pytest.mark.parametrize(
    ("vertices", "asked", "english", "spanish"),
    [
        (
            o.RIGHT_TRIANGLE,
            "at_least_2_right_angles",
            "Only angle B is a right angle. The card needs at least two.",
            "Solo el ángulo B es recto. La carta pide al menos dos.",
        ),
        (
            o.DART,
            "at_least_1_obtuse_angle",
            "None of its angles is obtuse. Angle B is more than 180° on the inside, so it does "
            "not count. The card needs at least one.",
            "Ninguno de sus ángulos es obtuso. El ángulo B mide más de 180° por dentro, así que "
            "no cuenta. La carta pide al menos uno.",
        ),
        (
            o.NOTCHED,
            "parallel_sides",
            "No two of its sides are parallel. Sides CD and FA lie on one line, so they do not "
            "count. The card needs at least one pair.",
            "No tiene lados paralelos. Los lados CD y FA están en la misma recta, así que no "
            "cuentan. La carta pide al menos un par.",
        ),
        (
            o.RECTANGLE,
            "adjacent_congruent_sides",
            "Sides AB and CD are the same length. BC and DA share another length. "
            "The card needs two equal sides that meet at a corner.",
            "Los lados AB y CD miden lo mismo. BC y DA comparten otra longitud. "
            "La carta pide dos lados iguales que se toquen en un vértice.",
        ),
        (
            o.PARALLELOGRAM,
            "opposite_sides_congruent",
            "Each side is as long as the one opposite, as with AB and CD; BC and DA.",
            "Cada lado mide lo mismo que su opuesto, como AB y CD; BC y DA.",
        ),
        (
            o.regular(30),
            "congruent_angles",
            "Angles A, B, C, D, E, F and 24 more are equal.",
            "Los ángulos A, B, C, D, E, F y 24 más son iguales.",
        ),
        (
            o.regular(5),
            "at_most_4_sides",
            "It has five sides. The card allows at most four.",
            "Tiene cinco lados. La carta permite como máximo cuatro.",
        ),
    ],
)
def test_a_sentence_says_what_was_found_and_what_the_card_needs(vertices, asked, english, spanish):
    verdict = judge(measure(vertices), asked)
    assert (sentence(verdict, EN), sentence(verdict, ES)) == (english, spanish)


@pytest.mark.parametrize(("spoken", "card"), [(EN, "The card"), (ES, "La carta")])
def test_every_verdict_is_short_whole_sentences_that_name_the_card_on_a_miss(spoken, card):
    for vertices in [*o.stars(seed=15, count=40), o.SQUARE, o.NOTCHED, o.L_SHAPE, o.regular(60)]:
        figure = measure(vertices)
        for asked in [*PLAIN, *COUNT_CARDS]:
            verdict = judge(figure, asked)
            words = sentence(verdict, spoken)
            assert re.fullmatch(r"[A-Z][^{}_]{10,280}\.", words), (asked, words)
            assert not re.search(r"  | [.,:;]", words), words
            assert (card in words) != verdict.holds, words
            assert not words.startswith(card), words


@pytest.mark.parametrize("spoken", Language)
def test_every_property_and_name_has_words_of_its_own(spoken):
    catalogue = property_catalogue()
    add_words(catalogue, spoken)
    texts = {entry.text for entry in catalogue.properties}
    assert len(texts) == len(CATALOGUE) - 1  # `is_quadrilateral` means `quadrilateral`.
    assert not any("_" in text for text in texts)
    named = [name for name in PolygonName.values() if name]
    assert len({name_text(name, spoken) for name in named}) == len(named)


def test_count_cards_agree_in_number():
    assert property_text("exactly_1_obtuse_angles", EN) == "Exactly 1 obtuse angle"
    assert property_text("at_most_2_pairs_parallel_sides", ES) == (
        "Como máximo 2 pares de lados paralelos"
    )
    assert property_text("exactly_0_acute_angles", ES) == "Ningún ángulo agudo"


def test_a_wild_card_lists_a_few_picks_and_counts_many():
    standard = BUILT_IN["standard"]
    assert card_text(standard.angle_cards[13], EN) == (
        "WILD. Pick one: at least 2 acute angles; at least 2 right angles; "
        "at least 2 obtuse angles."
    )
    assert card_text(standard.side_cards[15], EN) == "WILD. Pick one of 17 side properties."


def test_0_866_gets_its_near_misses_and_a_way_out():
    points = [Point(x=0, y=0), Point(x=1, y=0), Point(x=0.5, y=0.866)]
    analysis = analyze(AnalyzeRequest(vertices=points))
    add_words(analysis, EN)
    assert [miss.sentence for miss in analysis.near_misses] == [
        "Sides AB, BC and CA are nearly the same length (off by 0.0022%).",
        "Angles A, B and C are nearly equal (off by 0.0022°).",
    ]
    assert 'send "tolerance": 0.0001' in analysis.advice


def test_words_reach_a_deck_inside_an_event_and_leave_the_rest_unset():
    entry = Entry()
    entry.events.add().game_created.deck.CopyFrom(BUILT_IN["standard"])
    entry.events.add().game_paused.SetInParent()
    add_words(entry, EN)
    add_words(entry, ES)
    deck = entry.events[0].game_created.deck
    assert deck.angle_cards[0].text == "Al menos 2 ángulos rectos"
    assert deck.angle_cards[13].pick_texts.texts[::2] == [
        "Al menos 2 ángulos agudos",
        "Al menos 2 ángulos obtusos",
    ]
    assert entry.events[1].HasField("game_paused")
    assert not entry.HasField("action")


def test_labels_go_on_past_z_and_wrap_round():
    assert [side_label(side, 28) for side in (0, 25, 27)] == ["AB", "ZA2", "B2A"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (None, EN),
        ("ES-mx", ES),
        ("es-419,es;q=0.9,en;q=0.8", ES),
        ("en;q=0.5, es ; q=0.6", ES),
        ("es, en", ES),
        ("en-US,es", EN),
        ("fr, es;q=0.1", ES),
        ("es;q=0", EN),
        ("en;q=0, *", ES),
        ("*", EN),
        ("est", EN),
        ("es;q=nan,;;", EN),
    ],
)
def test_the_language_follows_accept_language(header, expected):
    assert language(header) is expected
