import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import (
    announced,
    button,
    polygon,
    press,
    prompted,
    sit,
    standard_game,
    tab_to,
)

FORBIDDEN_WORDS = re.compile(
    "right angle|acute|obtuse|parallel|perpendicular|congruent|equal", re.I
)


def test_two_browsers_capture_challenge_claim_and_steal_to_the_end(visit, api):
    game = standard_game(api, ["A5", "A2", "A4", "A16"], ["S14", "S11", "S15", "S8"])
    ada, ben = sit(visit, game, 0), sit(visit, game, 1)

    button(ada, "Flip the cards").click()
    polygon(ada, "K").click()
    check_screen(ada, "capture-choose")
    button(ada, "Capture K").click()
    prompted(ben, "Does it fit the cards?")
    announced(ben, "Ada took K.")
    expect(ben.locator(".marks")).to_have_count(0)
    button(ben, "Challenge").click()
    for page in (ada, ben):
        expect(page.locator(".verdict")).to_contain_text("K goes to Ben.")
    wrong = game.view()["state"]["last_ruling"]["capture"]["verdicts"][0]
    expect(ada.locator(".verdict .fails")).to_contain_text(wrong["sentence"])
    expect(ada.locator(".verdict .marks")).to_have_attribute("d", re.compile("M"))

    button(ben, "Flip the cards").click()
    polygon(ben, "M").click()
    button(ben, "Capture M").click()
    prompted(ada, "Does it fit the cards?")
    check_screen(ada, "capture-respond")
    button(ada, "Agree").click()

    button(ada, "Flip the cards").click()
    button(ada, "No match").click()
    polygon(ben, "B").click()
    button(ben, "Claim B").click()
    button(ben, "Flip the cards").click()
    polygon(ben, "I").click()
    expect(button(ben, "Capture I")).to_be_disabled()
    ben.get_by_label("Your pick for the side card").select_option(index=2)
    check_screen(ben, "capture-steal")
    button(ben, "Capture I").click()
    button(ada, "Agree").click()

    prompted(ben, "You win!")
    prompted(ada, "Ben wins!")
    assert game.view()["state"]["captured"] == [[], ["B", "I", "K", "M"]]
    check_screen(ben, "capture-end")


def test_a_polygon_is_stolen_with_one_of_two_steal_cards_by_keyboard(visit, api):
    game = standard_game(api, ["A16", "A13"], ["S14", "S8"])
    for seat, kind, fields in [
        (0, "flip", {}),
        (0, "capture", {"polygon": "I"}),
        (1, "accept", {}),
    ]:
        game.act(seat, kind, **fields)
    page = sit(visit, game, 0, 1)
    prompted(page, "Ben: Your turn to flip")
    press(page, "Enter")
    prompted(page, "Ben: Find a polygon")
    tab_to(page, polygon(page, "I"))
    press(page, "Enter")
    expect(page.locator(".prompt")).to_contain_text("You are stealing I from Ada.")
    press(page, "End Tab Enter")
    prompted(page, "Pass the screen to Ada")
    press(page, "Tab Enter")
    prompted(page, "Ada: Does it fit")
    announced(page, "Ben stole I from Ada.")
    expect(page.locator(".bid")).to_contain_text("Ben stole I from Ada.")
    tab_to(page, button(page, "Agree"))
    press(page, "Enter")
    prompted(page, "Ben wins!")
    expect(page.locator(".verdict")).to_contain_text("Ben stole I from Ada.")
    capture = game.view()["state"]["last_ruling"]["capture"]
    assert (capture["owner"], capture["picks"]) == (0, {"side": "congruent_sides"})


def test_polygons_are_described_by_their_measures_and_hints_only_suggest(visit, api):
    game = standard_game(api, ["A1"], ["S10"], [{}], referee="always", hints=True)
    page = sit(visit, game, 0)
    button(page, "Flip the cards").click()
    expect(polygon(page, "B")).to_have_accessible_name(re.compile("Polygon B.*90°"))
    centre = page.get_by_role("group", name="The centre").aria_snapshot()
    assert not FORBIDDEN_WORDS.search(centre)

    button(page, "Hint").click()
    expect(polygon(page, "H")).to_have_attribute("aria-pressed", "true")
    assert game.view()["state"]["phase"] == "choose"


def test_the_page_the_cards_and_the_rulings_turn_to_spanish(visit, api):
    game = standard_game(api, ["A5", "A14"], ["S14", "S16"], [{}], referee="always")
    page = sit(visit, game, 0)
    button(page, "Flip the cards").click()
    polygon(page, "I").click()
    button(page, "Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator(".card.angle")).to_contain_text("ángulo recto")
    button(page, "Capturar I").click()
    expect(page.locator(".verdicts")).to_contain_text("lados")
    button(page, "Voltear las cartas").click()
    expect(page.get_by_role("combobox")).to_have_count(2)
    check_screen(page, "capture-spanish")
