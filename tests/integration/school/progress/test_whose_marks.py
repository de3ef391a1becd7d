"""Which decisions a report counts, and for whom."""

from polyhall.school.history.summary import marks_of
from polyhall_proto import pb
from polyhall_rules.tables.context import GameContext, Person
from polyhall_rules.tables.rows import rows_of
from tests.support.api import ok
from tests.support.lessons import Lesson, fixed_cards
from tests.support.playing import stacked


def test_a_wrong_capture_counts_once_the_lesson_has_cut_its_turn_short_and_not_before(api):
    lesson = Lesson(api, table_size=2, options=fixed_cards(api, ["A5"] * 2, ["S14"] * 2))
    lesson.join("A"), lesson.join("B")
    lesson.game(1).act(0, "flip")
    lesson.game(1).act(0, "capture", polygon="rhombus")
    assert [pupil["wrong"] for pupil in ok(lesson.get("/report"))["pupils"]] == [0, 0]
    lesson.order("end")
    assert [pupil["wrong"] for pupil in ok(lesson.get("/report"))["pupils"]] == [1, 0]


def test_a_latecomer_is_not_charged_with_what_an_erased_pupil_did_in_the_seat():
    game = stacked("polygon_capture", "A1 S14, A1 S14", 1, referee="always")
    game.act(0, "flip")
    game.act(0, "no_match")
    game.act(None, "assign_seat", seat=0, ai="easy")
    game.act(None, "assign_seat", seat=0)
    game.act(0, "flip")
    game.act(0, "capture", polygon="square")

    (seat,) = marks_of("", game.entries, {0: pb.Occupant(person_id="pe_late", since=5)}).seats
    assert [finding.version for finding in seat.findings] == [7]
    context = GameContext(people={0: Person("late")}, since={0: 5})
    assert [row.person for row in rows_of("", game.entries, context).decisions] == [None, "late"]
