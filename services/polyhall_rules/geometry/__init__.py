"""The referee: what is true of a polygon, and the evidence for it."""

from polyhall_rules.geometry.analysis import analyze, property_catalogue
from polyhall_rules.geometry.catalogue import CATALOGUE, find_property, holds, judge
from polyhall_rules.geometry.figure import AngleKind, Figure, Group, Pair
from polyhall_rules.geometry.measuring import MAX_VERTICES, figure_of, measure, outline_of
from polyhall_rules.geometry.names import USUAL, Definitions, name_property, names
from polyhall_rules.geometry.near_misses import close_calls
from polyhall_rules.geometry.properties import PLAIN
