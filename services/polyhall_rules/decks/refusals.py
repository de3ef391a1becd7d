"""Why a deck is not fit to play with."""

from polyhall_proto import pb
from polyhall_proto.problems import InvalidPolygon, InvalidRequest, Problem
from polyhall_proto.wording import Words

PILES = {
    pb.PILE_ANGLE: Words("angle", en="angle", es="ángulos"),
    pb.PILE_SIDE: Words("side", en="side", es="lados"),
}
POLYGON = Words("polygon", en="polygon", es="polígono")
CARD = Words("card", en="card", es="carta")


class DeckNameMissing(InvalidRequest):
    pointer: str = "/name"
    en = "The deck needs a name."
    es = "El mazo necesita un nombre."


class DeckNameUnprintable(InvalidRequest):
    pointer: str = "/name"
    en = "The deck's name has a character that cannot be shown."
    es = "El nombre del mazo tiene un carácter que no se puede mostrar."


class DeckPolygonNotClean(InvalidPolygon):
    polygon: str
    en = 'Polygon "{polygon}" has a repeated point or a 180° corner.'
    es = "El polígono «{polygon}» tiene un punto repetido o una esquina de 180°."


class WrongCardCount(InvalidRequest):
    pile: Words
    most: int
    count: int
    en = "A deck has 1 to {most} {pile} cards, not {count}."
    es = "Un mazo tiene de 1 a {most} cartas de {pile}, no {count}."


class BadDeckCard(InvalidRequest):
    card: str
    cause: Problem
    en = 'Card "{card}": {cause}'
    es = "Carta «{card}»: {cause}"


class WrongPolygonCount(InvalidRequest):
    most: int
    count: int
    pointer: str = "/polygons"
    en = "A deck has 1 to {most} polygons, not {count}."
    es = "Un mazo tiene de 1 a {most} polígonos, no {count}."


class TooManyDeckVertices(InvalidRequest):
    most: int
    count: int
    pointer: str = "/polygons"
    en = "A deck has at most {most} vertices in all, and this has {count}."
    es = "Un mazo tiene como máximo {most} vértices en total, y este tiene {count}."


class DeckIdMissing(InvalidRequest):
    part: Words
    en = "Every {part} needs an id."
    es = "Cada {part} necesita una etiqueta."


class DeckIdUnprintable(InvalidRequest):
    part: Words
    id: str
    en = 'The {part} id "{id}" has a character that cannot be shown.'
    es = "La etiqueta de {part} «{id}» tiene un carácter que no se puede mostrar."


class DeckIdRepeated(InvalidRequest):
    part: Words
    id: str
    count: int
    en = '{count} {part}s have the id "{id}". Each needs its own.'
    es = "Hay {count} {part}s con la etiqueta «{id}». No se puede repetir."


class CardKindUnknown(InvalidRequest):
    en = "Its kind must be property, wild or steal."
    es = "Debe ser una carta de propiedad, un COMODÍN o un ROBO."


class CardNeedsProperty(InvalidRequest):
    en = "A property card needs a `property`, and has no `picks`."
    es = "Una carta de propiedad lleva `property` y no lleva `picks`."


class CardNeedsPicks(InvalidRequest):
    en = "A WILD or STEAL card has `picks`, and no `property`."
    es = "Un COMODÍN o un ROBO lleva `picks` y no lleva `property`."


class CardPickRepeated(InvalidRequest):
    property: str
    en = 'It lists "{property}" more than once.'
    es = "Incluye «{property}» más de una vez."


class CardInWrongPile(InvalidRequest):
    property: str
    pile: Words
    en = '"{property}" belongs with the {pile} cards.'
    es = "«{property}» va con las cartas de {pile}."


class BadDeckPolygon(InvalidPolygon):
    polygon: str
    cause: Problem
    en = 'Polygon "{polygon}": {cause}'
    es = "Polígono «{polygon}»: {cause}"
