import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, double_tap
from tests.e2e.browser.replaying import at_step, button, open_game
from tests.e2e.browser.teaching import link
from tests.support.api import FOUR_POLYGONS
from tests.support.lessons import Lesson, fixed_cards

HALL, OLD_PROJECTOR = {"width": 1920, "height": 1080}, {"width": 1024, "height": 768}
CHILDREN = [{"name": "Adaeze"}, {"name": "Benicio"}]
RULING = ".marked, .verdicts, .ruling, .chip, .mistakes, .track i, .scores"
STEAL, WILD = "A13", "A14"


def expect_no_ruling(page):
    expect(page.locator(".projected")).to_be_visible()
    expect(page.locator(RULING)).to_have_count(0)
    assert not re.search("Wrong|Right|Missed|not fit", page.locator("#notices").text_content())


def expect_no_names(page):
    assert not re.search("Adaeze|Benicio", page.content())


def test_a_capture_is_large_and_nameless_and_ruled_on_only_when_asked(visit, api):
    game = api.capture_game(["A1", STEAL, "A1"], ["S10", "S3", "S14"], CHILDREN)
    game.act(0, "flip")
    game.act(0, "capture", polygon="rhombus")
    game.act(1, "accept")
    game.act(1, "flip")
    game.act(1, "capture", polygon="rhombus", picks={"angle": "no_right_angles"})
    game.act(0, "accept")
    game.act(0, "flip")
    missed = game.act(0, "no_match")["version"]
    game.act(1, "accept")
    page = open_game(visit, game, "at=2", viewport=HALL)
    button(page, "Adaeze: Took one").click()
    expect(page.locator("#announcements")).to_contain_text("Adaeze")

    double_tap(button(page, "Projector view"))
    expect_no_ruling(page)
    expect_no_names(page)
    expect(page.locator(".card-text").first).to_have_text("At least 2 right angles")
    double_tap(button(page, "Show the ruling"))
    expect(page.locator(".ruling")).to_contain_text("Player 1: Took one that does not fit")
    expect_no_names(page)
    for size, least in (OLD_PROJECTOR, 400), (HALL, 700):
        page.set_viewport_size(size)
        assert page.locator(".exhibit .marked .face").bounding_box()["width"] > least
        assert page.evaluate("document.documentElement.scrollHeight") == size["height"]
    check_screen(page, "projector-capture")

    expect(page).to_have_url(re.compile(r"\?at=3&view=projector$"))
    page.reload()
    at_step(page, 3)
    expect_no_ruling(page)
    # A clicker's buttons: blank the screen, and forward.
    page.keyboard.press(".")
    expect(page.locator(".exhibit .marked")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("PageDown")
        expect_no_ruling(page)
    expect(page.locator(".caption")).to_contain_text("Picked for STEAL: No right angles.")

    button(page, "Next moment").click()
    at_step(page, missed)
    expect_no_ruling(page)
    expect(page.locator(".exhibit .polygon-tile")).to_have_count(3)
    page.keyboard.press("b")
    expect(page.locator(".ruling")).to_contain_text("Polygon square fits")
    expect(page.locator(".exhibit .marked")).to_be_visible()
    button(page, "Leave the projector").click()
    expect(page.locator(".note")).to_contain_text("Adaeze: Missed a match")


def test_a_doodle_and_the_answer_to_a_pass_wait_for_the_teacher(visit, api):
    game = api.new_game("doodle", CHILDREN, cards={"angle": ["A5"], "side": ["S14"]}, rounds=1)
    game.act(0, "flip")
    game.act(0, "pass")
    game.act(1, "draw", vertices=FOUR_POLYGONS["oblong"])
    page = open_game(visit, game, "at=4&view=projector", viewport=OLD_PROJECTOR, locale="es-MX")
    expect(page.locator(".exhibit .polygon")).to_be_visible()
    expect_no_ruling(page)
    assert not re.search("punto|Gana", page.content())
    page.keyboard.press("Enter")
    expect(page.locator(".ruling")).to_contain_text("Un punto para Jugador 2.")
    expect_no_names(page)
    check_screen(page, "projector-doodle")

    page.keyboard.press("PageUp")
    expect(page.locator(".exhibit .card")).to_have_count(2)
    expect_no_ruling(page)
    check_screen(page, "projector-doodle-pass")
    page.keyboard.press("b")
    expect(page.locator(".exhibit .marked")).to_be_visible()
    expect(page.locator(".ruling")).to_contain_text("Jugador 1: Pasó, pero había respuesta")


def test_a_teacher_projects_a_missed_match_from_the_report_of_a_running_lesson(visit, api):
    lesson = Lesson(api, table_size=2, options=fixed_cards(api, [WILD, "A1"], ["S10", "S10"]))
    for child in CHILDREN:
        lesson.join(child["name"])
    game = lesson.game(1)
    for seat, action in (0, "flip"), (0, "no_match"), (1, "accept"), (1, "flip"):
        game.act(seat, action)
    page = visit(viewport=HALL)
    saved = [{"id": lesson.id, "token": lesson.token}]
    page.evaluate("(saved) => { localStorage['polyhall.lessons'] = JSON.stringify(saved) }", saved)
    page.goto(f"/#/teach/lessons/{lesson.id}")
    link(page, "Report").click()
    page.get_by_label("By property").check()
    button(page, "Adaeze: All sides are the same length").click()
    page.get_by_role("link", name="Missed").click()
    expect(page.locator(".note")).to_contain_text("Adaeze: Missed a match")
    expect(page.locator(".note .marked")).to_be_visible()

    button(page, "Projector view").click()
    expect(page.locator(".beside-exhibit")).to_contain_text("Pick one: at least 2 acute angles")
    page.keyboard.press("b")
    # The styles of the teacher's pages are still loaded, and must not squeeze this one.
    polygon, bar = (page.locator(each).bounding_box() for each in (".large-polygon", ".playback"))
    assert polygon["y"] + polygon["height"] <= bar["y"]
    assert bar["width"] > 0.9 * HALL["width"]
