"""What holds for each game in the client's registry."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.pages import module_address
from tests.e2e.browser.playing import button, choose
from tests.e2e.browser.teaching import link
from tests.support.api import ok

TITLES_BY_KIND = """async (address) => {
  const { GAMES } = await import(address);
  return GAMES.map(({ kind, title }) => [kind, title]);
}"""

ONE_MORE_GAME = """
const rounds = { key: "rounds", legend: "Rounds", values: [7, 20], usual: 20, inLessons: true };
GAMES.push({ ...GAMES[0], kind: "marathon", title: "Marathon", settings: [rounds] });
"""


def registered_games(page):
    return page.evaluate(TITLES_BY_KIND, module_address(page, "games/registry.js"))


def shows_no_gaps(page):
    assert not re.search("undefined|null|NaN|object Object", page.locator("body").inner_text())


def test_the_registry_has_exactly_the_games_of_the_api(visit, api):
    kinds = ok(api.get("/openapi.json"))["components"]["schemas"]["GameKind"]["enum"]
    assert sorted(kind for kind, _ in registered_games(visit())) == sorted(kinds)


def test_the_home_page_loads_no_games_screens(visit):
    page = visit()
    expect(page.locator(".game-box")).to_have_count(len(registered_games(page)))
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    of_games = [name for name in loaded if "/games/" in name]
    assert of_games
    assert not [name for name in of_games if re.search(r"(board|play|replay)\.js|\.css", name)]


@pytest.mark.parametrize(
    ("locale", "how", "start", "resign", "replay"),
    [
        ("en-US", "How to play", "Start", "Give up", "Watch the replay"),
        ("es-MX", "Cómo se juega", "Empezar", "Rendirse", "Repasar la partida"),
    ],
)
def test_every_game_is_explained_set_up_given_up_and_replayed(
    visit, locale, how, start, resign, replay
):
    page = visit(locale=locale)
    for kind, title in registered_games(page):
        page.goto(f"/#/new/{kind}")
        button(page.locator(".setup"), how).click()
        expect(page.get_by_role("dialog")).to_contain_text(title)
        shows_no_gaps(page)
        page.keyboard.press("Escape")
        button(page, start).click()
        button(page, resign).click()
        button(page.get_by_role("dialog"), resign).click()
        link(page, replay).click()
        expect(page.get_by_role("slider")).to_be_visible()
        page.keyboard.press("End")
        expect(page.locator(".outcome")).to_be_visible()
        shows_no_gaps(page)


def test_every_game_is_shown_at_a_lessons_table(visit, api):
    page = visit()
    for kind, title in registered_games(page):
        page.goto(f"/#/teach/new-lesson?game={kind}")
        button(page, "Lay the tables").click()
        code = page.locator(".code-tiles").text_content()
        ok(api.post("/v1/joins", json={"code": code, "name": "Ada"}), 201)
        button(page, "Fill with robots and start").click()
        expect(page.locator(".projected-tables")).to_contain_text("Ada")
        shows_no_gaps(page)
        page.get_by_role("link", name="See the tables").click()
        expect(page.locator(".lesson-table")).to_contain_text("Playing")
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        shows_no_gaps(page)


def test_games_that_share_a_settings_key_each_keep_their_own_values(visit):
    def extend(route):
        route.fulfill(body=route.fetch().text() + ONE_MORE_GAME, content_type="text/javascript")

    page = visit("#/teach/new-lesson?game=doodle")
    page.route("**/games/registry.js", extend)
    page.reload()
    rounds = page.get_by_role("group", name="Rounds").get_by_role("radio", checked=True)
    expect(rounds).to_have_accessible_name("5")
    choose(page, "Game", "Marathon")
    expect(rounds).to_have_accessible_name("20")
