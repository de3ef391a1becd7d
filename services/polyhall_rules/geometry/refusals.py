"""What the referee cannot judge. A `point` is the place for a screen to mark."""

from polyhall_proto.problems import InvalidPolygon, InvalidRequest
from polyhall_proto.wording import Words
from polyhall_rules.geometry.figure import Vector


class NoSuchProperty(InvalidRequest):
    property: str
    guess: Words
    en = (
        'There is no property "{property}".{guess} '
        'Use an id from the catalogue, or a count such as "exactly_2_obtuse_angles".'
    )
    es = (
        'No existe la propiedad "{property}".{guess} '
        'Usa un id del catálogo, o una cantidad como "exactly_2_obtuse_angles".'
    )


class TooFewPoints(InvalidPolygon):
    count: int
    en = "A polygon needs at least 3 different points, and this has {count}."
    es = "Un polígono necesita al menos 3 puntos distintos, y este tiene {count}."


class TooManyPoints(InvalidPolygon):
    count: int
    most: int
    en = "A polygon may have up to {most} points, and this has {count}."
    es = "Un polígono puede tener hasta {most} puntos, y este tiene {count}."


class PointOutOfRange(InvalidPolygon):
    number: int
    coordinates: Vector
    en = "Point {number} is {coordinates}, but coordinates must be numbers within ±2^53."
    es = "El punto {number} es {coordinates}, pero las coordenadas deben estar entre ±2^53."


class ToleranceOutOfRange(InvalidRequest):
    tolerance: float
    most: float
    pointer: str = "/tolerance"
    en = "The tolerance must be from 0 to {most}, not {tolerance}."
    es = "La tolerancia debe estar entre 0 y {most}, y es {tolerance}."


class PointsOnOneLine(InvalidPolygon):
    start: Vector
    end: Vector
    point: Vector
    en = "All the points lie on one line, from {start} to {end}."
    es = "Todos los puntos están en una misma recta, de {start} a {end}."


class OutlineDoublesBack(InvalidPolygon):
    point: Vector
    en = "The outline doubles back on itself at {point}."
    es = "El contorno vuelve sobre sí mismo en {point}."


class OutlineTouchesItself(InvalidPolygon):
    point: Vector
    en = "The outline touches itself at {point}."
    es = "El contorno se toca a sí mismo en {point}."


class OutlineCrossesItself(InvalidPolygon):
    start: Vector
    end: Vector
    other_start: Vector
    other_end: Vector
    point: Vector
    en = (
        "The outline crosses itself: the side from {start} to {end} "
        "crosses the side from {other_start} to {other_end}."
    )
    es = (
        "El contorno se cruza: el lado de {start} a {end} "
        "corta el lado de {other_start} a {other_end}."
    )
