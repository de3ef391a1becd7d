import csv
import io

import pytest

from polyhall.school.directory.surnames import parts_of, unless_guessed
from polyhall.school.progress.gradebook import NameOrder, class_gradebook
from polyhall_proto import pb
from polyhall_rules.text import Language


def rows(pupils, order=NameOrder.SURNAME, language=Language.ENGLISH):
    sheet = class_gradebook(pb.Report(pupils=pupils), order, language)
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))


def pupil(name, **more):
    return pb.PupilReport(person_id="pe_any", name=name, label=name, **more)


@pytest.mark.parametrize(
    ("name", "family_name", "parts"),
    [
        ("Pip Prism", "", "Pip|Prism"),
        ("Mary Jo Prism-Kite", "", "Mary Jo|Prism-Kite"),
        ("María de la Cruz", "", "María|de la Cruz"),
        ("Bas Van Der Hoek Jr.", "", "Bas|Van Der Hoek Jr."),
        ("Rex Rhombus, III", "", "Rex|Rhombus, III"),
        ("Van Tran", "", "Van|Tran"),
        ("Prism, Pip", "", "Pip|Prism"),
        ("Sukma", "", "Sukma|"),
        ("Rex Jr", "", "Rex Jr|"),
        ("", "", "|"),
        ("Ana García López", "García López", "Ana|García López"),
        ("Wang Xiu Ying", "Wang", "Xiu Ying|Wang"),
        ("Ana Leeds", "Lee", "Ana|Leeds"),
    ],
)
def test_a_name_divides_where_its_roster_says_or_else_before_its_last_word(
    name, family_name, parts
):
    assert "|".join(parts_of(name, family_name)) == parts


def test_a_surname_is_stored_only_where_the_guess_would_be_wrong():
    assert unless_guessed("María de la Cruz", "de la Cruz") == ""
    assert unless_guessed("Ana García López", "García López") == "García López"


def test_rows_are_in_alphabetical_order_whatever_their_case_and_accents():
    by_surname = ["Zoe Álvarez", "Ángel Avery", "María de la Cruz", "Émile Olsen", "Fay O'Neil"]
    by_surname += ["Sukma", "Bo Zigzag"]
    pupils = [*map(pupil, reversed(by_surname)), pb.PupilReport(guest_id="g", name="A Guest")]
    assert [row["Pupil"] for row in rows(pupils)] == by_surname
    by_first_name = [row["First name"] for row in rows(pupils, NameOrder.FIRST_NAME)]
    assert by_first_name == ["Ángel", "Bo", "Émile", "Fay", "María", "Sukma", "Zoe"]


def test_too_few_answers_leave_a_score_empty_and_none_right_is_a_zero():
    counts = [(4, 4), (5, 0), (8, 5)]
    tallies = [pb.ReportTally(own={"answers": n, "right": right}) for n, right in counts]
    sheet = rows([pupil("Pip", tally=each) for each in tallies], language=Language.SPANISH)
    assert [row["Resultado (%)"] for row in sheet] == ["", "0", "63"]


def test_no_part_of_a_name_and_no_id_runs_as_a_formula():
    (row,) = rows([pupil("@Pip =1+1", source_id="+7")])
    assert list(row.values())[:4] == ["'@Pip =1+1", "'=1+1", "'@Pip", "'+7"]
