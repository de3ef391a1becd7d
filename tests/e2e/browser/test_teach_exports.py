from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, double_tap
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.exports import Exported
from tests.support.lessons import Lesson
from tests.support.system import eventually

ZONE = "Pacific/Kiritimati"
"""Its day is not UTC's for 14 hours in 24."""


def test_a_teacher_exports_a_class_and_finds_it_again_on_another_device(visit, hosted, district):
    teacher = district.person("teacher", "Tess Tangent")
    room = district.school_class(teacher, "Ada", "Bo")
    game = Lesson(hosted.api, teacher.token, game="shapes", class_id=room["id"]).game(1)
    teacher.new_game("shapes")
    eventually(lambda: len(ok(teacher.get("/v1/games"))["games"]) == 2, 90)
    began = datetime.fromisoformat(game.entries()[0]["at"]).astimezone(ZoneInfo(ZONE))
    badge = badge_link(district, teacher)
    page = visit(badge, at=hosted, timezone_id=ZONE)
    page.get_by_role("link", name="Room 12").first.click()
    expect(page.get_by_role("heading", name="Room 12")).to_be_visible()
    link(page, "Export games").click()

    page.get_by_label("First day").fill(f"{began:%F}")
    page.get_by_label("Last day").fill("2020-01-01")
    button(page, "Make the file").click()
    expect(page.get_by_text("The first day is after the last day.")).to_be_visible()
    page.get_by_label("Last day").fill(f"{began:%F}")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    double_tap(button(page, "Make the file"), gap=450)
    with page.expect_download() as saved:
        double_tap(button(page, "Download"), gap=450)
    assert saved.value.suggested_filename.endswith(".zip")
    assert Exported(saved.value.path().read_bytes()).game_ids == {game.id}
    day = f"{began:%b} {began.day}, {began.year}"
    expect(page.locator(".exports li")).to_contain_text([f"{day} · Asked for"])
    assert len(ok(teacher.get("/v1/exports"))["exports"]) == 1
    check_screen(page, "teach-exports")

    other = visit(badge, at=hosted, locale="es-CL", timezone_id="America/Santiago")
    link(other, "Exportar partidas").click()
    expect(button(other, "Descargar")).to_be_visible()
    erasure = ok(district.admin.post(f"/v1/people/{room['pupil_ids'][0]}/erasure"), 202)
    district.admin.ended(f"/v1/erasures/{erasure['id']}")
    button(other, "Descargar").click()
    expect(other.get_by_text("Se ha borrado a alguien")).to_be_visible()
    button(other, "Crear el archivo").click()
    expect(other.get_by_text("2 partidas")).to_be_visible()
    check_screen(other, "teach-exports-spanish")

    button(page, "Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".exports h3")).to_have_text(["All that I can see"])
    assert len(downloads) == 1

    # Chile's clocks skip this day's midnight.
    for label in ("Primer día", "Último día"):
        other.get_by_label(label).fill("2020-09-06")
    button(other, "Crear el archivo").click()
    expect(other.get_by_text("No se encontró ninguna partida")).to_be_visible()
    one_day = ok(teacher.get("/v1/exports"))["exports"][0]
    assert (one_day["since"][:16], one_day["until"][:16]) == (
        "2020-09-06T04:00",
        "2020-09-07T03:00",
    )
