from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_fit, check_screen, double_tap, module_address
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import FOUR_POLYGONS, bearer, ok
from tests.support.lessons import Lesson

PUPILS = ["Ada Arc", "Ben Bisect", "Cy Chord", "Dee Diagonal", "Eli Edge", "Kit Lee", "Kit Lee"]

SEATING = """() => [...document.querySelectorAll(".planned-table")].map((table) =>
  [...table.querySelectorAll(".planned-seat")].map((seat) =>
    [...seat.querySelectorAll(".planned-pupil span:last-child")].map((n) => n.textContent)))"""

# Gives the first plan that loses a pupil, doubles one, overfills a table or keeps an empty place.
WORST_PLAN = """async (address) => {
  const { fitted, moved, seatsOf, shuffledSeats, spread } = await import(address);
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const everyone = [..."abcdefghijklmnopqrstuvwxyz"];
  for (let size = 1; size <= 6; size++) {
    let [present, tables] = [everyone, spread(shuffledSeats(everyone, 1 + (size % 3)), size, [])];
    for (let step = 0; step < 200; step++) {
      const [one, other] = [below(present.length), below(present.length)].map((n) => present[n]);
      const table = below(tables.length + 1);
      const moves = one === other ? [] : [{ swapWith: other }, { teamWith: other }];
      if ((tables[table]?.seats.length ?? 0) < size) moves.push({ table });
      if (moves.length && step % 10) tables = moved(tables, one, moves[below(moves.length)]);
      else {
        present = everyone.filter((id) => id === "a" || below(5));
        tables = fitted(tables, present, size);
      }
      const isWhole = seatsOf(tables).flat().sort().join() === present.join();
      const fits = tables.every(({ seats }) => seats.length && seats.length <= size);
      if (!isWhole || !fits || seatsOf(tables).some((seat) => !seat.length)) return tables;
    }
  }
  return null;
}"""


def pupil_in_plan(page, name):
    return button(page.locator(".seating-plan"), name)


def table(page, number):
    return page.locator(".lesson-table").nth(number - 1)


def test_no_move_or_absence_loses_a_pupil_from_the_plan(visit):
    page = visit()
    assert page.evaluate(WORST_PLAN, module_address(page, "teach/lessons/arrangement.js")) is None


