"""A deck or a worksheet to print: one page of HTML that loads nothing and runs nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from math import inf
from xml.etree.ElementTree import Element

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.games.registry import BY_NAME, GAMES
from polyhall_rules.pictures.answer_key import answer_key
from polyhall_rules.pictures.markup import as_html, digest, tag
from polyhall_rules.pictures.polygons import deck_pictures, polygon_element
from polyhall_rules.pictures.wording import WORDING
from polyhall_rules.text import Language, card_text, property_text

_PER_SHEET = {"cards": 16, "tiles": 12}
# How many characters a card holds in each size of type.
_TYPE_SIZES = {"large": 55, "medium": 120, "small": 200, "tiny": inf}
_EMBLEMS = {
    "angle": "M22 20H2L15 3M12 20A10 10 0 0 0 8.1 12.1",
    "side": "M2 17L22 7M8.5 9.5L12 17M12 7.5L15.5 15",
}

_Piece = tuple[Element, Element]  # a front and its back


def printable_set(deck: pb.Deck, language: Language) -> str:
    words = WORDING[language]
    drawn = deck_pictures(deck, language)
    cards = [_card(card, "angle", words.angle_card, language) for card in deck.angle_cards]
    cards += [_card(card, "side", words.side_card, language) for card in deck.side_cards]
    note = f"{deck.name} · {words.how_to_print} {words.credit}"
    body = tag(
        "body",
        *_two_sided(cards, "cards", note),
        *_two_sided([_tile(polygon, language) for polygon in drawn], "tiles", note),
        *(sheet for spec in GAMES for sheet in spec.sheets(language)),
        *answer_key(deck, drawn, language),
        *_pick_lists(deck, language),
    )
    return _page(body, deck.name, language)


def printable_worksheet(game: str, options: Message, seed: int, language: Language) -> str:
    spec = BY_NAME[game]
    body = tag("body", *spec.worksheet(options, seed, language))
    return _page(body, f"{spec.title_in(language)} {seed}", language)


def _page(body: Element, title: str, language: Language) -> str:
    style, policy = _style(), printable_policy()
    return as_html(
        body, title=title, style=style, policy=policy, viewport="width=800", lang=language
    )


@cache
def printable_policy() -> str:
    """A Content-Security-Policy that allows the page's own style sheet and nothing else."""
    return f"default-src 'none'; style-src {digest(_style())}; base-uri 'none'; form-action 'none'"


@cache
def _style() -> str:
    return files(__package__).joinpath("printable.css").read_text(encoding="utf-8")


def _two_sided(pieces: Sequence[_Piece], layout: str, note: str) -> Iterator[Element]:
    for start in range(0, len(pieces), _PER_SHEET[layout]):
        fronts, backs = zip(*pieces[start : start + _PER_SHEET[layout]], strict=True)
        for side, shown, text in (("fronts", fronts, note), ("backs", backs, "")):
            grid = tag("div", *shown, class_=f"{layout} {side}")
            yield tag("section", tag("p", text, class_="note"), grid)


def _card(card: pb.Card, pile: str, title: str, language: Language) -> _Piece:
    text = card_text(card, language)
    size = next(size for size, room in _TYPE_SIZES.items() if len(text) <= room)
    kind, _, task = text.partition(". ")
    words = (tag("b", kind), task.strip()) if card.picks and task else (text,)
    face = tag(
        "div",
        tag("header", _emblem(pile), title),
        tag("p", *words, class_=size),
        tag("footer", card.id),
        class_="face",
    )
    back = tag("div", _emblem(pile), tag("b", title), class_=f"piece back {pile}")
    return tag("div", face, class_=f"piece {pile}"), back


def _pick_lists(deck: pb.Deck, language: Language) -> Iterator[Element]:
    """For the table, since a card has no room for a long list and the key gives answers away."""
    lists = [
        tag(
            "div",
            tag("h3", f"{card.id}: {card_text(card, language).partition('. ')[0]}"),
            tag("ul", *(tag("li", property_text(pick, language)) for pick in card.picks)),
            class_="picks",
        )
        for card in (*deck.angle_cards, *deck.side_cards)
        if card.picks
    ]
    if lists:
        yield tag("section", tag("h2", WORDING[language].pick_lists), *lists)


def _emblem(pile: str) -> Element:
    stroke = tag("path", d=_EMBLEMS[pile], stroke_linecap="round", stroke_linejoin="round")
    pen = {"fill": "none", "stroke": "currentColor", "stroke_width": "1.4"}
    return tag("svg", stroke, viewBox="0 0 24 24", aria_hidden="true", **pen)


def _tile(drawn: pb.PolygonPicture, language: Language) -> _Piece:
    """Plain in front, to judge by eye, and with its marks behind, to settle a challenge."""

    def side(marks: bool) -> Element:
        name = tag("b", drawn.id, class_="letter" if len(drawn.id) <= 2 else "name")
        shown = polygon_element(drawn, language, marks=marks, letters=marks)
        return tag("div", shown, name, class_="piece tile")

    return side(marks=False), side(marks=True)
