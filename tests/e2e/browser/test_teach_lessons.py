import csv

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_screen, module_address
from tests.e2e.browser.playing import button, polygon
from tests.e2e.browser.teaching import badge_link, choose_list, link
from tests.support.api import FOUR_POLYGONS, bearer, ok
from tests.support.lessons import Lesson

MARKUP = "<img src=x> Cy"
PUPILS = ["Ada Arc", "Ben Bisect", MARKUP]
LEAVERS = ["Dee Diagonal", "Eli Edge", "Fay Facet", "Gus Grid"]

# A screen's `open` returns only when it has stopped following its feed.
OPEN_TO_THE_END = """async ([address, path]) => {
  const { open } = await import(address);
  const signal = AbortSignal.timeout(20_000);
  let title;
  await open({ path, signal, show: (shown) => (title = shown) });
  return title;
}"""


def check_roster(page, names):
    choose_list(page, "\n".join(["Name", *names]))
    page.get_by_label("Class name").fill("Room 12")
    button(page, "Check the file").click()
    expect(page.get_by_role("heading", name="What this would change")).to_be_visible()


def right_angle_deck(teacher):
    """Every flip asks for a right angle and at most four sides."""
    polygons = [{"id": name, "vertices": points} for name, points in FOUR_POLYGONS.items()]
    piles = {
        "angle_cards": [{"property": "at_least_1_right_angle"}] * 3,
        "side_cards": [{"property": "at_most_4_sides"}] * 3,
    }
    ok(teacher.post("/v1/decks", json={"name": "Corners", "polygons": polygons, **piles}), 201)


def test_a_lesson_runs_from_roster_to_report(visit, hosted, district):
    teacher = district.person("teacher", "Tess Tangent")
    right_angle_deck(teacher)
    page = visit(badge_link(district, teacher), at=hosted)

    link(page, "Upload a roster").click()
    expect(button(page, "Check the file")).to_be_visible()
    check_screen(page, "teach-roster")
    check_roster(page, PUPILS)
    expect(page.get_by_role("row", name="Pupils 3 0 0")).to_be_visible()
    assert ok(teacher.get("/v1/people", params={"role": "pupil"}))["people"] == []
    assert page.evaluate("Object.keys(sessionStorage).sort()") == [
        f"polyhall.@{teacher.id}/roster.class",
        f"polyhall.@{teacher.id}/roster.import",
    ]
    page.reload()
    expect(page.get_by_role("row", name="Pupils 3 0 0")).to_be_visible()
    button(page, "Choose another file").click()
    check_roster(page, PUPILS)
    button(page, "Import").click()
    expect(link(page, "Open the class")).to_be_visible()
    check_screen(page, "teach-roster-done")
    link(page, "Open the class").click()
    expect(page.get_by_role("listitem").filter(has_text=MARKUP)).to_be_visible()
    check_screen(page, "teach-class")
    class_id = page.url.rpartition("/")[2]

    link(page, "Badges").click()
    expect(page.locator(".badge img")).to_have_count(3)
    assert page.locator(".badge img").first.evaluate("qr => qr.decode().then(() => true)")
    check_screen(page, "teach-badges")
    link(page, "Room 12").click()

    link(page, "Start a lesson").click()
    page.get_by_label(MARKUP).uncheck()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("combobox", name="Deck").select_option(label="Corners")
    page.reload()
    expect(page.get_by_text("Here today: 2 of 3")).to_be_visible()
    check_screen(page, "teach-plan")
    button(page, "Lay the tables").click()
    expect(page.get_by_text("2 pupils at 1 table")).to_be_visible()

    table = ok(teacher.get(f"/v1/lessons/{page.url.rpartition('/')[2]}"))["tables"][0]["view"]
    badges = {b["name"]: b for b in teacher.post(f"/v1/classes/{class_id}/badges").json()["badges"]}
    first, second = (badges[seat["name"]] for seat in table["seats"])
    pupil = visit(f"#badge={first['code']}", at=hosted)
    expect(pupil.get_by_role("heading", name=f"Hello, {first['name']}")).to_be_visible()
    check_screen(pupil, "teach-me")
    pupil.get_by_role("button", name="Take your seat").click()

    button(page, "Pause all").click()
    expect(page.locator(".lesson-table")).to_contain_text("Paused")
    expect(button(pupil, "Flip the cards")).to_have_count(0)
    button(page, "Resume all").click()
    button(pupil, "Flip the cards").click()
    expect(page.locator(".lesson-table")).to_contain_text("At least 1 right angle")
    polygon(pupil, "rhombus").click()
    button(pupil, "Capture rhombus").click()
    expect(page.locator(".lesson-table .lit")).to_contain_text(second["name"])
    game = f"/v1/games/{table['id']}"
    seat = ok(district.sign_in(second["person_id"]).post(f"{game}/tokens"), 201)
    challenge = {"action": {"type": "challenge"}}
    ok(hosted.api.post(f"{game}/actions", json=challenge, headers=bearer(seat["token"])))
    pupil.close()

    button(page, "Seat a latecomer").click()
    check_screen(page, "teach-latecomer")
    page.get_by_role("dialog").get_by_role("button", name=MARKUP).click()
    expect(page.get_by_text(f"{MARKUP} is at table 2.")).to_be_visible()
    check_screen(page, "teach-lesson")
    button(page, "End the lesson").click()
    button(page.get_by_role("dialog"), "End the lesson").click()
    expect(page.locator(".lesson-table").first).to_contain_text("Stopped")

    link(page, "Report").click()
    expect(page.get_by_role("article", name="Too few answers to say")).to_be_visible()
    page.get_by_label("By property").check()
    wrong = button(page, f"0/1 {first['name']}: At least 1 right angle. Too few answers to say")
    right = button(page, f"1/1 {second['name']}: At least 1 right angle. Too few answers to say")
    expect(right).to_be_visible()
    check_screen(page, "teach-report")
    button(page, "Download").click()
    with page.expect_download() as download:
        button(page, "By property").click()
    page.keyboard.press("Escape")
    rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert any({first["name"], "at_least_1_right_angle"} <= set(row) for row in rows)

    right.focus()
    page.keyboard.press("ArrowUp" if first["name"] < second["name"] else "ArrowDown")
    expect(wrong).to_be_focused()
    page.keyboard.press("Enter")
    check_screen(page, "teach-moments")
    moment = page.get_by_role("link", name="Turn 1: took a polygon")
    version = int(moment.get_attribute("href").removeprefix(f"#/replay/game/{table['id']}?at="))
    log = ok(hosted.api.get(f"{game}/events?after={version - 1}", headers=bearer(seat["token"])))
    assert log["entries"][0]["action"]["polygon"] == "rhombus"
    moment.click()
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text(f"{first['name']} took rhombus")


