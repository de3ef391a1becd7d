"""What the referee of Doodle says to an action, or to an entry of a log, that breaks a rule."""

from polyhall_proto.problems import IllegalAction
from polyhall_proto.wording import Words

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
