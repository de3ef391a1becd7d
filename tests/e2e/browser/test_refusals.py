"""No English reaches a Spanish screen, whoever refuses."""

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, module_address
from tests.support.api import ok


def join(visit, code):
    page = visit(f"#/join/{code}", locale="es-MX")
    page.get_by_label("Tu nombre").fill("Ben")
    return page


def test_a_full_game_is_refused_in_spanish(visit, api):
    code = api.new_game("shapes", [{}, {"open": True}]).created["join_code"]
    ok(api.post("/v1/joins", json={"code": code, "name": "Ada"}), 201)
    refusal = api.post("/v1/joins", json={"code": code}, headers={"Accept-Language": "es"})
    page = join(visit, code)
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_contain_text(refusal.json()["detail"])
    check_screen(page, "game-full")


def test_a_proxys_own_error_page_is_told_in_spanish(visit):
    page = join(visit, "ABCDEF")
    page.route("**/v1/joins", lambda route: route.fulfill(status=403, body="Blocked by filter"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_contain_text("rechazó la petición (error 403)")


def test_nobody_is_told_to_send_a_header_in_order_to_sign_in(visit, hosted):
    page = visit(at=hosted, locale="es-MX")
    said = page.evaluate(
        "async (api) => (await import(api)).get('/v1/classes').catch((error) => error.message)",
        module_address(page, "core/api.js"),
    )
    assert said == "Primero tienes que entrar con tu cuenta."
