from itertools import combinations, product
from random import Random

import pytest

from polyhall_proto.v1 import example_pb2 as pb
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.examples import SHEET, find_example, on_plane
from polyhall_rules.geometry import CATALOGUE, PLAIN, close_calls, holds, measure

DECK = BUILT_IN["standard"]
PAIRS = list(
    product(
        [card.property for card in DECK.angle_cards if card.property],
        [card.property for card in DECK.side_cards if card.property],
    )
)
GRIDS = (pb.GRID_SQUARE, pb.GRID_TRIANGULAR, pb.GRID_NONE)


def checked(properties, grid=pb.GRID_NONE, **options):
    example = find_example(properties, grid, **options)
    assert example.status == pb.EXAMPLE_STATUS_FOUND, properties
    figure = measure([(p.x, p.y) for p in on_plane(example.vertices, grid)])
    assert all(holds(figure, name) for name in properties)
    assert all(0 <= number <= SHEET for vertex in figure.vertices for number in vertex)
    assert all(0 <= point.y <= SHEET for point in example.vertices)
    assert not figure.clockwise
    if grid != pb.GRID_NONE:
        assert all(p.x.is_integer() and p.y.is_integer() for p in example.vertices)
    return figure


def test_all_196_standard_pairs_have_an_example_that_is_clear_by_eye():
    assert len(PAIRS) == 196
    for pair in PAIRS:
        figure = checked(pair, effort=0)
        assert not close_calls(figure), pair
        assert figure.sides <= 8
        assert min(figure.lengths) > max(figure.lengths) / 6


def test_the_square_grid_holds_every_standard_pair():
    rng = Random(1)
    for pair in PAIRS:
        checked(pair, pb.GRID_SQUARE, rng=rng, effort=0)


def test_the_triangular_grid_lacks_only_right_angles_between_equal_sides():
    rng = Random(1)
    for angle, side in PAIRS:
        if side == "all_sides_congruent" and angle.startswith("at_least") and "right" in angle:
            assert find_example([angle, side], pb.GRID_TRIANGULAR, effort=50) == pb.Example(
                status=pb.EXAMPLE_STATUS_UNKNOWN
            )
        else:
            checked([angle, side], pb.GRID_TRIANGULAR, rng=rng, effort=0)


def test_every_two_plain_properties_are_settled_without_a_search():
    for pair in combinations(PLAIN, 2):
        assert find_example(pair, effort=0).status != pb.EXAMPLE_STATUS_UNKNOWN, pair


def test_every_name_is_settled_with_any_other_property():
    for pair in combinations(CATALOGUE, 2):
        if pair[1] not in PLAIN:
            assert find_example(pair).status != pb.EXAMPLE_STATUS_UNKNOWN, pair


def test_nearly_all_triples_are_settled():
    rng = Random(2)
    answers = [find_example(rng.sample(list(PLAIN), 3)).status for _ in range(300)]
    assert answers.count(pb.EXAMPLE_STATUS_FOUND) > 200
    assert answers.count(pb.EXAMPLE_STATUS_UNKNOWN) <= 1


@pytest.mark.parametrize(
    "wanted",
    [
        "all_sides_congruent no_congruent_angles exactly_9_sides",
        "exactly_5_acute_angles exactly_5_reflex_angles all_sides_congruent",
        "exactly_7_right_angles odd_sides",
        "exactly_4_pairs_parallel_sides no_congruent_sides no_right_angles at_least_9_sides",
        "opposite_sides_congruent exactly_10_sides no_parallel_sides",
        "exactly_200_sides",
    ],
)
def test_the_search_finds_what_the_gallery_lacks(wanted):
    checked(wanted.split())


@pytest.mark.parametrize("grid", GRIDS[:2])
def test_the_search_keeps_to_a_grid(grid):
    wanted = ["exactly_11_sides", "exactly_3_reflex_angles"]
    assert find_example(wanted, grid, effort=0).status == pb.EXAMPLE_STATUS_UNKNOWN
    checked(wanted, grid)


def test_a_failed_search_is_unknown_and_never_impossible():
    assert find_example(["at_least_201_sides"]) == pb.Example(status=pb.EXAMPLE_STATUS_UNKNOWN)


def test_impossible_comes_with_its_proof():
    example = find_example(["all_right_angles", "congruent_sides", "odd_sides"])
    assert example.status == pb.EXAMPLE_STATUS_IMPOSSIBLE
    assert example.proof.conflict == ["all_right_angles", "odd_sides"]
    assert not example.vertices


def test_the_same_properties_in_any_order_give_the_same_polygon():
    wanted = ["exactly_9_sides", "exactly_2_right_angles", "no_congruent_sides"]
    assert checked(wanted) == checked(wanted[::-1] * 2)


@pytest.mark.parametrize("grid", GRIDS)
def test_each_seat_can_draw_its_own_polygon(grid):
    pair = ["at_least_1_obtuse_angle", "quadrilateral"]
    drawings = [checked(pair, grid, rng=Random(seat)) for seat in range(20)]
    assert len({figure.vertices for figure in drawings}) >= 10
    proportions = {round(sum(figure.lengths) / max(figure.lengths), 6) for figure in drawings}
    assert len(proportions) >= 3
    assert checked(pair, grid, rng=Random(0)) == drawings[0]
