"""A list that an admin imported with no teacher becomes a teacher's, once it is sent as theirs."""

from polyhall.school.directory.enrollment import learns
from polyhall.school.rosters.imports.likeness import in_any_order, words_of
from polyhall.school.rosters.imports.stored_roster import LISTS_OF_NO_TEACHER, StoredRoster
from polyhall.school.rosters.roster import Roster


def hand_over_lists(roster: Roster, held: StoredRoster) -> None:
    """Many a class is "Room 1", so it must be the teacher's, or nobody's and of the same pupils."""
    series = held.series
    if not series.teacher_id:
        return
    classes = [row.body for row in held.classes.values() if not row.body.removed_at]
    keys = set(map(series.key, roster.classes))
    keys -= {each.origin.key for each in classes if series.owns(each)}
    names = {in_any_order(words_of(each.name)) for each in roster.people.values()}
    for each in classes:
        if each.origin.series != LISTS_OF_NO_TEACHER or each.origin.key not in keys:
            continue
        pupils = [one for one in held.people_of(each.pupil_ids) if learns(one)]
        listed = sum(in_any_order(words_of(one.name)) in names for one in pupils)
        is_unclaimed = not each.teacher_ids and 2 * listed >= len(pupils)
        if is_unclaimed or series.teacher_id in each.teacher_ids:
            for origin in (each.origin, *(one.origin for one in pupils)):
                if origin.series == LISTS_OF_NO_TEACHER:
                    origin.series, origin.teacher_id = series.name, series.teacher_id
