"""Whether a class that a roster lists is a stored one, or a later year's under the same id."""

from collections.abc import Set
from enum import Enum, auto

from polyhall.infra.clock import now
from polyhall.school.directory.enrollment import last_members
from polyhall.school.rosters.roster import Term
from polyhall_proto import pb

_JULY = 7
_SOON_MILLISECONDS = 30 * 24 * 60 * 60 * 1000
"""Shorter than any summer."""


class Verdict(Enum):
    SAME = auto()
    PROBABLY_SAME = auto()
    PROBABLY_ANOTHER = auto()
    ANOTHER = auto()


def last_pupil_ids(school_class: pb.SchoolClass) -> set[str]:
    """Those that its roster gives it, or last gave it. All of them, if it has had no roster."""
    if school_class.removed_at:
        pupils = set(last_members(school_class)) - set(school_class.last_teacher_ids)
    else:
        pupils = set(school_class.pupil_ids)
    if school_class.origin.series:
        pupils.difference_update(school_class.hand_added_ids)
    return pupils or set(school_class.pupils_left_at)


def school_year_of(term: Term | None) -> int | None:
    """A term's middle is far from the summer, so a date that is moved a little changes nothing."""
    if term is None or term.school_year or not (term.starts and term.ends):
        return term.school_year if term else None
    middle = term.starts + (term.ends - term.starts) / 2
    return middle.year + (middle.month >= _JULY)


def by_school_year(known: pb.SchoolClass, term: Term | None) -> Verdict | None:
    if not (year := school_year_of(term)) or not known.origin.school_year:
        return None
    return Verdict.SAME if year == known.origin.school_year else Verdict.ANOTHER


def by_pupils(known: pb.SchoolClass, term: Term | None, pupils: Set[str], fewest: int) -> Verdict:
    """A class with under `fewest` pupils may change them all, if nothing else casts doubt."""
    since = known.removed_at
    if not since and pupils and not known.pupil_ids:
        since = max(known.pupils_left_at.values(), default=0)
    if since and now() - since > _SOON_MILLISECONDS:
        return Verdict.PROBABLY_ANOTHER
    before = last_pupil_ids(known)
    smaller, staying = min(len(before), len(pupils)), len(before & pupils)
    has_new_term = bool(term and term.name and known.origin.term not in ("", term.name))
    if 3 * staying >= 2 * smaller:
        return Verdict.PROBABLY_SAME if known.removed_at else Verdict.SAME
    if since or has_new_term:
        return Verdict.PROBABLY_ANOTHER
    if smaller < fewest:
        return Verdict.SAME
    return Verdict.PROBABLY_SAME if 2 * staying >= smaller else Verdict.PROBABLY_ANOTHER
