"""English, for a reader of about ten."""

from polyhall_proto import pb
from polyhall_proto.counts import Bound, Counted
from polyhall_rules.text.phrasebook import CountForms, NounForms, Phrasebook, PropertyWords

ENGLISH = Phrasebook(
    numbers=("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    conjunction=lambda _: "and",
    more="{n} more",
    decimal_mark=".",
    named={
        "all_right_angles": PropertyWords(
            "Every angle is a right angle", "{asker} needs only right angles."
        ),
        "no_congruent_angles": PropertyWords(
            "No two angles are equal", "{asker} needs every angle to be different."
        ),
        "congruent_angles": PropertyWords(
            "At least 2 equal angles", "{asker} needs two equal angles."
        ),
        "exactly_1_pair_congruent_angles": PropertyWords(
            "Exactly 1 pair of equal angles",
            "{asker} needs just two equal angles, with all the others different.",
        ),
        "at_least_2_pairs_congruent_angles": PropertyWords(
            "At least 2 pairs of equal angles",
            "{asker} needs two pairs, and no angle can be in both.",
        ),
        "supplementary_angles": PropertyWords(
            "Two angles add up to 180°", "{asker} needs two that do."
        ),
        "not_quadrilateral": PropertyWords(
            "Not a quadrilateral", "{asker} needs any number of sides but four."
        ),
        "even_sides": PropertyWords("An even number of sides", "{asker} needs an even number."),
        "odd_sides": PropertyWords("An odd number of sides", "{asker} needs an odd number."),
        "no_congruent_sides": PropertyWords(
            "No two sides are the same length", "{asker} needs every side to be different."
        ),
        "congruent_sides": PropertyWords(
            "At least 2 sides are the same length", "{asker} needs two that are."
        ),
        "at_least_3_congruent_sides": PropertyWords(
            "At least 3 sides are the same length", "{asker} needs three sides of one length."
        ),
        "all_sides_congruent": PropertyWords(
            "All sides are the same length", "{asker} needs every side to be the same length."
        ),
        "adjacent_congruent_sides": PropertyWords(
            "Two sides that meet are the same length",
            "{asker} needs two equal sides that meet at a corner.",
        ),
        "opposite_sides_congruent": PropertyWords(
            "Each side is as long as the opposite side",
            "{asker} needs every side to face an opposite side of the same length.",
        ),
        "non_adjacent_non_parallel_sides": PropertyWords(
            "Two sides that do not meet are not parallel",
            "{asker} needs two sides that do not meet and are not parallel.",
        ),
    },
    card_texts={"quadrilateral": "A quadrilateral", "no_parallel_sides": "No parallel sides"},
    nouns={
        Counted.ANGLES: NounForms("angle", "angles"),
        Counted.ACUTE_ANGLES: NounForms("acute angle", "acute angles"),
        Counted.RIGHT_ANGLES: NounForms("right angle", "right angles"),
        Counted.OBTUSE_ANGLES: NounForms("obtuse angle", "obtuse angles"),
        Counted.REFLEX_ANGLES: NounForms("reflex angle", "reflex angles"),
        Counted.SIDES: NounForms("side", "sides"),
        Counted.PARALLEL_PAIRS: NounForms("pair of parallel sides", "pairs of parallel sides"),
        Counted.PERPENDICULAR_PAIRS: NounForms(
            "pair of perpendicular sides", "pairs of perpendicular sides"
        ),
    },
    bounds={Bound.AT_LEAST: "At least", Bound.AT_MOST: "At most", Bound.EXACTLY: "Exactly"},
    none_of="No {many}",
    wild="WILD. {pick}",
    steal="STEAL. Ignore the other card, and take from a player or the centre. {pick}",
    pick_listed="Pick one: {picks}.",
    pick_angle="Pick one of {n} angle properties.",
    pick_side="Pick one of {n} side properties.",
    pick_any="Pick one of {n} properties.",
    indefinite=lambda noun: f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}",
    convexity={"convex": "convex polygon", "concave": "concave polygon"},
    names={
        number: name.removeprefix("POLYGON_NAME_").replace("_", " ").lower()
        for name, number in pb.PolygonName.items()
        if number
    },
    has="It has {n} {noun}.",
    has_even="It has {n} sides, an even number.",
    has_odd="It has {n} sides, an odd number.",
    kinds={
        pb.RELATION_ACUTE: NounForms("acute", "acute"),
        pb.RELATION_RIGHT: NounForms("a right angle", "right angles"),
        pb.RELATION_OBTUSE: NounForms("obtuse", "obtuse"),
        pb.RELATION_REFLEX: NounForms("a reflex angle", "reflex angles"),
    },
    angles_of_kind=CountForms(
        "None of its angles is {one}.", "Angle {list} is {one}.", "Angles {list} are {many}."
    ),
    too_few_of_kind=NounForms("Only angle {list} is {one}.", "Only angles {list} are {many}."),
    all_of_kind="All {n} angles are {many}.",
    equal_angles=CountForms(
        "No two of its angles are equal.", "Angles {list} are equal.", "{list} share another size."
    ),
    equal_sides=CountForms(
        "No two of its sides are the same length.",
        "Sides {list} are the same length.",
        "{list} share another length.",
    ),
    opposites_equal="Each side is as long as the one opposite, as with {list}.",
    more_groups="There are more like these.",
    pairs={
        pb.RELATION_SUPPLEMENTARY: CountForms(
            "No two of its angles add up to 180°.",
            "Angles {list} add up to 180°.",
            "It has {n} pairs of angles that add up to 180°{list}.",
        ),
        pb.RELATION_PARALLEL: CountForms(
            "No two of its sides are parallel.",
            "Sides {list} are parallel.",
            "It has {n} pairs of parallel sides{list}.",
        ),
        pb.RELATION_PERPENDICULAR: CountForms(
            "No two of its sides are perpendicular.",
            "Sides {list} are perpendicular.",
            "It has {n} pairs of perpendicular sides{list}.",
        ),
        pb.RELATION_NOT_PARALLEL: CountForms(
            "", "Sides {list} do not meet and are not parallel.", ""
        ),
        pb.RELATION_UNEQUAL: CountForms(
            "",
            "Opposite sides {list} have different lengths.",
            "It has {n} pairs of opposite sides with different lengths{list}.",
        ),
        pb.RELATION_EQUAL: CountForms(
            "",
            "Sides {list} meet and are the same length.",
            "It has {n} pairs of equal sides that meet{list}.",
        ),
    },
    such_as=", such as ",
    reflex_not_counted=NounForms(
        "Angle {list} is more than 180° on the inside, so it does not count.",
        "Angles {list} are more than 180° on the inside, so they do not count.",
    ),
    collinear_not_counted="Sides {list} lie on one line, so they do not count.",
    triangle_sides_all_meet="In a triangle, every side meets the other two.",
    the_card="The card",
    the_question="The question",
    needs={
        Bound.AT_LEAST: "{asker} needs at least {n}.",
        Bound.AT_MOST: "{asker} allows at most {n}.",
        Bound.EXACTLY: "{asker} needs exactly {n}.",
    },
    so_many_pairs=NounForms("one pair", "{n} pairs"),
    needs_none="{asker} allows none.",
    definition="{name} has {parts}.",
    parts={
        "all_right_angles": "four right angles",
        "at_least_1_right_angle": "a right angle",
        "at_least_1_obtuse_angle": "an obtuse angle",
        "exactly_3_acute_angles": "three acute angles",
        "no_reflex_angles": "no corner that points inwards",
        "at_least_1_reflex_angle": "a corner that points inwards",
        "only_congruent_angles": "all its angles equal",
        "congruent_base_angles": "equal angles at the ends of a base",
        "all_sides_congruent": "all its sides the same length",
        "not_all_sides_congruent": "sides of two different lengths",
        "congruent_sides": "at least two sides the same length",
        "no_congruent_sides": "no two sides the same length",
        "two_pairs_adjacent_congruent_sides": "two separate pairs of equal sides that meet",
        "parallel_sides": "at least one pair of parallel sides",
        "exactly_1_pair_parallel_sides": "exactly one pair of parallel sides",
        "exactly_2_pairs_parallel_sides": "two pairs of parallel sides",
    },
    nearly_angles={
        pb.RELATION_RIGHT: "Angle {list} is nearly a right angle",
        pb.RELATION_STRAIGHT: "Angle {list} is nearly straight",
        pb.RELATION_EQUAL: "Angles {list} are nearly equal",
        pb.RELATION_SUPPLEMENTARY: "Angles {list} nearly add up to 180°",
    },
    nearly_sides={
        pb.RELATION_EQUAL: "Sides {list} are nearly the same length",
        pb.RELATION_PARALLEL: "Sides {list} are nearly parallel",
        pb.RELATION_PERPENDICULAR: "Sides {list} are nearly perpendicular",
    },
    off_by="{nearly} (off by {gap}).",
    advice=(
        "Some measures miss only narrowly. If the coordinates were rounded, give more digits, "
        'or send "tolerance": {tolerance} to allow for it.'
    ),
)
