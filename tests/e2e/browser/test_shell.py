import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.support.api import refused
from tests.support.examples import runs


def script_address(api):
    return re.search(r'src="(.+?main\.js)"', api.get("/").text)[1]


def test_the_page_may_load_nothing_from_another_host_or_inline(api):
    policy = api.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:", policy)


def test_files_are_compressed_and_kept_until_the_client_changes(api):
    address = script_address(api)
    script = api.get(address)
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]
    assert api.get("/").headers["cache-control"] == "no-cache"
    assert api.get("/web/older/main.js").headers["cache-control"] == "no-store"
    plain = api.get(address, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert plain.text == script.text


def test_a_decks_pictures_are_compressed_for_those_who_ask(api):
    packed = api.get("/v1/decks/standard/pictures")
    plain = api.get("/v1/decks/standard/pictures", headers={"Accept-Encoding": "identity"})
    assert [each.headers.get("content-encoding") for each in (packed, plain)] == ["gzip", None]
    assert packed.json() == plain.json()


def test_only_the_clients_own_files_are_served(api):
    folder = script_address(api).removesuffix("main.js")
    for name in ("missing.js", "core", "%2e%2e/app.py"):
        refused(api.get(folder + name), 404, "not_found")


def test_an_unknown_address_says_so_and_leads_home(visit):
    page = visit("#/nowhere/%E0%A4%A")
    expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    check_screen(page, "no-such-page")
    page.get_by_role("link", name="Back to the games").click()
    expect(page).to_have_title("Play · Polyhall")


def test_the_focus_ring_shows_in_a_browser_that_lacks_has(visit):
    def without_has(route):
        styles = route.fetch().text().replace(":has(", ":unknown(")
        route.fulfill(body=styles, content_type="text/css")

    page = visit()
    page.route("**/*.css", without_has)
    page.reload()
    code = page.get_by_label("Got a code?")
    code.focus()
    expect(code).to_have_css("outline-width", "3px")


@runs("browser-code.md", "function open")
def test_the_manuals_screen_draws(example, visit):
    page = visit()
    page.route(
        "**/teach/index.js",
        lambda it: it.fulfill(body=example.text, content_type="text/javascript"),
    )
    page.goto("/#/teach/decks/starter")
    expect(page.locator("p.panel")).to_contain_text("A, B, C")
