"""Whom an assignment is for."""

from polyhall.school.assignments.work import ends_at
from polyhall.school.directory.enrollment import roll_of
from polyhall_proto import pb


def assigned_ids(assignment: pb.StoredAssignment, school_class: pb.SchoolClass) -> set[str]:
    return {each for each in roll_of(school_class) if is_set_for(each, assignment, school_class)}


def is_set_for(
    pupil_id: str, assignment: pb.StoredAssignment, school_class: pb.SchoolClass
) -> bool:
    """A newcomer owes nothing that was over before they came."""
    if assignment.HasField("pupil_ids"):
        return pupil_id in assignment.pupil_ids.ids
    terms, joined_at = assignment.terms, school_class.pupils_joined_at.get(pupil_id, 0)
    return joined_at <= max(terms.created_at, ends_at(terms))
