"""The sheet, under a hand that lifts its pen, overshoots and wobbles."""

import math
import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_screen
from tests.e2e.browser.playing import button, on_sheet, prompted, sit
from tests.support.api import ok

RECOGNIZE = "**/v1/geometry/recognize"


def sheet_for(visit, api, grid, **options):
    """The cards ask for a right angle, and the game forgives nothing."""
    cards = {"cards": {"angle": ["A5"], "side": ["S14"]}, "shuffle": False, "rounds": 1}
    game = api.new_game("doodle", [{}], grid=grid, tolerance=0, **cards)
    page = sit(visit, game, 0, **options)
    page.locator(".prompt .primary").click()
    expect(page.get_by_role("application")).to_be_visible()
    return game, page


def stroke(page, *path, wobble=0.0):
    """Through these places, swaying by `wobble` pixels."""
    page.get_by_role("application").hover()
    pixels = [complex(*on_sheet(page, *place)) for place in path]
    page.mouse.move(pixels[0].real, pixels[0].imag)
    page.mouse.down()
    for start, end in pairwise(pixels):
        aside = 1j * (end - start) / abs(end - start) * wobble
        for step in range(1, 9 if wobble else 3):
            share = step / (8 if wobble else 2)
            at = start + (end - start) * share + aside * math.sin(2 * math.tau * share)
            page.mouse.move(at.real, at.imag)
    page.mouse.up()


def corners(page):
    return page.locator(".sheet .corner")


def places(page):
    drawn = corners(page).evaluate_all(
        "all => all.map((c) => [c.cx, c.cy].map(v => v.baseVal.value))"
    )
    return {(round(x), round(8 - y)) for x, y in drawn}


def marked(page):
    ring = page.locator(".sheet .fault")
    return float(ring.get_attribute("cx")), 8 - float(ring.get_attribute("cy"))


def noted(page, text):
    expect(page.locator(".sheet-note")).to_contain_text(text)


def judged(api, game, page):
    button(page, "Check my polygon").click()
    prompted(page, "That’s the game!")
    outline = game.view()["state"]["last_ruling"]["answers"][0]["outline"]
    return ok(api.post("/v1/geometry/analyze", json={"vertices": outline}))


def test_a_rectangle_drawn_side_by_side_outlives_a_reload_and_is_judged_exactly(visit, api):
    game, page = sheet_for(visit, api, "none")
    stroke(page, (1, 2), (7.4, 2.2))
    stroke(page, (7, 6), (7.1, 1.7), wobble=4)
    noted(page, "still open")

    page.reload()
    noted(page, "still open")
    stroke(page, (1, 2), (1.2, 5.6))
    stroke(page, (7, 6), (0.8, 5.9), wobble=4)
    noted(page, "4 sides")
    assert places(page) == {(1, 2), (7, 2), (7, 6), (1, 6)}
    check_screen(page, "doodle-straightened")

    page.mouse.click(*on_sheet(page, 7.1, 6.1))
    page.mouse.click(*on_sheet(page, 4, 4))
    assert judged(api, game, page)["names"][0] == "rectangle"


def test_a_wobbly_line_past_its_start_is_adjusted_and_undone_step_by_step(visit, api):
    _, page = sheet_for(visit, api, "none")
    stroke(page, (1, 1), (7, 1), (7, 6), (1, 6), (1, 1), (3.5, 1.1), wobble=12)
    noted(page, "4 sides")
    drawn = places(page)
    assert drawn == {(1, 1), (7, 1), (7, 6), (1, 6)}
    stroke(page, (7, 6), (5, 7))
    assert places(page) == drawn - {(7, 6)} | {(5, 7)}

    button(page, "Undo").click()
    assert places(page) == drawn
    stroke(page, (1, 6), (7, 6))
    noted(page, "4 sides")
    assert places(page) == drawn
    for _ in range(2):
        button(page, "Undo").click()
    noted(page, "Draw the sides")
    expect(corners(page)).to_have_count(0)


def test_the_pen_goes_on_from_a_shape_that_already_passes_for_a_polygon(visit, api):
    _, page = sheet_for(visit, api, "none")
    stroke(page, (1, 1), (7, 1), (7, 6), (1, 6), (1, 3))
    noted(page, "4 sides")
    stroke(page, (1, 1), (1, 2.2))
    noted(page, "4 sides")
    assert places(page) == {(1, 1), (7, 1), (7, 6), (1, 6)}


@pytest.mark.parametrize("grid", ["none", "square"])
def test_a_second_try_is_drawn_over_the_first(visit, api, grid):
    game, page = sheet_for(visit, api, grid)
    stroke(page, (1, 1), (7, 1), (4, 7), (1, 1))
    button(page, "Check my polygon").click()
    prompted(page, "Not yet")
    stroke(page, (2, 5), (2, 2), (6, 2))
    stroke(page, (2, 5), (6, 5), (6, 2))
    assert judged(api, game, page)["names"][0] == "rectangle"


