from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button, choose, on_sheet, press
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import bearer, ok, refused


def sketch(page, *corners):
    page.get_by_role("application").hover()
    for corner in corners:
        page.mouse.click(*on_sheet(page, *corner))


def draw(page, *corners):
    sketch(page, *corners)
    button(page, "Add to the deck").click()


def test_a_teacher_draws_a_deck_reads_its_report_and_prints_it(visit, hosted, district):
    teacher = district.person("teacher")
    page = visit(badge_link(district, teacher), at=hosted)
    link(page, "Build a deck").click()
    page.get_by_label("Deck name").fill("<b>Week 3</b>")
    draw(page, (0, 0), (4, 0), (0, 3))
    expect(page.get_by_text("In the deck: 1")).to_be_visible()

    page.get_by_label("Triangle dots").check()
    page.get_by_role("application").focus()
    press(page, "Enter ArrowRight Enter ArrowUp ArrowLeft Enter")
    page.reload()
    button(page, "Add to the deck").click()
    expect(page.get_by_text("In the deck: 2")).to_be_visible()

    sides = page.locator(".pile").last
    button(sides, "Choose none").click()
    sides.get_by_label("All sides are the same length").check()
    sides.get_by_label("How many").fill("7")
    button(sides, "Add the card").click()
    check_screen(page, "teach-builder")
    button(page, "Save and check").click()

    expect(page.get_by_role("heading", name="<b>Week 3</b>")).to_be_visible()
    path = f"/v1/decks/{page.url.rpartition('/')[2]}"
    deck, report = ok(teacher.get(path)), ok(teacher.get(f"{path}/report"))
    assert deck["polygons"][0] == {"id": "A", "vertices": [[0, 0], [4, 0], [0, 3]]}
    assert [card["polygons"] for card in report["cards"][-2:]] == [["B"], []]
    page.get_by_text("cards match no polygon").click()
    expect(page.locator("details[open]")).to_contain_text("Exactly 7 sides")
    check_screen(page, "teach-deck")

    with page.expect_popup() as printing:
        button(page, "Print").click()
    expect(printing.value.locator("body")).to_contain_text("Exactly 7 sides")
    ticket = printing.value.url.partition("?")[2]
    other = ok(teacher.post(f"{path}/copies", json={}), 201)["id"]
    refused(hosted.api.get(f"/v1/decks/{other}/printable?{ticket}"), 401, "unauthenticated")
    refused(hosted.api.get(f"{path}/printable"), 404, "not_found")


def test_on_an_open_server_the_browser_that_made_a_deck_may_change_it(visit, api):
    page = visit("#/teach/new-deck?from=starter")
    page.get_by_label("Deck name").fill("Week 4")
    button(page, "Save and check").click()
    expect(link(page, "Edit")).to_be_visible()
    page.goto("/#/new/doodle")
    expect(page.get_by_role("group", name="Deck")).to_contain_text("Week 4")
    page.go_back()
    link(page, "Edit").click()
    path = f"/v1/decks/{page.url.split('/')[-2]}"
    button(page, "Remove polygon A").click()
    draw(page, (0, 0), (4, 4), (4, 0), (0, 4))
    expect(page.locator(".builder .refusal")).to_contain_text("cross")
    token = page.evaluate("JSON.parse(localStorage['polyhall.decks'])[0].token")
    ok(api.put(path, json=ok(api.get(path)), headers=bearer(token)))
    button(page, "Save and check").click()
    button(page, "Save without it").click()
    button(page, "Save mine").click()
    button(page, "Delete").click()
    assert len(ok(api.get(path))["polygons"]) == 13
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("heading", name="Teacher's desk")).to_be_visible()
    refused(api.get(path), 404, "not_found")


def test_a_slow_save_makes_one_deck_however_often_it_is_clicked(visit):
    page = visit("#/teach/new-deck?from=starter")
    save = button(page, "Save and check")
    expect(save).to_be_visible()
    saves, reads = [], []
    page.route("**/v1/decks", lambda route: saves.append(route))
    page.route("**/v1/decks/*/report", lambda route: reads.append(route))
    save.click()
    page.get_by_label("Deck name").fill("Typing redraws the form")
    save.click()
    box = save.bounding_box()
    with page.expect_request("**/v1/decks/*/report"):
        saves[0].continue_()
    # The builder stays in sight until the saved deck's page has loaded.
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    # A save that the click had started would reach its route before this is answered.
    assert page.evaluate("fetch('/v1/server').then((answer) => answer.ok)")
    assert len(saves) == 1
    reads[0].continue_()
    expect(link(page, "Edit")).to_be_visible()
    assert len(saves) == 1
    link(page, "Carry on editing").click()
    expect(page.get_by_label("Deck name")).to_have_value("Typing redraws the form")


def test_the_builder_loses_nothing_and_warns_of_a_short_deck(visit, api):
    page = visit("#/teach/new-deck")
    page.get_by_label("Deck name").fill("Week 5")
    sketch(page, (0, 0), (4, 0), (0, 3))
    page.get_by_label("Triangle dots").click()
    expect(page.get_by_text("In the deck: 1")).to_be_visible()
    button(page, "Remove polygon A").click()
    button(page, "Put polygon A back").click()
    expect(page.locator(".caution")).to_contain_text("polygons can all be gone after 1 turn.")
    sides = page.locator(".pile").last
    sides.get_by_label("How many").fill("7")
    button(sides, "Add the card").click()
    sides.get_by_label("Exactly 7 sides").uncheck()
    check_screen(page, "teach-builder-short")

    other = page.context.new_page()
    other.goto("/#/teach")
    expect(other.get_by_text("Not saved yet")).to_be_visible()
    check_screen(other, "teach-unsaved-deck")
    other.get_by_text("Not saved yet").click()
    expect(other.get_by_label("Exactly 7 sides")).not_to_be_checked()
    other.get_by_label("Square dots").click()
    expect(page.get_by_label("Square dots")).to_be_checked()
    sketch(page, (0, 0), (2, 0))
    page.get_by_label("Triangle dots").click()
    button(page, "Cancel").click()
    expect(page.get_by_label("Square dots")).to_be_checked()
    sketch(page, (2, 2), (0, 2))
    button(page, "Save and check").click()
    expect(page.locator(".faulty").first).to_contain_text("With 4 players")
    expect(other.get_by_text("In the deck: 0")).to_be_visible()
    path = f"/v1/decks/{page.url.rpartition('/')[2]}"
    assert [len(each["vertices"]) for each in ok(api.get(path))["polygons"]] == [3, 4]

    link(page, "Edit").click()
    page.get_by_label("Exactly 7 sides").check()
    token = page.evaluate("JSON.parse(localStorage['polyhall.decks'])[0].token")
    api.delete(path, headers=bearer(token)).raise_for_status()
    page.reload()
    button(page, "Save and check").click()
    button(page, "Save as a new deck").click()
    expect(page.locator("ul.deck-cards")).to_contain_text("Exactly 7 sides")

    link(page, "Try it").click()
    expect(button(page, "Start")).to_be_visible()
    expect(page.locator(".caution")).to_have_count(0)
    choose(page, "Players", "3")
    expect(page.locator(".caution")).to_contain_text("With 3 players")
    check_screen(page, "setup-short-deck")
