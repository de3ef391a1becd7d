"""Sort in the browser. Its questions are dealt by chance, so the hint tells a test the answer."""

import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, TABLET, check_fit, check_screen, middle_of, tap_at
from tests.e2e.browser.playing import (
    ADA_AND_BEN,
    announced,
    button,
    choose,
    polygon,
    press,
    prompted,
    sit,
)
from tests.e2e.browser.replaying import open_game, play_on


def marked(page):
    return page.locator(".sort-sheet[aria-pressed=true]")


def answer_missing(page, game, seat, missed):
    """Marks what fits, but for these."""
    wanted = set(game.hint(seat)["action"]["polygons"]) ^ set(missed)
    for letter in wanted:
        polygon(page, letter).click()
    button(page, "Check my answer" if wanted else "None of them fit").click()


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def drag_finger(page, start, end):
    screen = page.context.new_cdp_session(page)
    for kind, touched in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        points = [{"x": x, "y": y} for x, y in touched]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def turn_of(page):
    return float(re.search(r"\((.*)deg", page.locator(".turning").get_attribute("style"))[1])


def test_a_child_alone_looks_closer_misses_and_is_shown_why(visit, api):
    game = api.new_game("sort", [{"name": "Ada"}], rounds=2, skills=["quadrilaterals"], hints=True)
    page = sit(visit, game, 0, viewport=TABLET, has_touch=True)
    prompted(page, "Ready?")
    check_fit(page, "sort-start")
    button(page, "First question").click()
    announced(page, "Which polygons fit?")
    expect(polygon(page, "A")).to_have_accessible_name(re.compile("Polygon A. Inside angles"))
    expect(button(page, "Check my answer")).to_be_disabled()
    press(page, "b ArrowRight Space")
    expect(button(page, "None of them fit")).to_be_disabled()
    page.reload()
    expect(marked(page)).to_have_text(["B", "C"])
    check_screen(page, "sort-question")

    button(page, "Look closer at polygon A").click()
    stage, reading = page.get_by_role("application"), page.locator(".reading")
    button(page, "Turn right").click()
    turned = turn_of(page)
    assert turned > 0
    x, y = middle_of(stage)
    stage.hover()
    drag_finger(page, (x + 200, y), (x, y + 200))
    assert abs(turn_of(page) - turned - 90) < 8
    choose(page, "Tools", "Square corner")
    for corner in "AC":
        stage.hover()
        tap_at(page, [middle_of(stage.locator(".letters text", has_text=corner))])
        expect(reading).to_contain_text(f"corner {corner}")
    drag(page, middle_of(stage.locator(".tool")), middle_of(stage.get_by_text("A")))
    expect(reading).to_contain_text(re.compile("corner [ABD]"))
    check_screen(page, "sort-square-corner")
    choose(page, "Tools", "Ruler")
    stage.press("ArrowRight")
    expect(reading).to_have_text(re.compile(r"(Side [A-D]{2}: \d\.\d ?){2}"))
    check_fit(page, "sort-ruler")
    press(page, "a Escape")
    expect(marked(page)).to_have_text(["B", "C"])

    press(page, "b c")
    answer_missing(page, game, 0, "AD")
    expect(page.locator(".sort-tally")).to_have_text("4 of 6 right")
    expect(page.locator("main [role=status]")).to_have_text("4 of 6 right")
    expect(page.locator(".contrast")).to_have_count(2)
    expect(page.locator(".contrast .marked")).to_have_count(4)
    expect(page.locator(".contrast").last).to_contain_text(re.compile("Polygon D.*You.*Compare"))
    check_screen(page, "sort-ruling")
    polygon(page, "B").click()
    expect(page.get_by_role("dialog").locator(".verdicts li").first).to_be_visible()
    press(page, "Escape")

    button(page, "Next question").click()
    prompted(page, "Tap every polygon")
    expect(marked(page)).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("Can you see why?")
    button(page, "Check my answer" if marked(page).count() else "None of them fit").click()
    expect(page.locator(".sort-tally")).to_have_text("All 6 right!")
    check_fit(page, "sort-end")


