"""What the referee of Polygon Capture says to what is against the rules."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotYourTurn
from polyhall_proto.wording import Words
from polyhall_rules.core.refusals import WrongSeatCount

GAME = Words("polygon_capture", en="Polygon Capture", es="Captura de polígonos")
ACTIONS = {
    action.value: action
    for action in (
        Words("flip", en="flip the cards", es="voltear las cartas"),
        Words("capture", en="capture", es="capturar"),
        Words("no_match", en='say "no match"', es="decir que ninguno cumple"),
        Words("accept", en="accept", es="aceptar"),
        Words("challenge", en="challenge", es="desafiar"),
        Words("claim", en="claim", es="reclamar"),
    )
}


class CaptureSeatCount(WrongSeatCount, same_reason=True):
    en = (
        "Polygon Capture takes {fewest} to {most} seats, not {count}. One may practise alone "
        'with the option referee: "always".'
    )
    es = (
        "Captura de polígonos es para entre {fewest} y {most} jugadores, no {count}. Para "
        "practicar a solas, el árbitro debe revisar cada respuesta."
    )


class TooFewCards(InvalidRequest):
    fewest: int
    en = "There are too few cards: each pile needs at least {fewest}."
    es = "Hay muy pocas cartas: cada montón necesita al menos {fewest}."


class SittingOut(NotYourTurn):
    en = "You sit out this time, because of a wrong challenge or claim."
    es = "Esta vez no respondes, porque fallaste un desafío o un reclamo."


class AlreadyAnswered(NotYourTurn):
    en = "You have already answered in this turn."
    es = "Ya respondiste en este turno."


class ActionOutOfPhase(IllegalAction):
    sent: Words
    allowed: list[Words]
    en = "This is not the time to {sent}: you can {allowed:or}."
    es = "Ahora no toca {sent}: puedes {allowed:or}."


class PolygonNotInGame(IllegalAction):
    polygon: str
    en = "This game has no polygon '{polygon}'."
    es = "Esta partida no tiene el polígono «{polygon}»."


class PolygonAlreadyYours(IllegalAction):
    polygon: str
    en = "Polygon {polygon} is already yours."
    es = "El polígono {polygon} ya es tuyo."


class PolygonNeedsSteal(IllegalAction):
    polygon: str
    owner: int
    en = "Polygon {polygon} is another player's: only a STEAL card can take it."
    es = "El polígono {polygon} es de otra persona: solo se puede tomar con una carta de ROBO."
