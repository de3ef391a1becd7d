"""Who is in which class, and who was. Only these functions change it.

A person's row lists their classes too. A function that takes no person leaves that to its caller.
"""

from polyhall.infra.clock import now
from polyhall.school.directory.school_years import year_at_closing
from polyhall_proto import pb


def members(school_class: pb.SchoolClass) -> list[str]:
    return [*school_class.teacher_ids, *school_class.pupil_ids]


def learns(person: pb.Person) -> bool:
    return person.role == pb.PERSON_ROLE_PUPIL


def teaches(person: pb.Person) -> bool:
    """Whether they can be a class's teacher. Principals and other staff are in no class."""
    return person.role in (pb.PERSON_ROLE_TEACHER, pb.PERSON_ROLE_ADMIN)


def is_appointed(person: pb.Person) -> bool:
    """Whether they have rights that only an admin grants, and that no import may hand on."""
    return person.role in (pb.PERSON_ROLE_ADMIN, pb.PERSON_ROLE_PRINCIPAL)


def enroll(school_class: pb.SchoolClass, person: pb.Person, *, by_hand: bool = False) -> None:
    side = school_class.pupil_ids if learns(person) else school_class.teacher_ids
    if person.id not in side:
        add_member(school_class, person.id, as_pupil=learns(person))
        if by_hand and person.id not in school_class.hand_added_ids:
            school_class.hand_added_ids.append(person.id)
    if school_class.id not in person.class_ids:
        person.class_ids.append(school_class.id)


def withdraw(school_class: pb.SchoolClass, person: pb.Person) -> None:
    drop_member(school_class, person.id)
    if school_class.id in person.class_ids:
        person.class_ids.remove(school_class.id)


def add_member(school_class: pb.SchoolClass, person_id: str, *, as_pupil: bool) -> None:
    (school_class.pupil_ids if as_pupil else school_class.teacher_ids).append(person_id)
    was_here_before = school_class.pupils_left_at.pop(person_id, None)
    if as_pupil and not was_here_before:
        school_class.pupils_joined_at[person_id] = now()


def drop_member(school_class: pb.SchoolClass, person_id: str, at: int | None = None) -> None:
    """The class remembers when a pupil left: its teachers see what was done until then."""
    if person_id in school_class.pupil_ids:
        school_class.pupils_left_at[person_id] = at or now()
    for ids in (school_class.pupil_ids, school_class.teacher_ids, school_class.hand_added_ids):
        if person_id in ids:
            ids.remove(person_id)
    school_class.enrollment_keys.pop(person_id, None)
    if substitute := substitute_in(school_class, person_id):
        school_class.substitutes.remove(substitute)


def forget(school_class: pb.SchoolClass, person_id: str) -> None:
    """Leaves no trace of them."""
    drop_member(school_class, person_id)
    school_class.pupils_left_at.pop(person_id, None)
    school_class.pupils_joined_at.pop(person_id, None)
    if person_id in school_class.last_teacher_ids:
        school_class.last_teacher_ids.remove(person_id)


def merge_pupils(school_class: pb.SchoolClass, kept: pb.Person, duplicate: pb.Person) -> None:
    """The pupil is in the class if either record is, and otherwise left when the later one did."""
    pair, left = (kept, duplicate), school_class.pupils_left_at
    present = [each for each in pair if each.id in school_class.pupil_ids]
    concerned = present or [each for each in pair if each.id in left]
    # The class's imports may know the other record, and must not take this one's place away.
    by_hand = all(_is_unlisted(school_class, each) for each in concerned)
    left_at = max(left.get(each.id, 0) for each in pair)
    stays = stays_in(school_class)
    joined_at = min((stays[each.id].since for each in pair if each.id in stays), default=0)
    key = next(filter(None, (school_class.enrollment_keys.get(each.id) for each in pair)), None)
    for each in pair:
        forget(school_class, each.id)
    if present:
        add_member(school_class, kept.id, as_pupil=True)
    else:
        left[kept.id] = left_at
    school_class.pupils_joined_at[kept.id] = joined_at
    if by_hand and (present or left_at == school_class.removed_at):
        school_class.hand_added_ids.append(kept.id)
    if key:
        school_class.enrollment_keys[kept.id] = key


def _is_unlisted(school_class: pb.SchoolClass, person: pb.Person) -> bool:
    series = {person.origin.series, *(record.origin.series for record in person.merged)}
    return person.id in school_class.hand_added_ids or school_class.origin.series not in series


def substitute_in(school_class: pb.SchoolClass, person_id: str) -> pb.Substitute | None:
    return next((each for each in school_class.substitutes if each.person_id == person_id), None)


def close_class(school_class: pb.SchoolClass) -> None:
    """Archives it. Save it with the task that `upkeep_for` names, which ends its lessons."""
    closed_at = school_class.removed_at = now()
    school_class.school_year = school_class.school_year or year_at_closing(school_class)
    school_class.has_lessons_to_end = True
    school_class.last_teacher_ids[:] = [
        each for each in school_class.teacher_ids if not substitute_in(school_class, each)
    ]
    by_hand = [
        each for each in school_class.hand_added_ids if not substitute_in(school_class, each)
    ]
    for person_id in members(school_class):
        drop_member(school_class, person_id, closed_at)
    school_class.hand_added_ids[:] = by_hand


def roll_of(school_class: pb.SchoolClass) -> list[str]:
    """Its pupils or, if it is archived, those that it had when it closed."""
    left = school_class.pupils_left_at.items()
    last = sorted(person_id for person_id, at in left if at == school_class.removed_at)
    return [*school_class.pupil_ids, *last]


def stays_in(school_class: pb.SchoolClass) -> dict[str, pb.Period]:
    """From each pupil's first day in the class to their last, if they have left."""
    joined, left = school_class.pupils_joined_at, school_class.pupils_left_at
    return {
        each: pb.Period(since=joined.get(each, school_class.created_at), until=left.get(each))
        for each in (*school_class.pupil_ids, *left)
    }


def last_members(school_class: pb.SchoolClass) -> list[str]:
    """Who was in an archived class when it closed."""
    if not school_class.removed_at:
        return []
    return [*school_class.last_teacher_ids, *roll_of(school_class)]


def reopen_class(school_class: pb.SchoolClass) -> None:
    """It is empty. Enroll whichever of its `last_members` are to come back."""
    for field in ("removed_at", "last_teacher_ids", "school_year", "has_lessons_to_end"):
        school_class.ClearField(field)
