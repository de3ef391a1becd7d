"""Polygon Capture in plain English."""

from collections.abc import Iterator, Sequence

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.cards.narration import card_lines, flipped, seat_name, with_reasons
from polyhall_rules.core.scene import PolygonGroup, Scene, with_level

_RESPONSES = {
    pb.RESPONSE_KIND_ACCEPT: "accepts",
    pb.RESPONSE_KIND_CHALLENGE: "challenges",
    pb.RESPONSE_KIND_CLAIM: "claims",
}


def tell(event: Message) -> Iterator[str]:
    match event:
        case pb.CardsFlipped():
            yield flipped(event)
        case pb.NoMatchCalled(seat=seat):
            yield f"{seat_name(seat)} says “no match”."
        case pb.PolygonCaptured(bid=bid):
            source = f" from {seat_name(bid.owner)}" if bid.HasField("owner") else ""
            yield f"{seat_name(bid.seat)} takes {bid.polygon}{source}."
        case pb.ResponseGiven(response=response):
            act = f"{_RESPONSES[response.kind]} {response.claim.polygon}".strip()
            yield f"{seat_name(response.seat)} {act}."
        case pb.TurnRuled():
            yield from _ruling(event)


def scene(view: pb.View, deck: pb.Deck) -> Scene:
    state, polygons = view.state.polygon_capture, {each.id: each for each in deck.polygons}

    def group(title: str, ids: Sequence[str]) -> PolygonGroup:
        return PolygonGroup(f"{title}: {len(ids)}", [polygons[each] for each in ids])

    held = (
        group(with_level(seat_name(seat), view.seats[seat]), pile.polygons)
        for seat, pile in enumerate(state.captured)
    )
    cards = state.cards if state.HasField("cards") else state.last_ruling.cards
    return Scene(cards=card_lines(cards, deck), groups=[group("Centre", state.centre), *held])


def _ruling(ruling: pb.TurnRuled) -> Iterator[str]:
    if ruling.HasField("capture"):
        yield _judged("The capture", ruling.capture)
    if ruling.HasField("missed"):
        yield f"{ruling.missed.bid.polygon} would have matched."
    for response in ruling.responses:
        if response.HasField("claim"):
            yield _judged(f"{seat_name(response.seat)}’s claim", response.claim)
        if response.penalised:
            yield f"{seat_name(response.seat)} was wrong, and sits out once."
    for moved in ruling.transfers:
        receiver = seat_name(moved.to_seat) if moved.HasField("to_seat") else "the centre"
        yield f"{moved.polygon} goes to {receiver}."


def _judged(what: str, judged: pb.JudgedBid) -> str:
    said = f"{what} of {judged.bid.polygon} is {'right' if judged.right else 'wrong'}."
    return with_reasons(said, judged.verdicts)
