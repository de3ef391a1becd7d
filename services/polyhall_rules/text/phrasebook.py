"""All that a language must supply. A new language is one more Phrasebook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from polyhall_proto.counts import Bound, Counted

_MOST_NAMED = 8


class NounForms(NamedTuple):
    one: str
    many: str

    def of(self, number: int) -> str:
        return self.one if number == 1 else self.many


class CountForms(NamedTuple):
    """How to say that none, one or several were found."""

    none: str
    one: str
    many: str

    def of(self, number: int) -> str:
        return self[min(number, 2)]


class PropertyWords(NamedTuple):
    """A property that is not a plain count: its card, and what a polygon that fails it lacks."""

    card: str
    need: str


@dataclass(frozen=True, kw_only=True)
class Phrasebook:
    """Mappings with `int` keys are keyed by Relation, or by PolygonName for `names`."""

    numbers: Sequence[str]
    conjunction: Callable[[str], str]  # "and", given the word that follows
    more: str
    decimal_mark: str

    # Cards
    named: Mapping[str, PropertyWords]
    card_texts: Mapping[str, str]  # counts that have a better wording than the general one
    nouns: Mapping[Counted, NounForms]
    bounds: Mapping[Bound, str]
    none_of: str
    wild: str
    steal: str
    pick_listed: str
    pick_angle: str
    pick_side: str
    pick_any: str
    names: Mapping[int, str]
    indefinite: Callable[[str], str]  # a noun with "a" before it
    convexity: Mapping[str, str]  # the nouns for `convex` and `concave`

    # Verdicts
    has: str
    has_even: str
    has_odd: str
    kinds: Mapping[int, NounForms]
    angles_of_kind: CountForms
    too_few_of_kind: NounForms
    all_of_kind: str
    equal_angles: CountForms
    equal_sides: CountForms
    opposites_equal: str
    more_groups: str
    pairs: Mapping[int, CountForms]
    such_as: str
    reflex_not_counted: NounForms
    collinear_not_counted: str
    triangle_sides_all_meet: str
    the_card: str  # either of these is the `{asker}` of a need
    the_question: str
    needs: Mapping[Bound, str]
    so_many_pairs: NounForms
    needs_none: str
    definition: str
    parts: Mapping[str, str]  # of definitions, besides a number of sides

    # Near misses
    nearly_angles: Mapping[int, str]
    nearly_sides: Mapping[int, str]
    off_by: str
    advice: str

    def number(self, number: int) -> str:
        return self.numbers[number] if number < len(self.numbers) else str(number)

    def listed(self, items: Sequence[str]) -> str:
        """A, B and C. A long list ends with how many more there are."""
        if len(items) > _MOST_NAMED:
            shown = _MOST_NAMED - 2
            items = [*items[:shown], self.more.format(n=len(items) - shown)]
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.conjunction(items[-1])} {items[-1]}"
