"""From pen strokes to the polygon that the hand meant. It knows nothing of any card."""

from collections.abc import Sequence

from polyhall_proto.problems import InvalidPolygon
from polyhall_rules.geometry.figure import Vector
from polyhall_rules.geometry.measuring import measure
from polyhall_rules.geometry.recognition.corners import find_corners
from polyhall_rules.geometry.recognition.ink import Ink
from polyhall_rules.geometry.recognition.loop import find_loop
from polyhall_rules.geometry.recognition.refusals import DrawingUnclear
from polyhall_rules.geometry.recognition.straightening import straighten


def recognize(strokes: Sequence[Sequence[Vector]]) -> list[Vector]:
    """The corners, anticlockwise with y upwards. Raises InvalidPolygon if none was drawn."""
    ink = Ink(strokes)
    corners = straighten(find_corners(find_loop(ink)))
    try:
        return list(measure([ink.as_given(corner) for corner in corners]).vertices)
    except InvalidPolygon:
        raise DrawingUnclear from None
