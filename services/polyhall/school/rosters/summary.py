"""What is told of a roster over the wire: counts and findings, which name nobody."""

from collections import Counter

from polyhall.school.rosters.findings import BadRoster, RosterWarning
from polyhall.school.rosters.roster import Mode, Role, Roster
from polyhall_proto import pb
from polyhall_proto.wording import Language

_NAMES_TO_CHECK = 20


def summarize(roster: Roster) -> pb.RosterSummary:
    people = Counter(person.role for person in roster.people.values())
    enrollments = Counter(enrollment.role for enrollment in roster.enrollments)
    return pb.RosterSummary(
        format=pb.RosterFormat.Value(f"ROSTER_FORMAT_{roster.format.name}"),
        delta=Mode.DELTA in roster.modes.values(),
        classes=len(roster.classes),
        students=people[Role.STUDENT],
        teachers=people[Role.TEACHER],
        student_enrollments=enrollments[Role.STUDENT],
        teacher_enrollments=enrollments[Role.TEACHER],
        others=roster.others,
        deletions=len(roster.deletions),
        ended_enrollments=roster.ended_enrollments,
        encoding=roster.encoding,
        schools=len(roster.schools),
        administrators=len(roster.administrators),
        warnings=map(finding_message, roster.warnings),
    )


def names_to_check(roster: Roster) -> list[str]:
    """Some that a wrong encoding would garble. Unlike a summary, this must not outlive them."""
    if roster.encoding is None:
        return []
    names = [
        *(each.name for each in [*roster.people.values(), *roster.administrators.values()]),
        *(each.name for each in roster.classes.values()),
        *roster.schools.values(),
    ]
    return list(dict.fromkeys(name for name in names if not name.isascii()))[:_NAMES_TO_CHECK]


def refusal(error: BadRoster) -> pb.RosterRefusal:
    return pb.RosterRefusal(problems=[finding_message(error.finding)])


def finding_message(finding: RosterWarning) -> pb.RosterFinding:
    cause, file, row, column = finding
    return pb.RosterFinding(
        file=file, row=row, column=column, detail=cause.detail, refusal=cause.to_message()
    )


def placed_refusal(finding: RosterWarning) -> pb.Refusal:
    """Its cause, in sentences that begin with where it is."""
    message = finding.cause.to_message()
    message.detail = finding.worded(Language.ENGLISH)
    for language in message.translations:
        message.translations[language] = finding.worded(Language(language))
    return message
