"""Small games whose every decision is counted by hand, while they run and from history."""

from tests.support.api import ok
from tests.support.lessons import Lesson, fixed_cards, take_every_seat

FOOTINGS = "own", "accepting", "hinted", "later_tries"


def counts(row):
    """The score, and then the right answers and all answers of each footing."""
    return row["score"], *(f"{row[each]['right']}/{row[each]['answers']}" for each in FOOTINGS)


def seated(hosted, district, teacher, game, options):
    room = district.school_class(teacher, "Ada", "Ben")
    groups = [[pupil["id"] for pupil in room["pupils"]]]
    plan = {"class_id": room["id"], "groups": groups, "table_size": 2, "options": options}
    lesson = Lesson(teacher, teacher.token, game=game, **plan)
    take_every_seat(hosted, table := lesson.game(1))
    return lesson, table, f"/v1/classes/{room['id']}"


def check_every_report(teacher, lesson, path, expected):
    def rows():
        reports = lesson.get("/report"), teacher.get(f"{path}/report")
        return [list(map(counts, ok(each)["pupils"])) for each in reports]

    assert rows() == [expected, expected]
    lesson.order("end")
    assert rows() == [expected, expected]


def test_polygon_capture(hosted, district):
    teacher = district.person("teacher")
    options = fixed_cards(teacher, ["A5"] * 9, ["S14"] * 9) | {"hints": True}
    lesson, game, path = seated(hosted, district, teacher, "polygon_capture", options)

    def turn(seat, choice, answer, hinted=None):
        game.act(seat, "flip")
        for who, (kind, *polygon) in (seat, choice.split()), (1 - seat, answer.split()):
            if who == hinted:
                game.hint(who)
            game.act(who, kind, **dict(zip(["polygon"], polygon, strict=False)))

    # Only the square and the oblong fit.
    turn(0, "no_match", "accept")
    turn(1, "no_match", "accept", hinted=1)
    turn(0, "no_match", "claim oblong", hinted=1)
    turn(1, "no_match", "claim square")
    for seat in 0, 1, 0:
        turn(seat, "no_match", "accept")
    turn(1, "capture rhombus", "challenge")
    ada, ben = (4 / 6, "4/6", "1/2", "0/0", "0/0"), (None, "1/3", "2/3", "1/2", "0/0")
    check_every_report(teacher, lesson, path, [ada, ben])


def test_sort(hosted, district):
    teacher = district.person("teacher")
    options = {"skills": ["right_angles"], "hints": True}
    lesson, game, path = seated(hosted, district, teacher, "sort", options)
    empty_handed = shown = 0
    for _ in range(2):
        game.act(game.view()["to_act"][0], "flip")
        polygons = game.view()["state"]["question"]["polygons"]
        fitting = game.hint(0)["action"]["polygons"]
        game.act(0, "pick", polygons=fitting)
        game.act(1, "pick", polygons=[])
        shown, empty_handed = shown + len(polygons), empty_handed + len(polygons) - len(fitting)
    game.act(game.view()["to_act"][0], "flip")
    ada = None, "0/0", "0/0", f"{shown}/{shown}", "0/0"
    ben = empty_handed / shown, f"{empty_handed}/{shown}", "0/0", "0/0", "0/0"
    check_every_report(teacher, lesson, path, [ada, ben])
