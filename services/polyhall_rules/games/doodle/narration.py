"""Doodle in plain English."""

from collections.abc import Iterator

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.cards.narration import card_lines, flipped, score_line, seat_name, with_reasons
from polyhall_rules.core.scene import PolygonGroup, Scene, listed
from polyhall_rules.text import Language, reason

_TRIES = {pb.TRY_KIND_DRAW: "draws a polygon", pb.TRY_KIND_NONE_CAN: "says that none can"}
_RESULTS = {
    pb.TRY_RESULT_RIGHT: "right",
    pb.TRY_RESULT_WRONG: "wrong",
    pb.TRY_RESULT_UNSETTLED: "not settled",
}
_MARKS = {pb.TRY_RESULT_RIGHT: "✓", pb.TRY_RESULT_WRONG: "✗"}


def tell(event: Message) -> Iterator[str]:
    match event:
        case pb.CardsFlipped():
            yield flipped(event)
        case pb.TryJudged(judged=tried) if tried.kind == pb.TRY_KIND_PASS:
            yield f"{seat_name(tried.seat)} passes."
        case pb.TryJudged(judged=tried):
            said = f"{seat_name(tried.seat)} {_TRIES[tried.kind]}: {_RESULTS[tried.result]}."
            yield with_reasons(said, tried.verdicts)
        case pb.RoundRuled(scorers=scorers):
            yield f"A point for {listed(map(seat_name, scorers))}." if scorers else "Nobody scores."
        case pb.ExampleShown(refutations=refutations):
            yield from (reason(each.proof, Language.ENGLISH) for each in refutations)


def scene(view: pb.View, deck: pb.Deck) -> Scene:
    state = view.state.doodle
    groups = [PolygonGroup(score_line(view, state.scores))]
    if state.HasField("cards"):
        return Scene(cards=card_lines(state.cards, deck), groups=groups)
    drawings = [
        pb.Polygon(id=f"{answer.seat}: {_MARKS[answer.result]}", vertices=answer.outline)
        for answer in state.last_ruling.answers
        if answer.outline
    ]
    if state.last_example.outline:
        drawings.append(pb.Polygon(id="Referee", vertices=state.last_example.outline))
    if drawings:
        groups.append(PolygonGroup(f"Round {state.last_ruling.turn}, by seat", drawings))
    return Scene(cards=card_lines(state.last_ruling.cards, deck), groups=groups)
