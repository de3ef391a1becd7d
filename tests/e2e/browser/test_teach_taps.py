"""A teacher who taps everything twice, on a phone, in a class whose names are all too long."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, double_tap
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, choose_list, link
from tests.support.api import ok
from tests.support.lessons import Lesson, fixed_cards, take_every_seat

TEACHER, ROOM, ADA, BEN, CY = (initial + "w" * 79 for initial in "TRABC")
TOO_WIDE = """() => [...document.querySelectorAll("html, dialog, .toast")]
  .filter((box) => box.scrollWidth > Math.min(box.clientWidth, innerWidth))
  .map((box) => box.outerHTML.slice(0, 80))"""


class Teacher:
    def __init__(self, page):
        self.page, self.dialog, self._writes = page, page.get_by_role("dialog"), []
        page.on("request", self._note)

    def taps_twice(self, target, *, sees, writes=()):
        """`writes` has the last part of each path that is sent anything but a GET."""
        self._writes.clear()
        double_tap(target, touch=True)
        expect(sees).to_be_visible()
        assert self.page.evaluate(TOO_WIDE) == []
        assert self._writes == list(writes)

    def _note(self, request):
        if request.method != "GET":
            self._writes.append(urlsplit(request.url).path.rpartition("/")[2])


def test_a_double_tap_does_one_thing_from_the_list_to_the_end_of_a_lesson(visit, hosted, district):
    address = badge_link(district, district.person("teacher", TEACHER))
    page = visit(address, at=hosted, viewport=PHONE, has_touch=True)
    teacher, text = Teacher(page), page.get_by_role("main").get_by_text
    twice, dialog, toast = teacher.taps_twice, teacher.dialog, page.locator("#toasts").get_by_text

    link(page, "Upload a roster").tap()
    choose_list(page, f"Name,Class\n{ADA},{ROOM}\n{BEN},{ROOM}\n")
    twice(button(page, "Check the file"), sees=button(page, "Import"), writes=["roster-imports"])
    twice(button(page, "Import"), sees=text("The roster is in"), writes=["roster-imports"])
    twice(link(page, "Open the class"), sees=text("2 pupils"))
    page.get_by_label("New pupil's name").fill(CY)
    twice(button(page, "Add"), sees=text("3 pupils"), writes=["people"])

    twice(link(page, "Badges"), sees=page.locator(".badge").first, writes=["badges"])
    twice(button(page, f"Replace: {ADA}"), sees=dialog)
    twice(button(dialog, "Replace"), sees=toast("has a new badge"), writes=["badge", "badges"])
    link(page, ROOM).tap()

    link(page, "Start a lesson").tap()
    twice(page.get_by_label(CY), sees=text("Here today: 2 of 3"))
    twice(button(page, "Lay the tables"), sees=text("2 pupils at 1 table"), writes=["lessons"])
    twice(button(page, "Pause all"), sees=button(page, "Resume all"), writes=["actions"])
    twice(button(page, "Resume all"), sees=button(page, "Pause all"), writes=["actions"])
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("paused", re.IGNORECASE))

    twice(button(page, "Seat a latecomer"), sees=dialog)
    twice(button(dialog, CY), sees=toast("is at table 1"), writes=["seats"])
    twice(button(page, "Someone left"), sees=dialog)
    twice(button(dialog, BEN), sees=toast("A robot is playing"), writes=["actions"])
    twice(button(page, "Change device"), sees=dialog)
    twice(button(dialog, ADA), sees=button(dialog, "Cancel"))
    twice(dialog.get_by_role("button").last, sees=button(dialog, "Close"), writes=["reissues"])
    twice(button(dialog, "Close"), sees=button(page, "Pause all"))
    twice(button(page, "End the lesson"), sees=dialog)
    twice(button(dialog, "End the lesson"), sees=text("Ended"), writes=["actions"])


def test_a_double_tap_on_a_reports_cell_opens_its_decisions_and_no_replay(visit, hosted, district):
    tess = district.person("teacher")
    room = district.school_class(tess, ADA, BEN, name=ROOM)
    options = fixed_cards(tess, ["A1"], ["S1"])
    lesson = Lesson(hosted.api, tess.token, class_id=room["id"], table_size=2, options=options)
    game = lesson.game(1)
    take_every_seat(hosted, game)
    for seat, kind in (0, "flip"), (0, "no_match"), (1, "accept"):
        game.act(seat, kind)
    page = visit(badge_link(district, tess), at=hosted, viewport=PHONE, has_touch=True)
    expect(link(page, "Export games")).to_be_visible()
    page.goto(report := f"/#/teach/classes/{room['id']}/report?view=skills")
    teacher, moments = Teacher(page), page.locator(".moments")

    teacher.taps_twice(page.locator("button.heat").first, sees=moments)
    teacher.taps_twice(button(teacher.dialog, "Close"), sees=page.locator(".heat-map"))
    expect(teacher.dialog).to_have_count(0)
    assert page.url.endswith(report)


def test_a_lesson_that_is_laid_slowly_does_not_pull_back_a_teacher_who_has_left(visit, api):
    page, held = visit("#/teach/new-lesson?game=shapes", has_touch=True), []
    page.route("**/v1/lessons", lambda route: held.append(route))
    with page.expect_request("**/v1/lessons"):
        button(page, "Lay the tables").tap()
    link(page, "Teacher's desk").tap()
    expect(page.get_by_role("heading", name="Teacher's desk")).to_be_visible()
    held[0].continue_()
    page.wait_for_function("() => localStorage['polyhall.lessons']")
    assert page.evaluate("location.hash") == "#/teach"

    (saved,) = page.evaluate("JSON.parse(localStorage['polyhall.lessons'])")
    page.goto(f"/#/teach/lessons/{saved['id']}/code")
    code = page.locator(".code-tiles").text_content()
    ok(api.post("/v1/joins", json={"code": code, "name": "Ada"}), 201)
    start, playing = button(page, "Fill with robots and start"), page.locator(".projected-tables")
    expect(start).to_be_enabled()
    Teacher(page).taps_twice(start, sees=playing, writes=["actions"])
