"""What a card may ask of a polygon."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache, partial
from types import MappingProxyType

from polyhall_proto import pb
from polyhall_proto.counts import Count, Counted, parse_count
from polyhall_proto.wording import Words
from polyhall_rules.geometry import evidence
from polyhall_rules.geometry.figure import AngleKind, Figure
from polyhall_rules.geometry.refusals import NoSuchProperty

_Test = Callable[[Figure], bool]
_Witness = Callable[[Figure], pb.Evidence]
_Tally = tuple[pb.Pile.ValueType, Callable[[Figure], int], _Witness]


@dataclass(frozen=True, slots=True)
class Property:
    id: str
    pile: pb.Pile.ValueType
    test: _Test
    evidence: _Witness
    count: Count | None = None  # if the property is no more than a count


def holds(figure: Figure, property_id: str) -> bool:
    return find_property(property_id).test(figure)


def judge(figure: Figure, property_id: str) -> pb.Verdict:
    """The verdict with its evidence. `polyhall_rules.text` can word it from that alone."""
    asked = find_property(property_id)
    found = asked.evidence(figure)
    found.side_count = figure.sides
    return pb.Verdict(property=property_id, holds=asked.test(figure), evidence=found)


@lru_cache(maxsize=1024)
def find_property(property_id: str) -> Property:
    """A catalogue property or a count card. Raises NoSuchProperty for any other id."""
    if property_id in CATALOGUE:
        return CATALOGUE[property_id]
    if parse_count(property_id):
        return _counting(property_id)
    shown = property_id[:60]
    guesses = get_close_matches(shown, CATALOGUE, n=1, cutoff=0.75)
    guess = guesses[0] if guesses else None
    en, es = (f' Did you mean "{guess}"?', f' ¿Quisiste decir "{guess}"?') if guess else ("", "")
    raise NoSuchProperty(property=shown, guess=Words(guess, en=en, es=es))


def _kind_tally(kind: AngleKind) -> _Tally:
    return pb.PILE_ANGLE, lambda f: f.kinds.count(kind), partial(evidence.angles_of_kind, kind)


_TALLIES: Mapping[Counted, _Tally] = {
    Counted.ANGLES: (pb.PILE_ANGLE, lambda f: f.sides, evidence.side_count),
    Counted.ACUTE_ANGLES: _kind_tally(AngleKind.ACUTE),
    Counted.RIGHT_ANGLES: _kind_tally(AngleKind.RIGHT),
    Counted.OBTUSE_ANGLES: _kind_tally(AngleKind.OBTUSE),
    Counted.REFLEX_ANGLES: _kind_tally(AngleKind.REFLEX),
    Counted.SIDES: (pb.PILE_SIDE, lambda f: f.sides, evidence.side_count),
    Counted.PARALLEL_PAIRS: (pb.PILE_SIDE, lambda f: len(f.parallel), evidence.parallel_sides),
    Counted.PERPENDICULAR_PAIRS: (
        pb.PILE_SIDE,
        lambda f: len(f.perpendicular),
        evidence.perpendicular_sides,
    ),
}


def _counting(property_id: str) -> Property:
    count = parse_count(property_id)
    assert count is not None
    pile, tally, witness = _TALLIES[count.counted]
    return Property(property_id, pile, lambda f: count.allows(tally(f)), witness, count)


def _angles(property_id: str, test: _Test, witness: _Witness = evidence.equal_angles) -> Property:
    return Property(property_id, pb.PILE_ANGLE, test, witness)


def _sides(property_id: str, test: _Test, witness: _Witness = evidence.equal_sides) -> Property:
    return Property(property_id, pb.PILE_SIDE, test, witness)


_NAMED = (
    _counting("at_least_3_angles"),
    _counting("no_right_angles"),
    _counting("at_least_1_right_angle"),
    _counting("at_least_2_right_angles"),
    _angles(
        "all_right_angles",
        lambda f: f.kinds.count(AngleKind.RIGHT) == f.sides,
        partial(evidence.angles_of_kind, AngleKind.RIGHT),
    ),
    _counting("at_least_1_acute_angle"),
    _counting("at_least_2_acute_angles"),
    _counting("at_least_3_acute_angles"),
    _counting("at_least_1_obtuse_angle"),
    _counting("at_least_2_obtuse_angles"),
    _angles("no_congruent_angles", lambda f: not f.equal_angles),
    _angles("congruent_angles", lambda f: bool(f.equal_angles)),
    _angles(
        "exactly_1_pair_congruent_angles",
        lambda f: len(f.equal_angles) == 1 and len(f.equal_angles[0]) == 2,
    ),
    _angles(
        "at_least_2_pairs_congruent_angles",
        lambda f: sum(len(group) // 2 for group in f.equal_angles) >= 2,
    ),
    _angles("supplementary_angles", lambda f: bool(f.supplementary), evidence.supplementary_angles),
    _counting("quadrilateral"),
    _sides("not_quadrilateral", lambda f: f.sides != 4, evidence.side_count),
    _counting("at_least_5_sides"),
    _sides("even_sides", lambda f: f.sides % 2 == 0, evidence.side_count),
    _sides("odd_sides", lambda f: f.sides % 2 == 1, evidence.side_count),
    _sides("no_congruent_sides", lambda f: not f.equal_sides),
    _sides("congruent_sides", lambda f: bool(f.equal_sides)),
    _sides("at_least_3_congruent_sides", lambda f: any(len(g) >= 3 for g in f.equal_sides)),
    _sides("all_sides_congruent", lambda f: f.equilateral),
    _sides(
        "adjacent_congruent_sides",
        lambda f: bool(evidence.adjacent_equal_pairs(f)),
        evidence.adjacent_equal_sides,
    ),
    _sides(
        "opposite_sides_congruent",
        lambda f: f.sides % 2 == 0 and not evidence.unequal_opposite_pairs(f),
        evidence.opposite_sides,
    ),
    _counting("no_parallel_sides"),
    _counting("parallel_sides"),
    _counting("exactly_1_pair_parallel_sides"),
    _sides(
        "non_adjacent_non_parallel_sides",
        lambda f: evidence.first_slanted_pair(f) is not None,
        evidence.slanted_sides,
    ),
    _counting("perpendicular_sides"),
    _counting("at_least_2_pairs_perpendicular_sides"),
)
CATALOGUE: Mapping[str, Property] = MappingProxyType({named.id: named for named in _NAMED})