def test_a_palm_on_the_sheet_neither_draws_nor_stops_a_finger_or_a_pen(visit, api):
    _, page = sheet_for(visit, api, "square", viewport=PHONE, has_touch=True)
    page.get_by_role("application").hover()
    devtools, top = page.context.new_cdp_session(page), page.evaluate("scrollY")

    def touch(kind, **places):
        points = [{"id": len(name), **pixel(place)} for name, place in places.items()]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def pen(kind, place):
        tip = {"pointerType": "pen", "button": "left", **pixel(place)}
        devtools.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **tip})

    def pixel(place):
        return dict(zip("xy", on_sheet(page, *place), strict=True))

    touch("Start", palm=(7, 1))
    touch("Cancel")

    touch("Start", palm=(7, 1))
    touch("Start", palm=(7, 1), finger=(1, 1))
    touch("Move", palm=(7, 1), finger=(1, 6))
    touch("End", finger=(1, 6))
    touch("Move", palm=(7, 3))
    touch("End")
    assert places(page) == {(1, 1), (1, 6)}

    touch("Start", palm=(7, 1))
    pen("Pressed", (1, 6))
    pen("Moved", (5, 6))
    touch("Move", palm=(7, 3))
    touch("End")
    pen("Moved", (1, 1))
    pen("Released", (1, 1))
    assert places(page) == {(1, 1), (1, 6), (5, 6)}
    assert page.evaluate("scrollY") == top

    # A flick must not cost the next tap. Its own times make it quick on a busy machine too.
    flick = [("Start", [pixel((0, 8))]), *(("Move", [pixel((x, 8))]) for x in (2, 4, 6, 8))]
    start = time.time()
    for step, (kind, points) in enumerate([*flick, ("End", [])]):
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + step / 100}
        devtools.send("Input.dispatchTouchEvent", event)
    button(page, "Clear").tap()
    expect(corners(page)).to_have_count(0)


def test_a_slow_or_failed_answer_loses_no_ink(visit, api):
    _, page = sheet_for(visit, api, "none")
    held = []
    page.route(RECOGNIZE, lambda route: held.append(route))
    stroke(page, (4, 1), (1, 1), (1, 6), (4, 1))
    with page.expect_request(RECOGNIZE):
        button(page, "Clear").click()
        stroke(page, (1, 1), (7, 1), (7, 6), (1, 6), (1, 1))
    noted(page, "Straightening")
    with page.expect_response(RECOGNIZE):
        held[0].continue_()
    held[1].fulfill(status=500)
    noted(page, "Your lines are safe")
    expect(corners(page)).to_have_count(0)
    page.unroute(RECOGNIZE)
    button(page, "Try again").click()
    noted(page, "4 sides")


def test_a_refusal_marks_its_place_and_gives_no_coordinates(visit, api):
    _, page = sheet_for(visit, api, "none", viewport=PHONE, locale="es")
    stroke(page, (1, 1), (7, 7), (7, 1), (1, 7), (1, 1))
    noted(page, "Las líneas se cruzan")
    assert marked(page) == pytest.approx((4, 4), abs=0.2)
    check_screen(page, "doodle-crossed")

    button(page, "Borrar").click()
    page.get_by_role("application").hover()
    for corner in [(1, 1), (5, 5), (5, 1), (1, 5)]:
        page.mouse.click(*on_sheet(page, *corner))
    button(page, "Revisar mi polígono").click()
    expect(page.locator(".prompt [role=alert]")).to_have_text(
        "Dos lados se cruzan en el círculo rojo. Mueve una esquina o deshaz."
    )
    assert marked(page) == pytest.approx((3, 3), abs=0.1)


def test_tracing_the_dots_gives_the_polygon_traced(visit, api):
    game, page = sheet_for(visit, api, "square")
    stroke(page, (1, 1), (7, 2), (5, 7), (4, 4), (1, 6), (1, 1), (4, 1.5), wobble=6)
    assert places(page) == {(1, 1), (7, 2), (5, 7), (4, 4), (1, 6)}
    stroke(page, (4, 4), (3, 3))
    assert places(page) == {(1, 1), (7, 2), (5, 7), (3, 3), (1, 6)}

    button(page, "Clear").click()
    stroke(page, (2, 1), (4, 1), (5, 2), (5, 4), (4, 5), (2, 5), (1, 4), (1, 2), (2, 1))
    expect(corners(page)).to_have_count(8)

    button(page, "Clear").click()
    stroke(page, (1, 1), (4, 1))
    stroke(page, (1, 5), (6, 5))
    stroke(page, (4, 1), (7, 1))
    stroke(page, (1, 5), (1, 0))
    stroke(page, (6, 5), (6, 1))
    assert sorted(judged(api, game, page)["vertices"]) == [[1, 1], [1, 5], [6, 1], [6, 5]]


def test_the_deck_builder_traces_triangle_dots_and_marks_a_crossing(visit):
    page = visit("#/teach/new-deck")
    page.get_by_label("Triangle dots").check()
    row = math.sqrt(3) / 2
    stroke(page, (1, 0), (6, 4 * row), (6, 0), (1, 4 * row), (1, 0))
    button(page, "Add to the deck").click()
    expect(page.locator(".builder .refusal")).to_contain_text("cross at the red ring")
    assert marked(page) == pytest.approx((3.5, 2 * row))
    check_screen(page, "teach-builder-crossed")

    button(page, "Undo").click()
    expect(page.locator(".sheet .fault")).to_have_count(0)
    stroke(page, (1, 0), (5, 0), (3, 4 * row), (1, 0), wobble=4)
    expect(corners(page)).to_have_count(3)
    button(page, "Add to the deck").click()
    expect(page.get_by_text("In the deck: 1")).to_be_visible()
