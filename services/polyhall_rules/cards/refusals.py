"""What the referee says in any game that is played with cards."""

from polyhall_proto import pb
from polyhall_proto.problems import IllegalAction, InvalidRequest, NotYourTurn
from polyhall_proto.wording import Words
from polyhall_rules.decks.refusals import PILES

ANGLE, SIDE = PILES[pb.PILE_ANGLE], PILES[pb.PILE_SIDE]
CARD_KINDS = {
    pb.CARD_KIND_WILD: Words("wild", en="WILD", es="COMODÍN"),
    pb.CARD_KIND_STEAL: Words("steal", en="STEAL", es="ROBO"),
}


class TwoStealsNeedOnePick(IllegalAction):
    pointer: str = "/action/picks"
    en = "With two STEAL cards, name one pick: angle or side."
    es = "Con dos cartas de ROBO, elige una sola propiedad: de ángulos o de lados."


class PickForIgnoredCard(IllegalAction):
    pile: Words
    en = "With this STEAL the {pile} card is ignored: it takes no pick."
    es = "Con este ROBO se ignora la carta de {pile}: no se elige nada en ella."


class PickNotAllowed(IllegalAction):
    card: str
    en = "Card {card} is not WILD or STEAL, so it takes no pick."
    es = "La carta {card} no es un COMODÍN ni un ROBO, así que no se elige nada en ella."


class PickNeeded(IllegalAction):
    card: str
    kind: Words
    field: str
    pointer: str
    picks: list[str]
    en = "Card {card} is {kind}, so {field} must be one of: {picks:,}."
    es = "La carta {card} es un {kind}, así que {field} debe ser una de estas: {picks:,}."


class CardNotInPile(IllegalAction):
    card: str
    pile: Words
    en = "Card {card} was not in the {pile} pile."
    es = "La carta {card} no estaba en el montón de {pile}."


class CardNotOnTop(IllegalAction):
    card: str
    top: str
    pile: Words
    en = "Card {top} was on top of the {pile} pile, not {card}."
    es = "Encima del montón de {pile} estaba la carta {top}, no {card}."


class CardNotInDeck(InvalidRequest):
    card: str
    pile: Words
    cards: list[str]
    en = "The deck has no {pile} card '{card}'. Its {pile} cards are {cards}."
    es = "El mazo no tiene la carta de {pile} «{card}». Sus cartas de {pile} son {cards}."


class AlreadyResigned(IllegalAction):
    en = "You have already resigned."
    es = "Ya te rendiste."


class SeatHasResigned(NotYourTurn):
    en = "You have resigned from this game."
    es = "Te rendiste en esta partida."


class WaitingForOthers(NotYourTurn):
    seats: list[int]
    en = "It is not your turn: the game is waiting for someone else."
    es = "No es tu turno: la partida espera a otra persona."
