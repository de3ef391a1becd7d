"""A person's assignments, in their export and on a parent's page."""

from collections.abc import Iterator
from dataclasses import replace
from zoneinfo import ZoneInfo

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records, term
from polyhall.play.context import Context
from polyhall.play.export_sections import Place, Reader, Section
from polyhall.school.assignments.audience import assigned_ids
from polyhall.school.assignments.policies import assignments_around
from polyhall.school.assignments.showing import terms_in
from polyhall.school.assignments.store import WORK
from polyhall.school.assignments.work import as_shown
from polyhall.school.directory.store import CLASSES
from polyhall_proto import pb
from polyhall_rules.games.registry import spec_of

_STATUSES = {
    pb.WORK_STATUS_NOT_STARTED: ("Not started", "Sin empezar"),
    pb.WORK_STATUS_STARTED: ("Started", "Empezada"),
    pb.WORK_STATUS_STOPPED: ("Stopped before the end", "Dejada antes del final"),
}


async def export_assignments(
    _: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    begun = await records.find(WORK, term("person", person.id))
    work = {row.body.assignment_id: row.body.work for row in begun}
    assignments = [row.body for row in await assignments_around(records, person)]
    class_ids = list({each.terms.class_id for each in assignments})
    classes = {row.id: row.body for row in await records.many(CLASSES, class_ids)}
    for each in sorted(assignments, key=lambda each: -each.terms.created_at):
        school_class = classes.get(each.terms.class_id, pb.SchoolClass())
        terms = terms_in(each, school_class)
        set_for = {*each.pupil_ids.ids, *assigned_ids(each, school_class)}
        if terms.id in work or person.id in set_for:
            export.assignments.add(terms=terms, work=as_shown(work.get(terms.id), terms, now()))
        if each.titled_by == person.id:
            export.titled_assignments.append(terms)


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say = reader.say
    columns = [say("Assignment", "Tarea"), say("Class", "Clase"), say("Due", "Para el")]
    if export.assignments:
        yield Section(
            Place.LEARNING,
            say("Assignments", "Tareas"),
            columns=[
                *columns,
                say("How far", "Avance"),
                say("First answers right", "Aciertos a la primera"),
            ],
            rows=[
                (*_terms(each.terms, reader), *_work(each.work, reader))
                for each in export.assignments
            ],
        )
    if export.titled_assignments:
        yield Section(
            Place.MADE,
            say("Assignments that they set", "Tareas que puso"),
            columns=columns,
            rows=[_terms(each, reader) for each in export.titled_assignments],
        )


def _terms(terms: pb.AssignmentTerms, reader: Reader) -> tuple[str, str, str]:
    practice = reader.say("Practice", "Práctica")
    what = spec_of(terms.game).title_in(reader.language) if terms.game else practice
    where_set = replace(reader, zone=ZoneInfo(terms.time_zone))
    return terms.title or what, terms.class_name, where_set.day(terms.due_at - 1)


def _work(work: pb.AssignmentWork, reader: Reader) -> tuple[str, str]:
    say = reader.say
    if work.status in _STATUSES:
        return say(*_STATUSES[work.status]), "—"
    day = reader.day(work.finished_at)
    on_time = say("Finished on {day}", "Terminada el {day}", day=day)
    late = say("Finished late, on {day}", "Terminada con retraso, el {day}", day=day)
    right = say("{right} of {all}", "{right} de {all}", right=work.right, all=work.answers)
    return late if work.late else on_time, right if work.answers else "—"
