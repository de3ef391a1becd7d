"""The cards of the built-in decks, and what any deck may leave unsaid of a card."""

from collections.abc import Iterable, Iterator

from polyhall_proto import pb
from polyhall_rules.geometry import PLAIN

_ID_PREFIXES = {pb.PILE_ANGLE: "A", pb.PILE_SIDE: "S"}


def completed(drafts: Iterable[pb.Card], pile: pb.Pile.ValueType) -> Iterator[pb.Card]:
    """Each card with its id and kind. A WILD or STEAL with no picks gets its pile's plain ones."""
    for number, draft in enumerate(drafts, 1):
        card = pb.Card(
            id=draft.id or f"{_ID_PREFIXES[pile]}{number}",
            kind=draft.kind or pb.CARD_KIND_PROPERTY,
            property=draft.property or None,
            picks=draft.picks,
        )
        if card.kind != pb.CARD_KIND_PROPERTY and not card.picks:
            card.picks.extend(named.id for named in PLAIN.values() if named.pile == pile)
        yield card


def _numbered(pile: pb.Pile.ValueType, *faces: str | pb.Card) -> tuple[pb.Card, ...]:
    drafts = (pb.Card(property=face) if isinstance(face, str) else face for face in faces)
    return tuple(completed(drafts, pile))


STANDARD_ANGLE_CARDS = _numbered(
    pb.PILE_ANGLE,
    "at_least_2_right_angles",
    "at_least_1_obtuse_angle",
    "no_right_angles",
    "at_least_1_acute_angle",
    "at_least_1_right_angle",
    "at_least_3_acute_angles",
    "congruent_angles",
    "at_least_2_pairs_congruent_angles",
    "at_least_3_acute_angles",
    "at_least_2_obtuse_angles",
    "exactly_1_pair_congruent_angles",
    "no_congruent_angles",
    pb.Card(kind=pb.CARD_KIND_STEAL),
    pb.Card(
        kind=pb.CARD_KIND_WILD,
        picks=["at_least_2_acute_angles", "at_least_2_right_angles", "at_least_2_obtuse_angles"],
    ),
    "supplementary_angles",
    "at_least_3_angles",
)
STANDARD_SIDE_CARDS = _numbered(
    pb.PILE_SIDE,
    "at_least_5_sides",
    "non_adjacent_non_parallel_sides",
    "even_sides",
    "at_least_3_congruent_sides",
    "perpendicular_sides",
    "no_congruent_sides",
    "adjacent_congruent_sides",
    pb.Card(
        kind=pb.CARD_KIND_STEAL, picks=["perpendicular_sides", "parallel_sides", "congruent_sides"]
    ),
    "no_parallel_sides",
    "all_sides_congruent",
    "exactly_1_pair_parallel_sides",
    "at_least_2_pairs_perpendicular_sides",
    "not_quadrilateral",
    "quadrilateral",
    "odd_sides",
    pb.Card(kind=pb.CARD_KIND_WILD),
)

STARTER_ANGLE_CARDS = _numbered(
    pb.PILE_ANGLE,
    "at_least_1_right_angle",
    "no_right_angles",
    "at_least_1_acute_angle",
    "at_least_1_obtuse_angle",
    "no_obtuse_angles",
    "at_least_2_acute_angles",
    "at_least_2_right_angles",
    "congruent_angles",
    "no_congruent_angles",
    pb.Card(
        kind=pb.CARD_KIND_WILD,
        picks=["at_least_1_acute_angle", "at_least_1_right_angle", "at_least_1_obtuse_angle"],
    ),
)
STARTER_SIDE_CARDS = _numbered(
    pb.PILE_SIDE,
    "exactly_3_sides",
    "exactly_4_sides",
    "parallel_sides",
    "no_parallel_sides",
    "congruent_sides",
    "no_congruent_sides",
    "all_sides_congruent",
    "exactly_3_sides",
    "exactly_4_sides",
    pb.Card(kind=pb.CARD_KIND_WILD, picks=["exactly_3_sides", "exactly_4_sides"]),
)
