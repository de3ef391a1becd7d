"""The referee's whole answer about one polygon."""

import math

from polyhall_proto import pb
from polyhall_rules.geometry.catalogue import CATALOGUE, judge
from polyhall_rules.geometry.figure import AngleKind
from polyhall_rules.geometry.measuring import measure
from polyhall_rules.geometry.names import Definitions, names
from polyhall_rules.geometry.near_misses import near_misses


def analyze(request: pb.AnalyzeRequest) -> pb.Analysis:
    figure = measure([(point.x, point.y) for point in request.vertices], request.tolerance)
    trapezoid = request.trapezoid or pb.TRAPEZOID_READING_EXCLUSIVE
    definitions = Definitions(inclusive_trapezoid=trapezoid == pb.TRAPEZOID_READING_INCLUSIVE)
    asked = dict.fromkeys([*CATALOGUE, *request.properties])
    verdicts = [judge(figure, each, definitions) for each in asked]
    return pb.Analysis(
        vertices=[pb.Point(x=x, y=y) for x, y in figure.vertices],
        sides=figure.sides,
        convex=figure.convex,
        angles_deg=[_tidy(math.degrees(angle)) for angle in figure.angles],
        side_lengths=map(_tidy, figure.lengths),
        right_angles=figure.kinds.count(AngleKind.RIGHT),
        parallel_pairs=len(figure.parallel),
        perpendicular_pairs=len(figure.perpendicular),
        names=names(figure, definitions),
        properties={verdict.property: verdict.holds for verdict in verdicts},
        verdicts=verdicts,
        near_misses=near_misses(figure),
        tolerance=figure.tolerance,
        trapezoid=trapezoid,
    )


def property_catalogue() -> pb.PropertyCatalogue:
    return pb.PropertyCatalogue(
        properties=[pb.CatalogueEntry(id=named.id, pile=named.pile) for named in CATALOGUE.values()]
    )


def _tidy(value: float) -> float:
    """60, not 59.99999999999999."""
    return float(f"{value:.13g}")
