"""How well a deck will play, for its author to read before a class does."""

from itertools import product

from polyhall_proto import pb
from polyhall_rules.geometry import close_calls, figure_of, holds


def report_on(deck: pb.Deck) -> pb.DeckReport:
    figures = {polygon.id: figure_of(polygon) for polygon in deck.polygons}
    cards = [*deck.angle_cards, *deck.side_cards]
    asked = {card.id: card.picks or [card.property] for card in cards}
    having = {
        wanted: {label for label, figure in figures.items() if holds(figure, wanted)}
        for wanted in set().union(*asked.values())
    }
    matches = {card: set().union(*map(having.__getitem__, asked[card])) for card in asked}
    flips = {
        (angle.id, side.id): _capturable(angle, side, matches)
        for angle, side in product(deck.angle_cards, deck.side_cards)
    }
    empty = [pb.UnmatchedFlip(angle=a, side=s) for (a, s), found in flips.items() if not found]
    capturable = set().union(*flips.values())
    return pb.DeckReport(
        cards=[
            pb.CardMatches(card=card, polygons=[label for label in figures if label in found])
            for card, found in matches.items()
        ],
        match_nothing=[card for card, found in matches.items() if not found],
        match_everything=[
            card.id for card in cards if card.property and len(matches[card.id]) == len(figures)
        ],
        no_match_share=len(empty) / len(flips),
        no_match_flips=empty,
        never_captured=[label for label in figures if label not in capturable],
        close_calls=[
            pb.CloseCall(polygon=label, near_misses=misses)
            for label, figure in figures.items()
            if (misses := close_calls(figure))
        ],
        turns=min(len(deck.angle_cards), len(deck.side_cards), len(deck.polygons)),
    )


def _capturable(angle: pb.Card, side: pb.Card, matches: dict[str, set[str]]) -> set[str]:
    """A STEAL card is played alone. Otherwise a polygon must match both cards."""
    steals = [matches[card.id] for card in (angle, side) if card.kind == pb.CARD_KIND_STEAL]
    return set().union(*steals) if steals else matches[angle.id] & matches[side.id]
