"""The referee's ruling on a turn. Nothing is judged before it, so no earlier entry can tell."""

from collections.abc import Sequence

from polyhall_proto import pb
from polyhall_rules.cards import Demand
from polyhall_rules.games.capture.position import Position


def rule(position: Position) -> pb.TurnRuled:
    capture = judged(position, position.capture) if position.capture else None
    responses = [_revealed(position, seat, capture) for seat in position.invited]
    if capture is None:
        transfers = _claims_granted(responses)
    else:
        transfers = _capture_overturned(position, capture, responses)
    missed = None
    if (
        position.is_practice
        and capture is None
        and (match := first_match(position, position.player))
    ):
        missed = judged(position, bid_for(position, position.player, *match))
    return pb.TurnRuled(
        turn=position.turn,
        player=position.player,
        cards=position.cards,
        capture=capture,
        responses=responses,
        transfers=transfers,
        missed=missed,
    )


def bid_for(position: Position, seat: int, polygon: str, demand: Demand) -> pb.Bid:
    owner = position.owners[polygon]
    return pb.Bid(
        seat=seat, polygon=polygon, owner=owner, picks=demand.picks, properties=demand.properties
    )


def judged(position: Position, bid: pb.Bid) -> pb.JudgedBid:
    verdicts = position.deck.verdicts(bid.polygon, bid.properties[:])
    return pb.JudgedBid(bid=bid, right=all(v.holds for v in verdicts), verdicts=verdicts)


def first_match(position: Position, seat: int) -> tuple[str, Demand] | None:
    """A polygon that this seat could rightly bid for, and how to read the cards for it."""
    hand, deck = position.hand, position.deck
    angle, side = deck.matches(hand.angle), deck.matches(hand.side)
    likely = angle | side if hand.steals else angle & side
    for polygon in position.within_reach(seat) if likely else ():
        if polygon in likely and (demand := hand.met_by(deck.figure(polygon))):
            return polygon, demand
    return None


def _revealed(position: Position, seat: int, capture: pb.JudgedBid | None) -> pb.JudgedResponse:
    response = position.responses.get(seat)
    if response is None:
        return pb.JudgedResponse(seat=seat, kind=pb.RESPONSE_KIND_SILENCE)
    if response.kind in (pb.RESPONSE_KIND_ACCEPT, pb.RESPONSE_KIND_SILENCE):
        return pb.JudgedResponse(seat=seat, kind=response.kind)
    if capture is None:
        claim = judged(position, response.claim)
        right = claim.right
    else:
        claim, right = None, not capture.right
    penalised = position.options.wrong_challenge_penalty and not right
    return pb.JudgedResponse(
        seat=seat, kind=response.kind, claim=claim, right=right, penalised=penalised
    )


def _claims_granted(responses: Sequence[pb.JudgedResponse]) -> list[pb.Transfer]:
    """Each right claim gets its polygon. The responses are in turn order, so the first wins."""
    granted: dict[str, pb.Transfer] = {}
    for bid in (response.claim.bid for response in responses if response.right):
        transfer = pb.Transfer(polygon=bid.polygon, from_seat=_owner(bid), to_seat=bid.seat)
        granted.setdefault(bid.polygon, transfer)
    return list(granted.values())


def _capture_overturned(
    position: Position, capture: pb.JudgedBid, responses: Sequence[pb.JudgedResponse]
) -> list[pb.Transfer]:
    challengers = [r.seat for r in responses if r.kind == pb.RESPONSE_KIND_CHALLENGE]
    # With nobody able to challenge, the referee steps in.
    if capture.right or (position.invited and not challengers):
        return []
    bid, receiver = capture.bid, _owner(capture.bid)
    if receiver is None and challengers:
        receiver = challengers[0]
    return [pb.Transfer(polygon=bid.polygon, from_seat=bid.seat, to_seat=receiver)]


def _owner(bid: pb.Bid) -> int | None:
    return bid.owner if bid.HasField("owner") else None
