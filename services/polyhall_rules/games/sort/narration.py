"""Sort in plain English."""

from collections.abc import Iterator

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_proto.jsonform.layout import enum_names
from polyhall_rules.cards.narration import score_line, seat_name
from polyhall_rules.core.scene import PolygonGroup, Scene, listed
from polyhall_rules.text import Language, noun_for, property_text

_FREQUENCIES = enum_names(pb.Frequency.DESCRIPTOR)


def tell(event: Message) -> Iterator[str]:
    match event:
        case pb.QuestionAsked(question=question):
            yield _asking(question)
        case pb.AnswerGiven(given=given) if given.answer:
            yield f"{seat_name(given.seat)} says {_FREQUENCIES[given.answer]}."
        case pb.AnswerGiven(given=given):
            yield f"{seat_name(given.seat)} marks {listed(given.polygons or ['none'])}."
        case pb.QuestionRuled():
            fitting = [each.id for each in event.polygons if each.fits]
            yield f"The answer: {_FREQUENCIES.get(event.truth) or listed(fitting or ['none'])}."
            for each in event.answers:
                yield f"{seat_name(each.given.seat)} scores {each.points}."


def scene(view: pb.View, _: pb.Deck) -> Scene:
    state = view.state.sort
    groups = [PolygonGroup(score_line(view, state.scores))]
    if state.HasField("question"):
        groups.append(PolygonGroup(f"Round {state.round}", state.question.pick.polygons))
        return Scene(cards=[_asking(state.question)], groups=groups)
    if not state.HasField("last_ruling"):
        return Scene(groups=groups)
    ruling = state.last_ruling
    ruled = [
        pb.Polygon(id=f"{polygon.id} {'✓' if each.fits else '✗'}", vertices=polygon.vertices)
        for polygon, each in zip(state.last_question.pick.polygons, ruling.polygons, strict=True)
    ]
    shown = ("✓", ruling.example.vertices), ("✗", ruling.counter_example.vertices)
    ruled += (pb.Polygon(id=mark, vertices=vertices) for mark, vertices in shown if vertices)
    groups.append(PolygonGroup(f"Round {ruling.turn}", ruled))
    return Scene(cards=[_asking(state.last_question)], groups=groups)


def _asking(question: pb.Question) -> str:
    if question.HasField("relate"):
        subject, wider = (
            noun_for(each.property, Language.ENGLISH) for each in question.relate.terms
        )
        return f"Is {subject} always, sometimes or never {wider}?"
    texts = (property_text(each, Language.ENGLISH) for each in question.pick.properties)
    return f"Which polygons fit? {'. '.join(texts)}."
