"""What release 0.1 read or stored in another way, so that the same roster still changes nothing."""

from dataclasses import replace

from polyhall.school.rosters.imports.likeness import are_mostly_the_same
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Roster, SchoolClass


def under_former_names(roster: Roster, held: StoredRoster) -> Roster:
    """A list's class that is stored under one of its `former_ids`, with its pupils, stays that."""
    series = held.series
    bodies = (row.body for row in held.classes.values())
    unlisted = {
        each.origin.key: each for each in bodies if series.owns(each) and not each.removed_at
    }
    unknown = [each for each in roster.classes.values() if not unlisted.pop(series.key(each.id), 0)]
    former: dict[str, SchoolClass] = {}
    for listed in unknown:
        for former_id in listed.former_ids:
            stored = unlisted.get(series.key(former_id))
            if stored is None or stored.origin.listed_name:  # which the release did not keep
                continue
            rows = (each for each in roster.enrollments if each.class_id == listed.id)
            names = (roster.people[each.person_id].name for each in rows)
            if are_mostly_the_same(names, (each.name for each in held.people_of(stored.pupil_ids))):
                former[listed.id] = SchoolClass(former_id, stored.name, is_named=False)
                del unlisted[stored.origin.key]
                break
    if not former:
        return roster
    classes = {each.id: former.get(each.id, each) for each in roster.classes.values()}
    return replace(
        roster,
        classes={each.id: each for each in classes.values()},
        enrollments=[one._replace(class_id=classes[one.class_id].id) for one in roster.enrollments],
    )


def mark_teachers_added_by_hand(roster: Roster, held: StoredRoster) -> None:
    """Where enrollments have ids, as in OneRoster, theirs alone has none."""
    if not (roster.enrollments and all(each.source_id for each in roster.enrollments)):
        return
    for each in (row.body for row in held.classes.values()):
        if held.series.owns(each) and (keys := each.enrollment_keys):
            unmarked = (one for one in each.teacher_ids if one not in each.hand_added_ids)
            each.hand_added_ids.extend([one for one in unmarked if one not in keys])
