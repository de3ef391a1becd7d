"""The truth about a question, and what each answer to it scores."""

from collections.abc import Iterable, Sequence

from polyhall_proto import pb
from polyhall_rules.games.sort.position import Position, viewing_in
from polyhall_rules.games.sort.relations import examples_of, names_in, truth_of
from polyhall_rules.geometry import Definitions, figure_of, judge, name_property, outline_of


def rule(position: Position) -> pb.QuestionRuled:
    assert position.question is not None
    ruling = truth_about(position.question, viewing_in(position.options).definitions)
    ruling.turn = position.turn
    for _, given in sorted(position.answers.items()):
        right = len(ruling.polygons) - len(misjudged(ruling, given))
        ruling.answers.add(given=given, points=right + (0 < given.answer == ruling.truth))
    return ruling


def truth_about(question: pb.Question, definitions: Definitions) -> pb.QuestionRuled:
    if question.HasField("relate"):
        return _relation(question.relate, definitions)
    ruling = pb.QuestionRuled()
    for polygon in question.pick.polygons:
        shown = exhibit(polygon.vertices, question.pick.properties, definitions)
        ruling.polygons.add(id=polygon.id, fits=shown.fits, verdicts=shown.verdicts)
    return ruling


def misjudged(ruling: pb.QuestionRuled, given: pb.SortAnswer) -> list[str]:
    return [each.id for each in ruling.polygons if each.fits != (each.id in given.polygons)]


def exhibit(
    vertices: Iterable[pb.Point], properties: Sequence[str], definitions: Definitions
) -> pb.Exhibit:
    figure = figure_of(pb.Polygon(vertices=vertices))
    verdicts = [judge(figure, asked, definitions) for asked in properties]
    fits = all(verdict.holds for verdict in verdicts)
    return pb.Exhibit(vertices=outline_of(figure), fits=fits, verdicts=verdicts)


def _relation(question: pb.RelateQuestion, definitions: Definitions) -> pb.QuestionRuled:
    two = names_in(question)
    example, counter_example = (
        exhibit(each.vertices, [*map(name_property, two)], definitions) if each else None
        for each in examples_of(*two, definitions)
    )
    truth = truth_of(*two, definitions)
    return pb.QuestionRuled(truth=truth, example=example, counter_example=counter_example)