def test_a_teacher_plans_teams_and_decks_and_a_table_goes_on(visit, hosted, district):
    teacher = district.person("teacher", "Tess Tangent")
    room = district.school_class(teacher, *PUPILS)
    ids = {pupil["label"]: pupil["id"] for pupil in room["pupils"]}
    ada, ben, cy, dee, eli, kit, other_kit = sorted(ids)
    polygons = [{"id": name, "vertices": points} for name, points in FOUR_POLYGONS.items()]
    deck = ok(teacher.post("/v1/decks", json={"name": "Corners", "polygons": polygons}), 201)
    groups = [[ids[ada], ids[cy], ids[eli]], [ids[ben], ids[dee], ids[kit]]]
    monday = Lesson(teacher, teacher.token, class_id=room["id"], groups=groups, table_size=3)

    page = visit(badge_link(district, teacher), at=hosted, has_touch=True)
    link(page, "Polygon Capture").tap()
    button(page, "Seat as last time").tap()
    assert page.evaluate(SEATING) == [[[ada], [cy], [eli]], [[ben], [dee], [kit]], [[other_kit]]]
    page.get_by_role("checkbox", name=eli).uncheck()
    pupil_in_plan(page, ben).tap()
    check_screen(page, "plan-moving")
    button(page, f"Make a team with {ada}").tap()
    pupil_in_plan(page, other_kit).focus()
    for key in ("Enter", "ArrowLeft", "ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(pupil_in_plan(page, other_kit)).to_be_focused()
    page.get_by_label("Table 2 plays with").select_option(label="Corners")
    page.reload()
    expect(page.get_by_label("End the last lesson")).to_be_checked()
    assert page.evaluate(SEATING) == [[[ada, ben], [cy]], [[dee], [kit], [other_kit]]]
    check_screen(page, "plan-seating")
    button(page, "Lay the tables").tap()

    expect(table(page, 1)).to_contain_text(f"{ada} & {ben}")
    expect(table(page, 2)).to_contain_text("Deck: Corners")
    lesson = ok(teacher.get(f"/v1/lessons/{page.url.rpartition('/')[2]}"))
    first, second = lesson["tables"]
    assert [seat["name"] for seat in second["view"]["seats"]] == [dee, kit, other_kit]
    assert second["view"]["options"]["deck"] == deck["id"]
    assert ok(teacher.get(monday.path))["status"] == "ended"

    screens = []
    for name in (ada, ben):
        code = ok(teacher.post(f"/v1/people/{ids[name]}/badge"), 201)["code"]
        screens.append(visit(f"#badge={code}", at=hosted, viewport=PHONE))
        screens[-1].get_by_role("button", name="Take your seat").click()
    adas, bens = screens
    expect(button(adas, "Flip the cards")).to_be_visible()
    button(bens, "Flip the cards").click()
    expect(button(adas, "Flip the cards")).to_have_count(0)

    def act(at, action):
        path, host = f"/v1/games/{at['view']['id']}/actions", bearer(at["host_token"])
        ok(hosted.api.post(path, json={"action": action}, headers=host))

    act(first, abort := {"type": "abort"})
    expect(adas.get_by_text("Stay here.")).to_be_visible()
    check_fit(adas, "plan-stay")
    link(bens, "Watch the replay").click()
    next_game = button(page, "Next game: Table 1")
    expect(next_game).to_be_visible()
    check_fit(page, "plan-table-over")
    double_tap(next_game)
    for screen in screens:
        expect(button(screen, "Flip the cards")).to_be_visible()
    assert adas.url == bens.url and first["view"]["id"] not in adas.url
    assert len(ok(teacher.get("/v1/games", params={"lesson_id": lesson["id"]}))["games"]) == 3
    adas.close(), bens.close()

    # Everyone has left table 2, and one of them comes back when its game is over.
    for action in *({"type": "assign_seat", "seat": n, "ai": "easy"} for n in range(3)), abort:
        act(second, action)
    expect(table(page, 2)).to_contain_text("Stopped")
    expect(button(page, "Next game: Table 2")).to_have_count(0)
    button(page, "Seat a latecomer").tap()
    button(page, dee).tap()
    expect(page.get_by_text(f"{dee} is at table 1.")).to_be_visible()

    automatic = page.get_by_label("Start a table's next game by itself")
    automatic.tap()
    expect(automatic).to_be_checked()
    check_screen(page, "plan-next-game")
    button(page, "Replay: Table 1, Game 1").tap()
    expect(page.get_by_role("slider")).to_be_visible()
    page.goto(f"/#/teach/lessons/{lesson['id']}/code")
    button(page, "Español").tap()
    expect(page.locator(".projected-tables")).to_contain_text("Mesa 2")
    check_fit(page, "projector-es")


def test_the_projector_shows_progress_and_no_result_and_every_lesson_is_reached(visit, api):
    page = visit("#/teach/new-lesson?game=polygon_capture")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("radio", name="In pairs").check()
    page.get_by_text("A different deck for some tables").click()
    button(page, "Another table").click()
    page.get_by_label("Table 2 plays with").select_option(index=2)
    check_screen(page, "plan-by-code")
    button(page, "Lay the tables").click()
    code = page.locator(".code-tiles").text_content()
    assert page.get_by_role("img", name="QR code").evaluate("qr => qr.decode().then(() => true)")

    guest = visit(f"#/join/{code}", viewport=PHONE)
    guest.get_by_label("Your name").fill("Ada")
    guest.keyboard.press("Enter")
    expect(page.get_by_text("1 pupil is in")).to_be_visible()
    names = ["Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
    seats = [ok(api.post("/v1/joins", json={"code": code, "name": name}), 201) for name in names]
    expect(page.get_by_text("10 pupils are in")).to_be_visible()
    check_screen(page, "projector-arriving")
    button(page, "Fill with robots and start").click()
    resign = {"json": {"action": {"type": "resign"}}, "headers": bearer(seats[1]["token"])}
    ok(api.post(f"/v1/games/{seats[1]['id']}/actions", **resign))
    tables = page.locator(".projected-tables li")
    expect(tables.first).to_have_text("Table 1FinishedAda & BenCy & Dee")
    expect(tables.nth(1)).to_contain_text("polygons left")
    check_screen(page, "projector-playing")
    assert seats[3]["options"]["deck"] != seats[0]["options"]["deck"]

    # The guest has wandered off, and types the code again.
    expect(guest.get_by_text("Stay here.")).to_be_visible()
    guest.goto("/#/")
    link(page, "See the tables").click()
    button(page, "Next game: Table 1").click()
    expect(button(page, "Replay: Table 1, Game 1")).to_be_visible()
    guest.goto(f"/#/join/{code}")
    guest.get_by_role("button", name="Ada & Ben").click()
    expect(button(guest, "Flip the cards")).to_be_visible()

    page.evaluate("""() => {
      const [latest] = JSON.parse(localStorage["polyhall.lessons"]);
      const earlier = Array.from({ length: 49 }, (_, n) => ({ ...latest, id: `ls_${n}` }));
      localStorage["polyhall.lessons"] = JSON.stringify([latest, ...earlier]);
    }""")
    page.goto("/#/teach")
    link(page, "All lessons").click()
    button(page, "Show earlier lessons").click()
    expect(page.locator(".all-lessons li")).to_have_count(50)
    expect(page.locator(".all-lessons a").nth(48)).to_be_focused()
