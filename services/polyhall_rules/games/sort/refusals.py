"""What the referee of Sort says to an action, or to an entry of a log, that breaks a rule."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotYourTurn
from polyhall_proto.wording import Words

GAME = Words("sort", en="Sort", es="Clasifica")


class SortOptionsMissing(InvalidRequest):
    pointer: str = "/options"
    en = "Say how many rounds to play, and what counts as a trapezoid and as a kite."
    es = "Indica cuántas rondas jugar, y qué cuenta como trapecio y como deltoide."


class AdaptiveNeedsOneSeat(InvalidRequest):
    pointer: str = "/options/adaptive"
    en = "Questions can follow a player's answers only in a game for one."
    es = "Las preguntas solo pueden seguir las respuestas en una partida para una persona."


class QuestionNotFlipped(IllegalAction):
    en = "Turn the question over first."
    es = "Primero voltea la pregunta."


class QuestionAlreadyFlipped(IllegalAction):
    en = "The question is already turned over."
    es = "La pregunta ya está volteada."


class QuestionAlreadyAnswered(NotYourTurn):
    en = "You have already answered this question."
    es = "Ya respondiste a esta pregunta."


class QuestionWantsPick(IllegalAction):
    pointer: str = "/action/type"
    en = "This question asks you to mark polygons."
    es = "Esta pregunta te pide marcar polígonos."


class QuestionWantsRelation(IllegalAction):
    pointer: str = "/action/type"
    en = "This question asks for always, sometimes or never."
    es = "Esta pregunta se responde con siempre, a veces o nunca."


class PolygonNotInQuestion(IllegalAction):
    polygon: str
    polygons: list[str]
    pointer: str
    en = "This question has no polygon “{polygon}”. It has {polygons}."
    es = "Esta pregunta no tiene el polígono «{polygon}». Tiene {polygons}."


class QuestionMalformed(IllegalAction):
    en = (
        "A question has one or two properties and 4 to 8 polygons, each with its own letter and "
        "at most 20 corners, all on its sheet, or else two names of triangles or quadrilaterals."
    )
    es = (
        "Una pregunta tiene una o dos propiedades y de 4 a 8 polígonos, cada uno con su letra y "
        "20 vértices como máximo, todos en su hoja, o bien dos nombres de triángulos o "
        "cuadriláteros."
    )


class ContrastUntrue(IllegalAction):
    en = "A contrast is for a misjudged polygon, lies on its sheet, and has the opposite verdict."
    es = "Un contraste es de un polígono mal juzgado, cabe en su hoja y tiene el veredicto opuesto."
