from random import Random

import pytest

from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1 import example_pb2 as pb
from polyhall_rules.examples import prove_impossible
from polyhall_rules.examples.bounds import bounds_of
from polyhall_rules.examples.counts import Quantity
from polyhall_rules.examples.gallery import gallery_polygons
from polyhall_rules.examples.grid_polygons import nudged
from polyhall_rules.examples.sheet import figure_on
from polyhall_rules.examples.theorems import about_polygons_with
from polyhall_rules.geometry import CATALOGUE, AngleKind, holds
from polyhall_rules.text import Language
from polyhall_rules.text.proofs import reason


@pytest.fixture(scope="module")
def polygons():
    """The galleries, and random walks on small grids, where coincidences are common."""
    rng = Random(3)
    found = [figure for grid in pb.Grid.values()[1:] for _, figure in gallery_polygons(grid)]
    for grid in (pb.GRID_SQUARE, pb.GRID_TRIANGULAR):
        for most_sides in (4, 6, 18):
            corners = [0, 2, 2j]
            for _ in range(4000):
                changed = nudged(corners, rng)
                small = len(changed) <= most_sides and max(map(abs, changed)) < most_sides
                if small and (figure := figure_on(grid, changed)):
                    corners = changed
                    found.append(figure)
    return found


def counts_of(figure):
    return {
        Quantity.SIDES: figure.sides,
        **{Quantity[kind.name]: figure.kinds.count(kind) for kind in AngleKind},
        Quantity.PARALLEL: len(figure.parallel),
        Quantity.PERPENDICULAR: len(figure.perpendicular),
        Quantity.ANGLE_PAIRS: sum(len(group) // 2 for group in figure.equal_angles),
        Quantity.SAME_ANGLES: max(map(len, figure.equal_angles), default=1),
        Quantity.SAME_SIDES: max(map(len, figure.equal_sides), default=1),
        Quantity.ODD: figure.sides % 2,
        Quantity.ALL_RIGHT: holds(figure, "all_right_angles"),
        Quantity.SUPPLEMENTARY: holds(figure, "supplementary_angles"),
        Quantity.ONE_ANGLE_PAIR: holds(figure, "exactly_1_pair_congruent_angles"),
        Quantity.EQUILATERAL: figure.equilateral,
        Quantity.ADJACENT_EQUAL: holds(figure, "adjacent_congruent_sides"),
        Quantity.OPPOSITE_EQUAL: holds(figure, "opposite_sides_congruent"),
        Quantity.ASKEW: holds(figure, "non_adjacent_non_parallel_sides"),
        Quantity.EQUIANGULAR: figure.equiangular,
        Quantity.KITE_SIDES: holds(figure, "is_kite") or holds(figure, "is_dart"),
    }


def everything_true_of(figure):
    return (
        *(name for name in CATALOGUE if holds(figure, name)),
        *(f"exactly_{figure.kinds.count(kind)}_{kind}_angles" for kind in AngleKind),
        f"exactly_{figure.sides}_sides",
        f"exactly_{len(figure.parallel)}_pairs_parallel_sides",
        f"exactly_{len(figure.perpendicular)}_pairs_perpendicular_sides",
    )


def test_no_polygon_breaks_a_theorem(polygons):
    assert len(polygons) > 5000
    assert max(figure.sides for figure in polygons) > 14
    for figure in polygons:
        counts = counts_of(figure)
        for clause in about_polygons_with(figure.sides):
            assert any(numbers >> counts[count] & 1 for count, numbers in clause.options), figure


def test_the_prover_reads_each_property_as_the_referee_does(polygons):
    demands = {name: bounds_of([name]) for name in CATALOGUE}
    for figure in polygons[::20]:
        counts = counts_of(figure)
        for name, bounds in demands.items():
            assert all(bounds[c] >> counts[c] & 1 for c in Quantity) == holds(figure, name), name


def test_what_a_real_polygon_has_is_never_called_impossible(polygons):
    rng = Random(4)
    for properties in dict.fromkeys(map(everything_true_of, polygons)):
        assert prove_impossible(properties) is None
        assert prove_impossible(rng.sample(properties, 5)) is None


@pytest.mark.parametrize(
    ("conflict", "facts"),
    [
        ("no_right_angles at_least_1_right_angle", ""),
        ("odd_sides even_sides", ""),
        ("at_most_2_sides", ""),
        ("at_least_900_sides at_most_899_angles", ""),
        ("quadrilateral odd_sides", "SIDE_COUNT"),
        ("exactly_101_sides even_sides", "SIDE_COUNT"),
        ("at_most_20_sides at_least_21_obtuse_angles", "SIDE_COUNT"),
        ("all_right_angles odd_sides", "RECTANGLE"),
        ("at_most_3_sides at_least_2_obtuse_angles", "ANGLE_SUM"),
        ("no_reflex_angles at_least_4_acute_angles", "ANGLE_SUM"),
        ("at_most_10_reflex_angles at_least_24_acute_angles", "ANGLE_SUM"),
        ("at_least_2_right_angles no_congruent_angles", "RIGHT_ANGLES"),
        ("exactly_3_sides parallel_sides", "TRIANGLE"),
        ("convex concave", ""),
        ("is_kite no_congruent_angles", "KITE"),
        ("is_rhombus no_parallel_sides", "SIDE_COUNT PARALLELOGRAM"),
        ("exactly_3_sides congruent_sides no_congruent_angles", "ISOSCELES"),
        ("quadrilateral opposite_sides_congruent no_parallel_sides", "PARALLELOGRAM"),
    ],
)
def test_a_proof_names_only_the_properties_and_facts_that_it_needs(conflict, facts):
    proof = prove_impossible(["at_least_3_angles", *conflict.split()])
    assert proof.conflict == conflict.split()
    assert proof.facts == [pb.Fact.Value(f"FACT_{fact}") for fact in facts.split()]


def test_a_property_that_does_not_exist_is_refused():
    with pytest.raises(InvalidRequest, match="odd_sides"):
        prove_impossible(["od_sides"])


def test_a_reason_quotes_the_cards_in_the_readers_language():
    proof = prove_impossible(["no_right_angles", "at_least_1_right_angle"])
    assert reason(proof, Language.ENGLISH) == (
        "No polygon can meet “No right angles” and “At least 1 right angle” at the same time."
        " They contradict each other."
    )
    assert "» y «Al menos 1 ángulo recto»" in reason(proof, Language.SPANISH)


@pytest.mark.parametrize("language", Language)
def test_every_fact_has_words_of_its_own(language):
    proofs = [pb.Proof(conflict=["odd_sides"], facts=[fact]) for fact in pb.Fact.values()[1:]]
    assert len({reason(proof, language) for proof in proofs}) == len(proofs)
