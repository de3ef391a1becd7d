"""What the referee of Doodle says to an action, or to an entry of a log, that breaks a rule."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotYourTurn
from polyhall_proto.wording import Words

GAME = Words("doodle", en="Doodle", es="Garabato")
NO, SOME = Words("none", en="no", es="ningún"), Words("some", en="some", es="algún")


class RoundOnOtherGrid(IllegalAction):
    en = "A round is on the game's own grid, or freehand."
    es = "Una ronda se juega en la cuadrícula de la partida o a mano alzada."


class NoneCanWithoutResult(IllegalAction):
    en = 'A "none can" is right, wrong or unsettled.'
    es = "Un «no existe» es correcto, incorrecto o queda sin decidir."


class NoneCanSettledWrongly(IllegalAction):
    truth: Words
    en = 'The "none can" was settled wrongly: {truth} polygon meets the cards.'
    es = "El «no existe» se decidió mal: {truth} polígono cumple las cartas."


class ExampleMissesCards(IllegalAction):
    en = "The example does not meet the cards."
    es = "El ejemplo no cumple las cartas."


class CardsNotImpossible(IllegalAction):
    en = "The cards are called impossible, but some polygon meets them."
    es = "Se dice que las cartas son imposibles, pero hay un polígono que las cumple."


class ProofsForOtherCards(IllegalAction):
    en = "The proofs are not about these cards."
    es = "Las demostraciones no son de estas cartas."


class DoodleOptionsMissing(InvalidRequest):
    pointer: str = "/options"
    en = "Doodle needs a number of rounds, a number of tries and a grid."
    es = "Garabato necesita un número de rondas, un número de intentos y una cuadrícula."


class OnlyStealCards(InvalidRequest):
    pile: Words
    en = "Doodle leaves out STEAL cards, and the {pile} pile has no other."
    es = "Garabato se juega sin cartas de ROBO, y el montón de {pile} no tiene otras."


class NoAnswersLeft(NotYourTurn):
    en = "You have given your last answer in this round."
    es = "Ya diste tu última respuesta en esta ronda."


class CardsNotFlipped(IllegalAction):
    en = "The cards are not flipped yet: flip them first."
    es = "Las cartas aún no están volteadas: voltéalas primero."


class CardsAlreadyFlipped(IllegalAction):
    en = 'The cards are already flipped: draw, say "none can" or pass.'
    es = "Las cartas ya están volteadas: dibuja, di «no existe» o pasa."
