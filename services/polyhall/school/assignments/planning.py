"""From a teacher's request to an assignment that is ready to store."""

from collections.abc import Container, Sequence

from google.protobuf.message import Message

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.play.commands.opening import first_entry, new_seed
from polyhall.play.decks.refusals import ChosenDeckMissing
from polyhall.play.services import Services
from polyhall.school.assignments import refusals
from polyhall.school.assignments.due_dates import due_at
from polyhall.school.assignments.games import new_game
from polyhall.school.assignments.store import ASSIGNMENT_PREFIX
from polyhall.school.lessons.decks import deck_id_in
from polyhall_proto import pb
from polyhall_proto.jsonform import from_json
from polyhall_proto.problems import NotFound
from polyhall_proto.unions import unwrap
from polyhall_rules.core.refusals import WrongSeatCount
from polyhall_rules.games.registry import spec_of


def new_assignment(asked: pb.AssignmentRequest, pupil_ids: Container[str]) -> pb.StoredAssignment:
    terms = pb.AssignmentTerms(
        id=new_id(ASSIGNMENT_PREFIX),
        class_id=asked.class_id,
        title=asked.title,
        due_on=asked.due_on,
        time_zone=asked.time_zone,
        due_at=due_at(asked.due_on, asked.time_zone, now()),
        created_at=now(),
    )
    if terms.due_at <= terms.created_at:
        raise refusals.DueDatePassed
    if asked.game and not asked.HasField("practice"):
        _set_game(terms, asked)
    elif asked.HasField("practice") and not (
        asked.game or asked.opponents or asked.HasField("options")
    ):
        terms.practice.rounds = asked.practice.rounds
        terms.practice.skills.extend(dict.fromkeys(asked.practice.skills))
    else:
        raise refusals.PracticeOrGameNeeded
    chosen = _chosen(asked.pupil_ids.ids, pupil_ids) if asked.HasField("pupil_ids") else None
    return pb.StoredAssignment(
        terms=terms,
        pupil_ids=chosen,
        titled_by=asked.principal.person_id,
        misconception=asked.misconception,
    )


def is_repeat(new: pb.StoredAssignment, other: pb.StoredAssignment) -> bool:
    """Two teachers, or one on two devices, may act on the same finding of a report."""

    def aim(each: pb.StoredAssignment) -> tuple[object, ...]:
        pupils = set(each.pupil_ids.ids) if each.HasField("pupil_ids") else None
        return each.misconception, each.terms.due_on, pupils

    return bool(new.misconception) and not other.terms.closed_at and aim(new) == aim(other)


def apply_change(
    assignment: pb.StoredAssignment, change: pb.AssignmentChange, pupil_ids: Sequence[str]
) -> None:
    terms = assignment.terms
    if change.HasField("title") and change.title != terms.title:
        terms.title, assignment.titled_by = change.title, change.assignment.principal.person_id
    due_on = change.due_on if change.HasField("due_on") else terms.due_on
    time_zone = change.time_zone if change.HasField("time_zone") else terms.time_zone
    if (due_on, time_zone) != (terms.due_on, terms.time_zone):
        terms.due_at = due_at(due_on, time_zone, now())
        terms.due_on, terms.time_zone = due_on, time_zone
    if change.HasField("pupil_ids"):
        if change.whole_class:
            raise refusals.WholeClassOrPupils
        # Someone who has left since may stay on it, so that a client can send back what it read.
        allowed = {*pupil_ids, *assignment.pupil_ids.ids}
        assignment.pupil_ids.CopyFrom(_chosen(change.pupil_ids.ids, allowed))
    elif change.whole_class:
        assignment.ClearField("pupil_ids")
    if change.closed:
        terms.closed_at = terms.closed_at or now()
    elif change.HasField("closed"):
        terms.ClearField("closed_at")


async def copied_deck(
    services: Services, terms: pb.AssignmentTerms, teacher: pb.Principal
) -> pb.Deck | None:
    """Like the copy in a game's log, it has no name and no owner."""
    if not (terms.game and (deck_id := deck_id_in(terms.options))):
        return None
    owner = pb.Owner(district_id=teacher.district_id, person_id=teacher.person_id)
    try:
        deck: pb.Deck = await services.deck.GetDeck(pb.GetDeckRequest(id=deck_id, owner=owner))
    except NotFound:
        raise ChosenDeckMissing from None
    deck.ClearField("name")
    deck.ClearField("revision")
    return deck


def make_playable(terms: pb.AssignmentTerms, deck: pb.Deck | None) -> None:
    """Adds any easy opponents that the game needs. One that no pupil could start is refused."""
    while terms.game:
        try:
            first_entry(new_game(terms, deck, pb.SeatRequest()), deck, new_seed())
            return
        except WrongSeatCount:
            if len(terms.opponents) + 1 >= spec_of(terms.game).seats[-1]:
                raise
            terms.opponents.append(pb.AI_LEVEL_EASY)


def _set_game(terms: pb.AssignmentTerms, asked: pb.AssignmentRequest) -> None:
    spec = spec_of(asked.game)
    usual = from_json(pb.Options, {"game": spec.name})
    terms.game = asked.game
    terms.options.CopyFrom(asked.options if asked.HasField("options") else usual)
    _stop_clocks(unwrap(terms.options))
    if len(asked.opponents) >= spec.seats[-1]:
        raise refusals.TooManyOpponents(most=spec.seats[-1] - 1)
    terms.opponents.extend(asked.opponents)


def _stop_clocks(options: Message) -> None:
    """A pupil may leave for days. Polygon Capture has a clock for answers unless told otherwise."""
    if getattr(options, "turn_seconds", 0):
        raise refusals.AssignmentWithClock
    for clock in {"respond_seconds", "ready_seconds"} & set(options.DESCRIPTOR.fields_by_name):
        options.ClearField(clock)


def _chosen(ids: Sequence[str], allowed: Container[str]) -> pb.ChosenPupils:
    if not ids:
        raise refusals.NobodyAssigned
    for place, person_id in enumerate(ids):
        if person_id not in allowed:
            raise refusals.AssignedOutsideClass(pointer=f"/pupil_ids/{place}")
    return pb.ChosenPupils(ids=dict.fromkeys(ids))
