"""A report as a spreadsheet: one row for each pupil and property."""

import csv
import io
from collections.abc import Iterator

from polyhall_proto import pb
from polyhall_proto.wording import Language, Words
from polyhall_rules.text.spreadsheets import as_text

_COLUMNS = (
    Words("pupil", "Pupil", "Estudiante"),
    Words("person_id", "Pupil's id", "Id de estudiante"),
    Words("standard", "Standard", "Estándar"),
    Words("property", "Property's id", "Id de la propiedad"),
    Words("property_text", "Property", "Propiedad"),
    Words("right", "Right", "Aciertos"),
    Words("wrong", "Wrong", "Errores"),
    Words("missed", "Missed", "Omisiones"),
    Words("wrong_captures", "Wrong captures", "Capturas erróneas"),
    Words("missed_matches", "Missed matches", "Polígonos pasados por alto"),
    Words("right_moments", "Right moments", "Momentos de los aciertos"),
    Words("wrong_moments", "Wrong moments", "Momentos de los errores"),
    Words("missed_moments", "Missed moments", "Momentos de las omisiones"),
)
_COUNTS = ("right", "wrong", "missed", "wrong_captures", "missed_matches")
_MARKS = (pb.CARD_MARK_RIGHT, pb.CARD_MARK_WRONG, pb.CARD_MARK_MISSED)
_MOMENTS_IN_A_CELL = 1000
"""Excel's cell holds 32,767 characters."""


def report_csv(report: pb.Report, headings: Language | None = None) -> bytes:
    """With a byte order mark, without which Excel garbles accents.

    The columns have the names that programs rely on, unless `headings` are asked for in words.
    Those are for a person, who does not go by ids, so namesakes then have their numbers.
    """
    header = [column.worded(headings) if headings else column.value for column in _COLUMNS]
    text = io.StringIO()
    csv.writer(text).writerows([header, *_rows(report, labelled=bool(headings))])
    return text.getvalue().encode("utf-8-sig")


def _rows(report: pb.Report, *, labelled: bool) -> Iterator[list[object]]:
    texts = {each.id: each.text for standard in report.standards for each in standard.properties}
    for pupil in report.pupils:
        name = pupil.label if labelled else pupil.name
        for each in pupil.properties or [pb.PropertyReport()]:
            words = (name, pupil.person_id, each.standard, each.id, texts.get(each.id, ""))
            counts = (getattr(each.tally, count) for count in _COUNTS)
            moments = (_moments(each, mark) for mark in _MARKS)
            yield [*map(as_text, words), *counts, *moments]


def _moments(report: pb.PropertyReport, mark: int) -> str:
    places = [f"{each.game_id}@{each.version}" for each in report.moments if each.mark == mark]
    return " ".join(places[-_MOMENTS_IN_A_CELL:])
