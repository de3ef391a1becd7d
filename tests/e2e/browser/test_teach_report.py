"""The teacher's report, on simulated pupils."""

import csv
import re
from random import Random

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, double_tap
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import move, ok
from tests.support.lessons import Lesson, take_every_seat
from tests.support.practice_api import Practice, practise_until_named
from tests.support.pupils import Pupil

TILTED = "Sees a right angle only when it stands upright"


def tilt_blind(seed):
    return Pupil(Random(seed), "tilted_right_angles", follows=1, slips=0)


def assignments_of(teacher, room):
    return ok(teacher.get("/v1/assignments", params={"class_id": room["id"]}))["assignments"]


def test_a_misconception_leads_from_the_report_to_a_childs_practice(visit, hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada Vertex", "Ben Bisect", "Cy Chord")
    ada, ben = (district.sign_in(pupil["id"]) for pupil in room["pupils"][:2])
    for seed, member in enumerate((ada, ben)):
        practise_until_named(
            member, tilt_blind(seed), "tilted_right_angles", skills=["right_angles"]
        )
    page = visit(badge_link(district, teacher), at=hosted)
    link(page, "Export games").wait_for()
    page.goto(report := f"/#/teach/classes/{room['id']}/report")

    card = page.get_by_role("article", name=TILTED)
    expect(card).to_contain_text("Likely for 2 of 3 pupils")
    expect(card.get_by_role("link")).to_have_text(["Ada Vertex", "Ben Bisect"])
    expect(page.get_by_role("article", name="Too few answers")).to_contain_text("Cy Chord")
    expect(page.get_by_role("row", name="Ada Vertex")).to_contain_text(TILTED)
    check_screen(page, "report-class")

    button(card, "Show the class").click()
    projector = page.get_by_role("dialog")
    expect(projector.get_by_role("img")).to_be_visible()
    assert projector.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    expect(projector).not_to_contain_text(re.compile("Ada|Ben|upright|Yes|No!"))
    expect(projector.locator(".marked")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(projector.locator(".marked")).to_be_visible()
    expect(projector).to_contain_text(re.compile("Yes!|No!"))
    check_screen(page, "report-discussion")
    page.keyboard.press("PageDown")
    expect(button(projector, "Show the answer")).to_be_visible()
    page.keyboard.press("Escape")

    stale = page.context.new_page()
    stale.goto(report)
    stale_card = stale.get_by_role("article", name=TILTED)
    stale_card.wait_for()
    double_tap(button(card, "Assign practice to 2 pupils"))
    expect(card).to_contain_text("Practice assigned")
    button(stale_card, "Assign practice to 2 pupils").click()
    expect(stale_card).to_contain_text("Practice assigned")
    stale.close()
    page.reload()
    expect(card).to_contain_text("0 of 2 finished")
    [assigned] = assignments_of(teacher, room)
    assert set(assigned["pupil_ids"]) == {ada.id, ben.id}
    button(card, "Undo").click()
    button(card, "Assign practice to 2 pupils").wait_for()
    assert assignments_of(teacher, room) == []
    button(card, "Assign practice to 2 pupils").click()
    expect(card).to_contain_text("Practice assigned")

    child = visit(badge_link(district, ada), at=hosted)
    expect(child.locator("main")).not_to_contain_text("upright")
    child.get_by_role("button", name="Practice: Right angles").click()
    child.wait_for_url("**/#/game/*")
    button(card, "Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 pupil already started")
    button(page, "Cancel").click()
    card.get_by_role("link", name="0 of 2 finished").click()
    expect(page.get_by_role("heading", name="Practice: Right angles")).to_be_visible()
    page.go_back()

    page.get_by_role("radio", name="Right angles").check()
    page.get_by_text("As a table").click()
    expect(page.locator(".growth").get_by_role("row")).to_have_count(2)
    page.get_by_label("Dates").select_option("Choose dates…")
    page.get_by_label("To", exact=True).fill("2001-02-03")
    expect(page.get_by_text("No game was finished in these dates.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Up to February 3, 2001")).to_be_visible()
    page.get_by_label("Dates").select_option("The last 4 weeks")
    expect(page.locator(".growth figcaption")).to_have_text("Right angles")

    button(page, "Download").click()
    for order, first in ("By surname", "Bisect"), ("By first name", "Vertex"):
        with page.expect_download() as download:
            button(page, order).click()
        rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
        assert len(rows) == 4 and first in " ".join(rows[1])
    page.keyboard.press("Escape")

    link(card, "Ada Vertex").click()
    expect(page.get_by_role("heading", name="Ada Vertex")).to_be_visible()
    expect(card.locator(".marked").first).to_be_visible()
    expect(card).to_contain_text("Practice assigned")
    expect(card.get_by_role("button", name=re.compile("Undo|Assign"))).to_have_count(0)
    check_screen(page, "report-pupil")
    link(card, "See the moment").first.click()
    expect(page.locator("input[type=range]")).to_be_visible()

    assert district.admin.delete(f"/v1/classes/{room['id']}").is_success
    page.goto(report)
    expect(page.get_by_role("heading", name="Growth")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("Undo|Assign"))).to_have_count(0)


def test_a_lesson_offers_practice_to_a_pupil_and_none_to_a_team(visit, hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada", "Ben", "Cy")
    ada, *team = (pupil["id"] for pupil in room["pupils"])
    plan = {"class_id": room["id"], "tables": [{"seats": [[ada]]}, {"seats": [team]}]}
    options = {"rounds": 20, "skills": ["right_angles"]}
    lesson = Lesson(teacher, teacher.token, game="sort", table_size=1, options=options, **plan)
    take_every_seat(hosted, game := lesson.game(1))
    Practice(game.api, {"id": game.id, "token": game.tokens[0]}).play(tilt_blind(0))

    page = visit(badge_link(district, teacher), at=hosted)
    link(page, "Export games").wait_for()
    page.goto(f"/#/teach/lessons/{lesson.id}/report")
    expect(page.get_by_role("row", name="Ben & Cy")).to_contain_text("No answers")
    card = page.get_by_role("article", name=TILTED)
    expect(card).to_contain_text("Likely for 1 of 1 pupil")
    button(card, "Assign practice").click()
    expect(card).to_contain_text("Practice assigned")
    assert [each["pupil_ids"] for each in assignments_of(teacher, room)] == [[ada]]


def open_lesson_report(visit, lesson, **options):
    page = visit(**options)
    saved = [{"id": lesson.id, "token": lesson.token}]
    page.evaluate("(saved) => { localStorage['polyhall.lessons'] = JSON.stringify(saved) }", saved)
    page.goto(f"/#/teach/lessons/{lesson.id}/report")
    return page


def test_a_lesson_of_guests_says_what_to_do_tomorrow(visit, api):
    options = {"rounds": 20, "skills": ["right_angles"]}
    lesson = Lesson(api, game="sort", table_size=1, options=options)
    seat = Practice(api, lesson.join("Kit"))
    if lesson.statuses() == ["waiting"]:
        lesson.order("start")
    seat.play(tilt_blind(0))

    page = open_lesson_report(visit, lesson, locale="es-MX")
    card = page.get_by_role("article", name="Solo ve un ángulo recto si está derecho")
    expect(card).to_contain_text("Kit")
    expect(page.get_by_role("button", name="Asignar")).to_have_count(0)
    expect(page.get_by_role("article", name="Ángulos rectos")).to_be_visible()
    expect(page.get_by_role("article", name="Contar lados")).to_have_count(0)
    (kit,) = csv.DictReader(lesson.get("/gradebook.csv").text.splitlines())
    expect(page.get_by_role("row", name="Kit")).to_contain_text(
        re.compile(rf"{kit['Score (%)']}\s?%")
    )
    check_screen(page, "report-lesson-spanish")
    link(card, "Repasarlo con Clasifica").click()
    expect(page.locator("summary", has_text="Preguntar sobre")).to_contain_text("Ángulos rectos")


def test_a_lesson_of_shapes_has_results_and_the_moves_to_go_over(visit, api):
    lesson = Lesson(api, game="shapes", table_size=2, options={"rows": 5, "columns": 5})
    lesson.join("Ada"), lesson.join("Bo")
    game = lesson.game(1)
    cornered = ["e5 b1 b2 c1 c2", "a1 e1", "d5 a3 a4", "a2 e2", "e5 b3 c3", "a1 e3", "d5 e5"]
    for turn, text in enumerate(cornered):
        ok(game.send(turn % 2, move(*text.split())))
    game.act(0, "resign")

    page = open_lesson_report(visit, lesson)
    expect(page.get_by_role("row", name="Bo")).to_contain_text("Won")
    card = page.get_by_role("article", name="Missed a trap")
    # The engine may have to be compiled first.
    expect(card).to_contain_text("Ada", timeout=150_000)
    expect(link(page, "Turn 7: Missed a trap")).to_be_visible()
    check_screen(page, "report-shapes")
    link(card, "Show the class").click()
    expect(page.locator(".beside-exhibit")).to_be_visible()
    check_screen(page, "report-shapes-projector")
