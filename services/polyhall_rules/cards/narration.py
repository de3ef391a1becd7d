"""The words that the card games' narrations share."""

from collections.abc import Sequence

from polyhall_proto import pb
from polyhall_rules.core.scene import with_level
from polyhall_rules.text import Language, card_text, sentence


def seat_name(seat: int) -> str:
    return f"Seat {seat}"


def score_line(view: pb.View, scores: Sequence[int]) -> str:
    return " · ".join(
        f"{with_level(seat_name(seat), view.seats[seat])}: {score}"
        for seat, score in enumerate(scores)
    )


def flipped(event: pb.CardsFlipped) -> str:
    return f"{seat_name(event.seat)} flips {event.cards.angle} and {event.cards.side}."


def card_lines(cards: pb.CardPair, deck: pb.Deck) -> list[str]:
    return [
        f"{card.id}: {card_text(card, Language.ENGLISH)}"
        for card in (*deck.angle_cards, *deck.side_cards)
        if card.id in (cards.angle, cards.side)
    ]


def telling(verdicts: Sequence[pb.Verdict]) -> Sequence[pb.Verdict]:
    """Of a polygon that fails the cards, only what it lacks."""
    return [verdict for verdict in verdicts if not verdict.holds] or verdicts


def with_reasons(said: str, verdicts: Sequence[pb.Verdict]) -> str:
    return " ".join([said, *(sentence(verdict, Language.ENGLISH) for verdict in telling(verdicts))])
