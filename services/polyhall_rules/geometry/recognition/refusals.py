"""Why some strokes are not a polygon. A `point` is the place for a screen to mark."""

from polyhall_proto.problems import InvalidPolygon, InvalidRequest
from polyhall_rules.geometry.figure import Vector


class DrawingTooLarge(InvalidRequest):
    most_strokes: int
    most_points: int
    pointer: str = "/strokes"
    en = "A drawing may have up to {most_strokes} strokes, and {most_points:,} points in all."
    es = "Un dibujo puede tener hasta {most_strokes} trazos, y {most_points:,} puntos en total."


class DrawingHasNoLine(InvalidPolygon):
    en = "There is no line yet. Draw the sides of a polygon."
    es = "Todavía no hay ninguna línea. Dibuja los lados de un polígono."


class DrawingIsOpen(InvalidPolygon):
    point: Vector
    en = "The shape is still open. Keep drawing until its sides meet."
    es = "La figura sigue abierta. Sigue dibujando hasta que sus lados se junten."


class DrawingCrossesItself(InvalidPolygon):
    point: Vector
    en = "The lines cross. A polygon's sides meet only at its corners."
    es = "Las líneas se cruzan. Los lados de un polígono solo se juntan en las esquinas."


class DrawingHasExtraLines(InvalidPolygon):
    point: Vector
    en = "Some lines are not part of the shape. Draw just one polygon."
    es = "Hay líneas que no son parte de la figura. Dibuja un solo polígono."


class DrawingIsCurved(InvalidPolygon):
    point: Vector
    en = "That line is curved. A polygon has straight sides."
    es = "Esa línea es curva. Un polígono tiene los lados rectos."


class DrawingUnclear(InvalidPolygon):
    en = "It is hard to see a polygon in that. Draw it again, big and with straight sides."
    es = "Cuesta ver un polígono ahí. Dibújalo otra vez, grande y con los lados rectos."
