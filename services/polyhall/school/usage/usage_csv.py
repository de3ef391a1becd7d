"""Usage as a spreadsheet: one row for each school and week."""

import csv
import io

from polyhall_proto import pb
from polyhall_proto.wording import Language, Words
from polyhall_rules.text.spreadsheets import as_text

_COLUMNS = (
    Words("school", "School", "Escuela"),
    Words("week", "Week beginning", "Semana del"),
    Words("teachers", "Active teachers", "Docentes activos"),
    Words("pupils", "Active pupils", "Estudiantes activos"),
    Words("lessons", "Lessons", "Lecciones"),
    Words("games", "Games", "Partidas"),
    Words("time_zone", "Time zone", "Zona horaria"),
    Words("school_id", "School's id", "Id de la escuela"),
)
_NO_SCHOOL = Words("", "Outside any school", "Fuera de las escuelas")


def usage_csv(usage: pb.Usage, language: Language | None = None) -> bytes:
    """With a byte order mark, for Excel. With a `language`, it is worded for a person."""

    def written(words: Words) -> str:
        return words.worded(language) if language else str(words.value)

    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(map(written, _COLUMNS))
    for school in usage.schools:
        name = as_text(school.name) if school.id else written(_NO_SCHOOL)
        for week in school.weeks:
            counts = (
                week.counts.teachers,
                week.counts.pupils,
                week.counts.lessons,
                week.counts.games,
            )
            sheet.writerow([name, week.week, *counts, usage.time_zone, school.id])
    return text.getvalue().encode("utf-8-sig")
