"""A person at a game's page."""

import json

from playwright.sync_api import expect

ADA_AND_BEN = [{"name": "Ada"}, {"name": "Ben"}]


def standard_game(api, angle, side, seats=ADA_AND_BEN, **options):
    """Polygon Capture with the standard polygons and these cards, in this order."""
    cards = {"cards": {"angle": angle, "side": side}, "shuffle": False, "respond_seconds": None}
    return api.new_game("polygon_capture", seats, **cards | options)


def doodle(api, angle, side, seats, **options):
    cards = {"cards": {"angle": angle, "side": side}, "shuffle": False, "rounds": len(angle)}
    return api.new_game("doodle", seats, **cards | options)


def sit(visit, game, *seats, host=False, **options):
    """Opens a game that was made through the API, holding the tokens of these seats."""
    saved = {"id": game.id, "game": game.created["game"]}
    saved["seats"] = {seat: game.tokens[seat] for seat in seats}
    if host:
        saved |= {"host": game.tokens["host"], "code": game.created.get("join_code")}
    stored = [{"name": "polyhall.games", "value": json.dumps([saved])}]
    origin = {"origin": str(game.api.base_url).rstrip("/"), "localStorage": stored}
    return visit(f"#/game/{game.id}", storage_state={"origins": [origin]}, **options)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, group, option):
    page.get_by_role("group", name=group).get_by_label(option, exact=True).check()


def prompted(page, text):
    """Waits until the prompt says this, and nothing is being sent."""
    expect(page.locator(".prompt[aria-busy=false] h2")).to_contain_text(text)


def announced(page, text):
    expect(page.get_by_role("log")).to_contain_text(text)


def square(page, name):
    return page.locator(f"[data-square={name}]")


def polygon(page, name):
    return page.locator(f"button[data-polygon={name}]")


def tab_to(page, target):
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def on_sheet(page, x, y):
    """Where a place on Doodle's sheet is in the window."""
    sheet = page.get_by_role("application")
    sheet.scroll_into_view_if_needed()
    box = sheet.bounding_box()
    unit = box["width"] / 9.2
    return box["x"] + (x + 0.6) * unit, box["y"] + (8.6 - y) * unit


def tap_corners(page, corners):
    page.get_by_role("application").hover()  # Waits until a tap is no second tap.
    for corner in corners:
        page.mouse.click(*on_sheet(page, *corner))
