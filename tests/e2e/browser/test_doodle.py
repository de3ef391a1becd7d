from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_screen
from tests.e2e.browser.playing import announced, button, doodle, on_sheet, press, prompted, sit


def last_outline(game, seat=0):
    return game.view()["state"]["last_ruling"]["answers"][seat]["outline"]


def test_a_miss_is_explained_and_mended_and_the_game_is_played_to_its_end(visit, api):
    seats = [{"name": "Ada"}, {"ai": "expert"}]
    game = doodle(api, ["A5", "A2"], ["S14", "S15"], seats, hints=True)
    page = sit(visit, game, 0)
    button(page, "Flip the cards").click()
    for x, y in [(1, 1), (7, 1), (6, 5), (2, 6)]:
        page.mouse.click(*on_sheet(page, x + 0.2, y - 0.2))
    button(page, "Check my polygon").click()
    prompted(page, "Not yet! Tries left: 9")
    expect(page.locator(".verdict .fails")).to_contain_text("right angle")
    expect(page.locator(".verdict .marked")).to_be_visible()
    check_screen(page, "doodle-miss")

    page.mouse.move(*on_sheet(page, 2, 6))
    page.mouse.down()
    page.mouse.move(*on_sheet(page, 1, 6), steps=3)
    page.mouse.up()
    button(page, "Check my polygon").click()
    prompted(page, "The next cards are ready")
    assert last_outline(game) == [[1, 1], [7, 1], [6, 5], [1, 6]]
    expect(page.locator(".results .marked")).to_be_visible()
    check_screen(page, "doodle-results")

    button(page, "Next round").click()
    button(page, "None can").click()
    expect(page.locator(".verdict")).to_contain_text("There is a polygon that fits")
    button(page, "Hint").click()
    button(page, "Check my polygon").click()
    prompted(page, "win")
    assert game.view()["state"]["scores"][0] == 2


def test_two_people_share_a_phone_and_triangular_paper_by_touch_and_keys(visit, api):
    game = doodle(api, ["A6"], ["S10"], [{"name": "Ada"}, {"name": "Ben"}], grid="triangular")
    page = sit(visit, game, 0, 1, viewport=PHONE, has_touch=True)
    button(page, "Flip the cards").tap()
    for x, y in [(1, 0), (5, 0), (3, 3.46)]:
        page.touchscreen.tap(*on_sheet(page, x, y))
    check_screen(page, "doodle-triangles")
    button(page, "Check my polygon").tap()
    button(page, "Hide my answer").tap()
    prompted(page, "Pass the screen to Ben")
    button(page, "Ready").tap()

    prompted(page, "Ben: Draw a polygon")
    expect(page.locator(".sheet .corner, .verdict")).to_have_count(0)
    press(page, "Enter ArrowRight ArrowRight Enter ArrowUp Enter Backspace ArrowUp ArrowLeft Enter")
    announced(page, "Corner 3: 3 across, 3.46 up")
    press(page, "Tab Enter")
    prompted(page, "Ada and Ben share the win!")
