"""Opening a replay, as the tests of its screen do."""

import json
import re

from playwright.sync_api import expect


def open_game(visit, game, query, **options):
    page = visit("#/replay", **options)
    saved = {"id": game.id, "game": game.view()["game"], "seats": {}, "back": "#/teach"}
    saved["host"] = game.tokens["host"]
    page.evaluate("(text) => localStorage.setItem('polyhall.games', text)", json.dumps([saved]))
    page.goto(f"/#/replay/game/{game.id}?{query}")
    return page


def button(page, name):
    return page.get_by_role("button", name=name)


def at_step(page, step):
    expect(page.get_by_role("slider")).to_have_value(str(step))


def play_on(page):
    """Starts the fork that the dialog proposes, and gives it."""
    button(page, "Play on").click()
    with page.expect_response("**/v1/forks") as forked:
        page.get_by_role("dialog").get_by_role("button", name="Start").click()
    fork = forked.value.json()
    expect(page).to_have_url(re.compile(f"#/game/{fork['id']}"))
    expect(page.locator("#prompt")).to_be_visible()
    return fork
