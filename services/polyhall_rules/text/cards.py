"""The words on a card, and the names of polygons."""

from collections.abc import Sequence
from functools import lru_cache

from polyhall_proto import pb
from polyhall_proto.counts import Bound, parse_count
from polyhall_proto.jsonform.layout import enum_names
from polyhall_rules.text.languages import PHRASEBOOKS, Language
from polyhall_rules.text.phrasebook import Phrasebook

_MOST_PICKS_LISTED = 4
_NAMES = {f"is_{word}": name for name, word in enum_names(pb.PolygonName.DESCRIPTOR).items()}


@lru_cache(maxsize=1024)
def property_text(property_id: str, language: Language) -> str:
    """Such as "At least 2 right angles". An id that we do not know stands for itself."""
    book = PHRASEBOOKS[language]
    if property_id in book.named:
        return book.named[property_id].card
    if noun := noun_for(property_id, language):
        return noun.capitalize()
    count = parse_count(property_id)
    if count is None or property_id in book.card_texts:
        return book.card_texts.get(property_id, property_id)
    counted = book.nouns[count.counted]
    if count.number == 0 and count.bound is not Bound.AT_LEAST:
        return book.none_of.format(one=counted.one, many=counted.many)
    return f"{book.bounds[count.bound]} {count.number} {counted.of(count.number)}"


def noun_for(property_id: str, language: Language) -> str | None:
    """Such as "a rhombus", for a property that has a definition."""
    book = PHRASEBOOKS[language]
    name = _NAMES.get(property_id)
    noun = book.names[name] if name else book.convexity.get(property_id)
    return noun and book.indefinite(noun)


def definition_text(property_id: str, parts: Sequence[str], language: Language) -> str:
    """Such as "A rhombus has four sides and all its sides the same length"."""
    book, noun = PHRASEBOOKS[language], noun_for(property_id, language) or property_id
    listed = book.listed([_part(part, book) for part in parts])
    return book.definition.format(name=noun.capitalize(), parts=listed)


def _part(part: str, book: Phrasebook) -> str:
    count = parse_count(part)
    if part in book.parts or count is None:
        return book.parts.get(part, part)
    return f"{book.number(count.number)} {book.nouns[count.counted].many}"


def card_text(card: pb.Card, language: Language) -> str:
    if not card.picks:
        return property_text(card.property, language)
    book = PHRASEBOOKS[language]
    if len(card.picks) > _MOST_PICKS_LISTED:
        pick = book.pick_angle if "angle" in card.picks[0] else book.pick_side
        if any(noun_for(each, language) for each in card.picks):
            pick = book.pick_any
        pick = pick.format(n=len(card.picks))
    else:
        picks = "; ".join(property_text(pick, language).lower() for pick in card.picks)
        pick = book.pick_listed.format(picks=picks)
    return (book.steal if card.kind == pb.CARD_KIND_STEAL else book.wild).format(pick=pick)


def name_text(name: int, language: Language) -> str:
    """A PolygonName, such as "right triangle"."""
    return PHRASEBOOKS[language].names[name]