def test_two_on_one_screen_keep_their_answers_secret_and_the_class_discusses_a_miss(visit, api):
    game = api.new_game("sort", ADA_AND_BEN, rounds=1, skills=["right_angles"], hints=True)
    page = sit(visit, game, 0, 1)
    button(page, "First question").click()
    prompted(page, "Ada: Tap every polygon")
    answer_missing(page, game, 0, "CE")
    prompted(page, "Pass the screen to Ben")
    expect(page.locator(".sort-sheet")).to_have_count(0)
    button(page, "Ready").click()
    prompted(page, "Ben: Tap every polygon")
    expect(marked(page)).to_have_count(0)
    answer_missing(page, game, 1, "")
    prompted(page, "Ben wins!")
    expect(page.locator(".contrast .chip.wrong")).to_have_text([re.compile("by Ada$")] * 2)

    page = open_game(visit, game, "at=1")
    page.get_by_role("button", name="Ada: Misjudged C and E").click()
    expect(page.locator(".note .marked")).to_have_count(4)
    check_screen(page, "sort-replay")
    button(page, "Projector view").click()
    expect(page.locator(".moment")).to_contain_text("Do you agree?")
    expect(page.locator(".tray, .verdicts")).to_have_count(0)
    expect(page.locator("main")).not_to_contain_text("Ada")
    check_fit(page, "sort-projector")
    press(page, "Space")
    expect(page.locator(".exhibit .contrast")).to_have_count(2)
    check_screen(page, "sort-projector-ruling")
    page.goto(f"/#/replay/game/{game.id}?at=3")
    page.reload()
    expect(page.locator(".note")).to_be_visible()
    assert play_on(page)["state"]["question"] == game.view()["state"]["last_question"]


def test_the_tools_are_put_away_when_the_round_moves_on(visit, api):
    game = api.new_game("sort", ADA_AND_BEN, rounds=1, skills=["convexity"])
    game.act(0, "flip")
    game.act(0, "pick", polygons=["B"])
    page = sit(visit, game, 0)
    button(page, "Look closer at polygon A").click()
    expect(page.get_by_role("application")).to_be_visible()
    game.act(1, "pick", polygons=[])
    expect(page.locator(".tray .sort-sheet")).to_have_count(6)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_relations_are_set_up_and_played_with_a_robot_in_spanish(visit):
    page = visit("#/new/sort", locale="es-MX", viewport=PHONE)
    page.get_by_text("Preguntar sobre: Todo").click()
    choose(page, "Preguntar sobre", "Siempre, a veces, nunca")
    check_screen(page, "sort-setup")
    button(page, "Empezar").click()
    button(page, "Primera pregunta").click()
    expect(page.locator(".question")).to_contain_text(re.compile("¿Es un .* o nunca un "))
    page.get_by_role("button", name="A veces").click()
    check_screen(page, "sort-relation")
    button(page, "Revisar mi respuesta").click()
    expect(page.locator(".truth")).to_contain_text("Dijiste «a veces»")
    expect(page.locator(".specimen .marked").first).to_be_visible()
    # The robot has flipped by now, and the ruling stays until the child goes on.
    expect(button(page, "Siguiente pregunta")).to_be_in_viewport()
    check_screen(page, "sort-relation-ruling")
    button(page, "Siguiente pregunta").click()
    expect(page.locator(".question-progress")).to_have_text("Pregunta 2 de 10")


def test_a_teacher_prints_a_worksheet_and_adds_a_name_to_a_deck(visit):
    page = visit("#/teach")
    page.get_by_role("link", name="Sort worksheet").click()
    choose(page, "Questions", "5")
    page.get_by_text("Ask about: Everything").click()
    choose(page, "Ask about", "Kinds of triangle")
    choose(page, "Ask about", "Convex and concave")
    choose(page, "Language of the sheet", "Español")
    page.get_by_label("Sheet number").fill("42")
    check_screen(page, "sort-worksheet")
    with page.expect_popup() as opened:
        button(page, "Print").click()
    expect(opened.value).to_have_url(re.compile("skills=triangles&skills=convexity"))
    expect(opened.value.locator("h2").first).to_have_text("Clasifica · Hoja 42")
    expect(opened.value.locator(".key li")).to_have_count(5)

    page.goto("/#/teach/new-deck")
    pile = page.locator(".pile").first
    pile.get_by_label("A card with a name").select_option(label="A rhombus")
    button(pile, "Add the name").click()
    expect(pile.locator(".deck-cards label").last).to_contain_text("A rhombus")
    expect(pile.get_by_role("checkbox").last).to_be_checked()
    check_fit(page, "deck-names")
