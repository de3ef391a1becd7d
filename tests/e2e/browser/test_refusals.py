"""No English reaches a Spanish screen, whoever refuses."""

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, module_address
from tests.support.api import ok
from tests.support.lessons import Lesson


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
    # A page that is already open may send its next request before the route takes hold.
    page.reload()
    page.get_by_label("Tu nombre").press("Enter")
    expect(page.get_by_role("main")).to_contain_text("rechazó la petición (error 403)")


def test_nobody_is_told_to_send_a_header_in_order_to_sign_in(visit, hosted):
    page = visit(at=hosted, locale="es-MX")
    said = page.evaluate(
        "async (api) => (await import(api)).get('/v1/classes').catch((error) => error.message)",
        module_address(page, "core/api.js"),
    )
    assert said == "Primero tienes que entrar con tu cuenta."


def test_a_lesson_of_another_browser_is_refused_in_plain_words(visit, api):
    page = visit(f"#/teach/lessons/{Lesson(api).id}", locale="es-MX")
    expect(page.get_by_role("main")).to_contain_text("solo se abre en el navegador donde")


def test_a_form_speaks_the_screens_language_and_not_the_browsers(visit):
    page = visit("#/join", locale="es-MX")
    code = page.get_by_label("Código")
    code.press("Enter")
    expect(code).to_have_js_property("validationMessage", "Completa este campo.")
    code.fill("ABCDEF")
    with page.expect_request("**/v1/joins"):
        code.press("Enter")


def test_a_fields_fault_names_its_box_as_the_form_labels_it(visit):
    page = visit("#/teach/new-deck?from=starter", locale="es-MX")
    page.get_by_label("Nombre del mazo").fill("   ")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Completa «Nombre del mazo».")).to_be_visible()