def test_the_screen_of_an_ended_lesson_reads_its_feed_once_and_stops(visit, api):
    lesson = Lesson(api, game="shapes")
    lesson.order("end")
    page, polls = visit(), []
    saved = [{"id": lesson.id, "token": lesson.token}]
    page.evaluate("(saved) => { localStorage['polyhall.lessons'] = JSON.stringify(saved) }", saved)
    page.on("request", lambda request: "/events" in request.url and polls.append(request.url))
    screen = [module_address(page, "teach/index.js"), ["teach", "lessons", lesson.id]]
    assert page.evaluate(OPEN_TO_THE_END, screen) == "Shapes"
    assert len(polls) == 1


def test_a_roster_that_drops_many_pupils_stops_and_asks(visit, hosted, district):
    teacher = district.person("teacher")
    teacher.import_roster("\n".join(["Name", *PUPILS, *LEAVERS]).encode(), class_name="Room 12")
    page = visit(badge_link(district, teacher), at=hosted)
    link(page, "Upload a roster").click()
    check_roster(page, PUPILS)
    check_screen(page, "teach-roster-asks")
    full = {"status": 429, "code": "rate_limited", "detail": "10 imports are waiting."}
    page.route("**/roster-imports?*", lambda route: route.fulfill(status=429, json=full), times=1)
    button(page, "Import").click()
    button(page, "Remove them and import").click()
    expect(page.get_by_text(full["detail"])).to_be_visible()
    button(page, "Import").click()
    for words in ("leaves out 4", *LEAVERS):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    assert len(ok(teacher.get("/v1/classes"))["classes"][0]["pupil_ids"]) == 7
    button(page, "Remove them and import").click()
    link(page, "Open the class").click()
    expect(page.get_by_role("heading", name="3 pupils")).to_be_visible()

    page.get_by_label("New pupil's name").fill("Hal Hexagon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="4 pupils")).to_be_visible()
    link(page, "Report").click()
    expect(page.get_by_text("Nothing to show yet.")).to_be_visible()


def test_on_an_open_server_a_lesson_needs_only_its_code(visit, api):
    page = visit("#/teach", has_touch=True)
    expect(page.get_by_text("Pupils need no accounts.")).to_be_visible()
    check_screen(page, "teach-dashboard")
    link(page, "Shapes").tap()
    button(page, "Lay the tables").tap()
    code = page.locator(".code-tiles").text_content()

    for name in PUPILS[:2]:
        ok(api.post("/v1/joins", json={"code": code, "name": name}), 201)
    pupil = visit(f"#/join/{code}", viewport=PHONE)
    pupil.get_by_label("Your name").fill(MARKUP)
    pupil.keyboard.press("Enter")
    expect(page.get_by_text("3 pupils are in")).to_be_visible()
    check_screen(page, "teach-code")
    button(page, "Fill with robots and start").tap()
    expect(page.locator(".projected-tables")).to_contain_text(MARKUP)
    link(page, "See the tables").tap()
    second_table = page.locator(".lesson-table").nth(1)
    expect(second_table).to_contain_text(MARKUP)
    page.reload()
    expect(second_table).to_contain_text("Robot (Easy)")
    expect(pupil.locator(".shapes-board")).to_be_visible()

    button(page, "Someone left").tap()
    check_screen(page, "teach-substitute")
    button(page, "Ben Bisect").tap()
    expect(page.get_by_text("2 pupils at 2 tables")).to_be_visible()
    button(page, "Seat a latecomer").tap()
    button(page, "Ben Bisect").tap()
    expect(page.get_by_text("3 pupils at 2 tables")).to_be_visible()
    button(page, "Español").tap()
    button(page, "Pausar todas").tap()
    expect(second_table).to_contain_text("En pausa")
    check_screen(page, "teach-lesson-es")
