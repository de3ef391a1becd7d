"""`polyhall roster`: look at a roster before importing it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from polyhall.school.rosters.roster import Roster

app = typer.Typer()
_group = typer.Typer(help="Work with class rosters.", no_args_is_help=True)
app.add_typer(_group, name="roster")


@_group.command()
def check(
    path: Annotated[Path, typer.Argument(help="A folder, a zip, or one CSV or xlsx file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Write the result as JSON.")] = False,
    names: Annotated[bool, typer.Option("--names", help="List who is in each class too.")] = False,
    encoding: Annotated[
        str, typer.Option(help="Of its text files, such as mac-roman. Otherwise it is guessed.")
    ] = "",
    columns: Annotated[
        str, typer.Option(help="What a list's columns hold, such as last_name,first_name,skip.")
    ] = "",
    first_row: Annotated[
        int | None, typer.Option(min=1, help="With --columns: the row of the first pupil.")
    ] = None,
) -> None:
    """Read a roster offline and say what it holds. Exits with 1 if it cannot be read."""
    from polyhall.school.rosters.choices import Choices
    from polyhall.school.rosters.findings import BadRoster
    from polyhall.school.rosters.reading import read_roster
    from polyhall.school.rosters.summary import refusal, summarize
    from polyhall_proto.jsonform import dumps
    from polyhall_proto.problems import InvalidRequest

    try:
        choices = Choices.parse(encoding, columns, first_row)
    except InvalidRequest as error:
        raise typer.BadParameter(error.detail) from None
    try:
        roster = read_roster(path, choices=choices)
    except BadRoster as error:
        if as_json:
            typer.echo(dumps(refusal(error)))
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    typer.echo(dumps(summarize(roster)) if as_json else _report(roster))
    # Beside JSON, which names nobody, they go to the other stream.
    for line in _members(roster) if names else _names_to_check(roster):
        typer.echo(line, err=as_json)


def _members(roster: "Roster") -> list[str]:
    """A delta may enroll people, and in classes, that it knows only by id."""
    classes: dict[str, list[str]] = {class_id: [] for class_id in roster.classes}
    for class_id, person_id, role, _ in roster.enrollments:
        person = roster.people.get(person_id)
        details = [person.source_id, person.email] if person else []
        about = ", ".join(filter(None, [role if role == "teacher" else "", *details]))
        name = person.name if person else person_id
        classes.setdefault(class_id, []).append(f"  {name} ({about})" if about else f"  {name}")
    return [
        line
        for class_id, people in classes.items()
        for line in (
            roster.classes[class_id].name if class_id in roster.classes else class_id,
            *people,
        )
    ]


def _names_to_check(roster: "Roster") -> list[str]:
    from polyhall.school.rosters.summary import names_to_check

    names = names_to_check(roster)
    return [f"If these are misspelt, name another --encoding: {'; '.join(names)}"] if names else []


def _report(roster: "Roster") -> str:
    from polyhall.school.rosters.summary import summarize

    summary = summarize(roster)
    counts = {
        "classes": summary.classes,
        "students": summary.students,
        "teachers": summary.teachers,
        "student enrollments": summary.student_enrollments,
        "teacher enrollments": summary.teacher_enrollments,
    }
    if summary.others:
        counts["other people, who neither learn nor teach"] = summary.others
    if summary.administrators:
        counts["administrators"] = summary.administrators
    if summary.ended_enrollments:
        counts["enrollments that have ended, and are left out"] = summary.ended_enrollments
    if summary.delta:
        counts["deletions"] = summary.deletions
    return "\n".join(
        [
            f"{roster.format}, changes only" if summary.delta else roster.format,
            *(f"{count:>9,}  {what}" for what, count in counts.items()),
            *(f"Warning: {warning}" for warning in roster.warnings),
        ]
    )
