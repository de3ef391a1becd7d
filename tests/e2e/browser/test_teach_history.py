"""The pages that read the database of past games, with it and without it."""

import re
import sqlite3
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.lessons import Lesson, fixed_cards, take_every_seat
from tests.support.system import eventually


@contextmanager
def database_down(district):
    """Every query needs this table."""
    (file,) = district.system.data.glob("history/*/history.db")
    with closing(sqlite3.connect(file, timeout=30)) as database:
        database.execute("ALTER TABLE copy RENAME TO away")
        try:
            yield
        finally:
            database.execute("ALTER TABLE away RENAME TO copy")
            eventually(lambda: district.admin.get("/v1/games").is_success)


def test_a_lesson_goes_on_without_it_and_the_pages_recover(visit, hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada Arc", "Ben Bisect")
    ada = district.sign_in(room["pupils"][0]["id"])
    practice = ada.new_game("polygon_capture", [{}, {}], **fixed_cards(teacher, ["A1"], ["S14"]))
    practice.act(0, "flip"), practice.act(0, "capture", polygon="square"), practice.act(1, "accept")
    desk = visit(badge_link(district, teacher), at=hosted)
    expect(desk.get_by_role("heading", name="Teacher's desk")).to_be_visible()
    pupil = visit(badge_link(district, ada), at=hosted, locale="es-MX")
    expect(pupil.get_by_role("heading", name="Partidas que jugaste")).to_be_visible()

    with database_down(district):
        desk.goto(f"/#/teach/classes/{room['id']}")
        link(desk, "Start a lesson").click()
        button(desk, "Lay the tables").click()
        code = desk.locator(".code-link strong").inner_text()

        pupil.reload()
        expect(pupil.get_by_text("Aún no podemos mostrar tus partidas")).to_be_visible()
        check_screen(pupil, "teach-me-not-ready")
        link(pupil, "Unirme con un código").click()
        pupil.get_by_role("textbox").fill(code)
        pupil.keyboard.press("Enter")
        pupil.wait_for_url("**/#/game/*")
        expect(pupil.locator("main").get_by_text("Ben Bisect").first).to_be_visible()
        pupil.goto("/#/me")
        expect(link(pupil, "Unirme con un código")).to_be_visible()

        desk.goto(f"/#/teach/classes/{room['id']}/report")
        expect(desk.get_by_text("This report is not ready yet")).to_be_visible()
        expect(desk.get_by_role("heading", name="What to do tomorrow")).to_be_visible()
        check_screen(desk, "teach-report-not-ready")
        assert desk.locator("#connection").inner_text() == ""

    expect(pupil.get_by_role("button", name="Toma tu lugar")).to_be_visible()
    expect(link(pupil, "Unirme con un código")).to_have_count(0)
    scores = desk.get_by_role("table", name="Scores")
    expect(scores.get_by_role("columnheader", name="Practice and other games")).to_be_visible()
    expect(scores.get_by_role("row", name="Ada Arc")).to_contain_text("Only 1 answer")
    expect(scores.get_by_role("row", name="Ben Bisect")).not_to_contain_text("Only")
    check_screen(desk, "teach-report-other-games")


def test_a_classs_report_asks_for_moments_only_when_a_cell_is_opened(visit, hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada Arc")
    plan = {
        "class_id": room["id"],
        "table_size": 2,
        "options": fixed_cards(teacher, ["A1"], ["S14"]),
    }
    games = []
    for polygon in ("square", "rhombus"):
        lesson = Lesson(hosted.api, teacher.token, **plan)
        lesson.join("Sam")
        games.append(game := lesson.game(1))
        take_every_seat(hosted, game)
        game.act(0, "flip"), game.act(0, "capture", polygon=polygon), game.act(1, "accept")
        lesson.order("end")
    page, asked = visit(badge_link(district, teacher), at=hosted), []
    expect(page.get_by_role("heading", name="Teacher's desk")).to_be_visible()
    page.on("request", lambda request: "/report?" in request.url and asked.append(request.url))
    page.goto(f"/#/teach/classes/{room['id']}/report?view=properties")

    def games_in(cell):
        cell.click()
        expect(page.get_by_role("dialog").get_by_role("link").first).to_be_visible()
        links = page.get_by_role("dialog").get_by_role("link").all()
        addresses = [each.get_attribute("href") for each in links]
        check_screen(page, "teach-class-moments")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
        return {re.search(r"game/(\w+)", address)[1] for address in addresses}

    def filter_of(url):
        return re.search(r"(moments|person_id|guest_id)=[^&]+", url)[0]

    ada = page.get_by_role("button", name="Ada Arc: At least 2 right")
    assert games_in(ada) == {game.id for game in games}
    queries = [filter_of(url) for url in asked]
    assert queries == ["moments=false", f"person_id={room['pupils'][0]['id']}"]
    guests = page.get_by_role("button", name=re.compile("Sam.*: At least 2 right")).all()
    assert [games_in(cell) for cell in guests] == [{game.id} for game in games]
    assert [filter_of(url) for url in asked[2:]] == [f"guest_id={g.id}.1" for g in games]

    held = []
    page.route("**/tokens", lambda route: held.append(route))
    ada.click()
    with page.expect_request("**/tokens"):
        page.get_by_role("dialog").get_by_role("link").first.click()
    with page.expect_event("requestfailed"):
        page.keyboard.press("Escape")
    assert page.url.endswith("/report?view=properties")

    erasure = ok(district.admin.post(f"/v1/people/{room['pupils'][0]['id']}/erasure"), 202)
    assert district.admin.ended(f"/v1/erasures/{erasure['id']}")["status"] == "done"
    ada.click()
    expect(page.get_by_role("dialog")).to_contain_text("no longer kept")
    check_screen(page, "teach-class-moments-gone")
