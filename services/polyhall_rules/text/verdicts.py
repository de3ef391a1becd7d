"""A verdict in words: what was found, what does not count, and what the card wanted instead."""

from collections.abc import Iterator

from polyhall_proto import pb
from polyhall_proto.counts import Bound, Count, Counted, parse_count
from polyhall_rules.text.cards import definition_text
from polyhall_rules.text.labels import side_label, vertex_label
from polyhall_rules.text.languages import PHRASEBOOKS, Language
from polyhall_rules.text.phrasebook import Phrasebook

_MOST_GROUPS = 3
_MOST_PAIRS = 4
_ABOUT_PARITY = ("even_sides", "odd_sides", "opposite_sides_congruent")


def sentence(verdict: pb.Verdict, language: Language, *, of_card: bool = True) -> str:
    if verdict.because.ids:
        return _by_definition(verdict, language)
    book, count = PHRASEBOOKS[language], parse_count(verdict.property)
    parts = [*_findings(verdict, count, book), *_exceptions(verdict.evidence, book)]
    if not verdict.holds:
        asker = book.the_card if of_card else book.the_question
        parts += _need(asker, verdict.property, count, book)
    return " ".join(parts)


def _by_definition(verdict: pb.Verdict, language: Language) -> str:
    book, parts = PHRASEBOOKS[language], verdict.because.ids
    last = pb.Verdict(property=parts[-1], holds=verdict.holds, evidence=verdict.evidence)
    found = [*_findings(last, parse_count(last.property), book), *_exceptions(last.evidence, book)]
    return " ".join([*found, definition_text(verdict.property, parts, language)])


def _findings(verdict: pb.Verdict, count: Count | None, book: Phrasebook) -> Iterator[str]:
    found, asked = verdict.evidence, verdict.property
    if found.relation == pb.RELATION_COUNTED:
        yield _side_count(found.count, asked, count, book)
    elif found.relation in book.kinds:
        too_few = not verdict.holds and (count is None or found.count < count.number)
        yield _angles_of_kind(found, too_few, book)
    elif asked == "non_adjacent_non_parallel_sides" and found.side_count == 3:
        yield book.triangle_sides_all_meet
    elif found.relation == pb.RELATION_EQUAL:
        if asked == "adjacent_congruent_sides" and verdict.holds:
            yield _pairs(found, book)
        elif asked == "opposite_sides_congruent":
            yield book.opposites_equal.format(list="; ".join(_groups(found, _MOST_PAIRS, book)))
        else:
            yield from _equal_groups(found, asked.endswith("angles"), book)
    elif found.relation in book.pairs:
        yield _pairs(found, book)


def _side_count(sides: int, asked: str, count: Count | None, book: Phrasebook) -> str:
    if asked in _ABOUT_PARITY:
        return (book.has_odd if sides % 2 else book.has_even).format(n=book.number(sides))
    noun = book.nouns[count.counted if count else Counted.SIDES]
    return book.has.format(n=book.number(sides), noun=noun.many)


def _angles_of_kind(found: pb.Evidence, too_few: bool, book: Phrasebook) -> str:
    if found.count == found.side_count:
        template = book.all_of_kind
    elif too_few and found.count:
        template = book.too_few_of_kind.of(found.count)
    else:
        template = book.angles_of_kind.of(found.count)
    one, many = book.kinds[found.relation]
    angles = "".join(_angles(group, book) for group in found.angles)
    return template.format(list=angles, one=one, many=many, n=book.number(found.count))


def _equal_groups(found: pb.Evidence, of_angles: bool, book: Phrasebook) -> Iterator[str]:
    phrases = book.equal_angles if of_angles else book.equal_sides
    if not found.count:
        yield phrases.none
    for nth, group in enumerate(_groups(found, _MOST_GROUPS, book), 1):
        yield phrases.of(nth).format(list=group)
    if found.count > _MOST_GROUPS:
        yield book.more_groups


def _pairs(found: pb.Evidence, book: Phrasebook) -> str:
    if found.count > _MOST_PAIRS:
        pairs = book.such_as + "".join(_groups(found, 1, book))
    else:
        pairs = (": " if found.count > 1 else "") + "; ".join(_groups(found, _MOST_PAIRS, book))
    return book.pairs[found.relation].of(found.count).format(n=book.number(found.count), list=pairs)


def _exceptions(found: pb.Evidence, book: Phrasebook) -> Iterator[str]:
    for group in found.not_counted[:1]:
        if found.relation == pb.RELATION_PARALLEL:
            yield book.collinear_not_counted.format(list=_sides(group, found.side_count, book))
        else:
            yield book.reflex_not_counted.of(len(group.indices)).format(list=_angles(group, book))


def _need(asker: str, asked: str, count: Count | None, book: Phrasebook) -> Iterator[str]:
    if asked in book.named:
        yield book.named[asked].need.format(asker=asker)
    elif count and count.number == 0 and count.bound is not Bound.AT_LEAST:
        yield book.needs_none.format(asker=asker)
    elif count:
        amount = book.number(count.number)
        if count.counted in (Counted.PARALLEL_PAIRS, Counted.PERPENDICULAR_PAIRS):
            amount = book.so_many_pairs.of(count.number).format(n=amount)
        yield book.needs[count.bound].format(asker=asker, n=amount)


def _groups(found: pb.Evidence, most: int, book: Phrasebook) -> list[str]:
    """The largest groups, since they are the ones that decide a verdict."""
    groups = sorted(found.angles or found.sides, key=lambda group: -len(group.indices))[:most]
    if found.angles:
        return [_angles(group, book) for group in groups]
    return [_sides(group, found.side_count, book) for group in groups]


def _angles(group: pb.Indices, book: Phrasebook) -> str:
    return book.listed([vertex_label(angle) for angle in group.indices])


def _sides(group: pb.Indices, side_count: int, book: Phrasebook) -> str:
    return book.listed([side_label(side, side_count) for side in group.indices])
