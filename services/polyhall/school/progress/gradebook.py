"""A report as a gradebook: one row for each pupil, worded for a person."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from polyhall.school.directory.name_terms import alphabetical
from polyhall.school.directory.surnames import NameParts, parts_of
from polyhall.school.history.standards import TITLES
from polyhall_proto import pb
from polyhall_rules.games.registry import GAMES
from polyhall_rules.learning.footing import FEWEST_ANSWERS
from polyhall_rules.learning.skills import SKILLS
from polyhall_rules.text import Language
from polyhall_rules.text.learning import skill_title
from polyhall_rules.text.spreadsheets import as_text

_Cell = tuple[str, str, object]
"""Its heading in English and in Spanish, and its value. `None` leaves it empty."""


class NameOrder(StrEnum):
    SURNAME = auto()
    FIRST_NAME = auto()


def class_gradebook(report: pb.Report, order: NameOrder, language: Language) -> bytes:
    """Guests are left out: each has a row for every lesson, and may be a pupil under a nickname."""

    def cells(pupil: pb.PupilReport) -> list[_Cell]:
        return [*_names(pupil), *_scores(pupil), *_other_games(pupil.other_games)]

    pupils = _sorted((each for each in report.pupils if each.person_id), order)
    return _sheet(cells(pb.PupilReport()), map(cells, pupils), language)


def lesson_gradebook(
    report: pb.Report, order: NameOrder, language: Language, *, is_marked: bool
) -> bytes:
    def cells(pupil: pb.PupilReport) -> list[_Cell]:
        return [*_names(pupil), *(_scores if is_marked else _results)(pupil)]

    return _sheet(cells(pb.PupilReport()), map(cells, _sorted(report.pupils, order)), language)


def _sheet(blank: list[_Cell], rows: Iterable[list[_Cell]], language: Language) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(es if language is Language.SPANISH else en for en, es, _ in blank)
    sheet.writerows([value for *_, value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _sorted(pupils: Iterable[pb.PupilReport], order: NameOrder) -> list[pb.PupilReport]:
    def place(pupil: pb.PupilReport) -> tuple[list[str], list[str], str]:
        first_name, surname = _parts(pupil)
        is_by_surname = order is NameOrder.SURNAME and surname
        leading, other = (surname, first_name) if is_by_surname else (first_name, surname)
        return alphabetical(leading), alphabetical(other), pupil.label

    return sorted((each for each in pupils if each.name), key=place)


def _parts(pupil: pb.PupilReport) -> NameParts:
    return NameParts(pupil.name, "") if pupil.team else parts_of(pupil.name, pupil.family_name)


def _names(pupil: pb.PupilReport) -> Iterator[_Cell]:
    first_name, surname = _parts(pupil)
    yield "Pupil", "Estudiante", as_text(pupil.label)
    yield "Surname", "Apellidos", as_text(surname)
    yield "First name", "Nombre", as_text(first_name)
    yield "School's id", "Id escolar", as_text(pupil.source_id)


def _scores(pupil: pb.PupilReport) -> Iterator[_Cell]:
    """Every standard and skill has a column, so that each term's sheet has the same ones."""
    tally = pupil.tally
    yield "Score (%)", "Resultado (%)", _percent(tally.own)
    yield "On their own turns (%)", "En sus propios turnos (%)", _percent(tally.own_turns)
    yield "Own first answers", "Primeras respuestas propias", tally.own.answers
    yield "Own first answers right", "Primeras respuestas acertadas", tally.own.right
    yield "Went along", "Aceptó", tally.accepting.answers
    yield "After a hint", "Con pista", tally.hinted.answers
    yield "Later tries", "Otros intentos", tally.later_tries.answers
    yield "Ran out of time", "Sin tiempo", pupil.unanswered
    standards = {each.id: _percent(each.tally.own) for each in pupil.standards}
    for standard in TITLES:
        yield f"{standard} (%)", f"{standard} (%)", standards.get(standard)
    skills = {each.id: _percent(each.tally.own) for each in pupil.skills}
    for skill in SKILLS:
        en, es = (skill_title(skill, each) for each in (Language.ENGLISH, Language.SPANISH))
        yield f"{en} (%)", f"{es} (%)", skills.get(skill)


def _other_games(other: pb.OtherGames) -> Iterator[_Cell]:
    yield "Other games", "Otras partidas", other.games
    yield "Score outside lessons (%)", "Resultado fuera de clase (%)", _percent(other.tally.own)
    yield (
        "Own answers outside lessons",
        "Respuestas fuera de clase",
        other.tally.own.answers,
    )


def _results(pupil: pb.PupilReport) -> Iterator[_Cell]:
    results = Counter(game.result for game in pupil.played)
    yield "Games", "Partidas", len(pupil.played)
    yield "Won", "Ganadas", results[pb.SEAT_RESULT_WON]
    yield "Drawn", "Empatadas", results[pb.SEAT_RESULT_DRAWN]
    yield "Lost", "Perdidas", results[pb.SEAT_RESULT_LOST]
    kinds = Counter[int](each.kind for game in pupil.played for each in game.mistakes)
    analysed = sum(game.analysed for game in pupil.played)
    yield "Games looked over", "Partidas revisadas", analysed
    for kind, (en, es) in (each for spec in GAMES for each in spec.reported_mistakes.items()):
        yield en, es, kinds[kind] if analysed else None


def _percent(count: pb.AnswerCount) -> int | None:
    """A whole number, which needs neither a point nor a comma. A half goes up, as on a screen."""
    if count.answers < FEWEST_ANSWERS:
        return None
    return (200 * count.right + count.answers) // (2 * count.answers)
