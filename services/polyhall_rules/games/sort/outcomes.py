"""What no player chooses: the question, and the contrasts that explain a miss.

Each is recorded, like a flipped card. So a replay needs neither the dealer nor the learner model,
and refuses only an outcome that is malformed or false.
"""

from collections.abc import Iterable, Sequence
from random import Random

from polyhall_proto import pb
from polyhall_rules.core.rules import Chance
from polyhall_rules.games.sort.dealing import deal
from polyhall_rules.games.sort.polygons import twin_of
from polyhall_rules.games.sort.position import Position, viewing_in
from polyhall_rules.games.sort.refusals import ContrastUntrue, QuestionMalformed
from polyhall_rules.games.sort.relations import RELATABLE, names_in, relating
from polyhall_rules.games.sort.ruling import exhibit, misjudged
from polyhall_rules.geometry import Definitions, figure_of, find_property, name_property
from polyhall_rules.learning.beliefs import SHEET

_POLYGONS, _MOST_CORNERS = range(4, 9), 20
_DISPUTED = ("trapezoid", "kite")


def ask(position: Position, chance: Chance) -> pb.QuestionAsked:
    def roll(random: Random) -> pb.QuestionAsked:
        return pb.QuestionAsked(question=deal(position, chance.learner, random))

    question = chance.outcome(pb.QuestionAsked, f"question/{position.turn}", roll).question
    return pb.QuestionAsked(question=completed(question, viewing_in(position.options).definitions))


def completed(question: pb.Question, definitions: Definitions) -> pb.Question:
    """The question with its terms, if it is one that can be asked."""
    if question.HasField("relate"):
        subject, wider = names_in(question.relate)
        if subject == wider or not {subject, wider} <= RELATABLE:
            raise QuestionMalformed
        relate = relating(subject, wider)
        relate.terms.extend(_terms(map(name_property, (subject, wider)), definitions))
        return pb.Question(relate=relate)
    properties, polygons = question.pick.properties, question.pick.polygons
    if not _is_well_formed(properties, polygons):
        raise QuestionMalformed
    terms = _terms(properties, definitions)
    return pb.Question(pick=pb.PickQuestion(properties=properties, polygons=polygons, terms=terms))


def show_contrasts(
    position: Position, ruling: pb.QuestionRuled, chance: Chance
) -> list[pb.ContrastsShown]:
    assert position.question is not None
    asked, viewing = position.question.pick, viewing_in(position.options)
    missed = {each for answer in ruling.answers for each in misjudged(ruling, answer.given)}
    if not missed:
        return []

    def roll(_: Random) -> pb.ContrastsShown:
        shown = pb.ContrastsShown()
        for polygon in (each for each in asked.polygons if each.id in missed):
            if twin := twin_of(polygon, tuple(asked.properties), viewing):
                shown.contrasts.add(polygon=polygon.id, twin=pb.Exhibit(vertices=twin))
        return shown

    fits, checked = {each.id: each.fits for each in ruling.polygons}, pb.ContrastsShown()
    for contrast in chance.outcome(pb.ContrastsShown, f"twins/{position.turn}", roll).contrasts:
        twin = exhibit(contrast.twin.vertices, asked.properties, viewing.definitions)
        is_true = contrast.polygon in missed and twin.fits != fits[contrast.polygon]
        if not (is_true and _is_on_sheet(twin.vertices)):
            raise ContrastUntrue
        checked.contrasts.add(polygon=contrast.polygon, twin=twin)
    return [checked]


def _is_well_formed(properties: Sequence[str], polygons: Sequence[pb.Polygon]) -> bool:
    ids = {polygon.id for polygon in polygons if polygon.id.isalnum()}
    return (
        len(properties) == len(set(properties)) in (1, 2)
        and len(polygons) == len(ids) in _POLYGONS
        and all(figure_of(each).sides == len(each.vertices) <= _MOST_CORNERS for each in polygons)
        and all(_is_on_sheet(each.vertices) for each in polygons)
    )


def _is_on_sheet(vertices: Iterable[pb.Point]) -> bool:
    """Screens draw the sheet, and a ruler as long as the longest side."""
    return all(0 <= point.x <= SHEET and 0 <= point.y <= SHEET for point in vertices)


def _terms(properties: Iterable[str], definitions: Definitions) -> list[pb.Term]:
    terms = []
    for asked in properties:
        parts = find_property(asked, definitions).parts
        means = pb.DefinitionParts(ids=[part.id for part in parts])
        terms.append(pb.Term(property=asked, means=means if asked.endswith(_DISPUTED) else None))
    return terms
