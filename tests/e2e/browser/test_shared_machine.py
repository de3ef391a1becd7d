"""Several people at one browser, each of whom finds only what is their own."""

import json

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button, prompted
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import bearer
from tests.support.lessons import Lesson

STORED = "JSON.stringify([localStorage, sessionStorage])"


def new_tab(page, address):
    tab = page.context.new_page()
    tab.goto(f"/{address}")
    return tab


def duplicate(page):
    """A page's popup starts with a copy of its tab's storage, as a duplicated tab does."""
    with page.expect_popup() as opening:
        page.evaluate("open(location.href)")
    return opening.value


def end_session(page, system, area):
    token = page.evaluate(f"JSON.parse({area}['polyhall.account']).token")
    system.api.delete("/v1/sessions/current", headers=bearer(token)).raise_for_status()


def test_a_colleague_finds_no_table_or_draft_and_the_draft_waits(visit, hosted, district):
    tess, cole = district.person("teacher", "Tess"), district.person("teacher", "Cole")
    tess_badge = badge_link(district, tess)
    page = visit(tess_badge, at=hosted)
    link(page, "Build a deck").click()
    page.get_by_label("Deck name").fill("Her quiz")
    playing = new_tab(page, "")
    button(playing.get_by_role("region", name="Shapes"), "Play the robot").click()
    prompted(playing, "Put your peg")
    game = playing.url.rpartition("/")[2]

    end_session(page, hosted, "localStorage")
    link(page, "Teach").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    playing.reload()
    prompted(playing, "Put your peg")
    link(playing, "Play").click()
    expect(playing.get_by_label("Got a code?")).to_be_visible()
    playing.go_back()
    expect(playing.get_by_text("This browser has no seat at that game.")).to_be_visible()

    page.goto(f"/{badge_link(district, cole)}")
    link(page, "Build a deck").click()
    expect(page.get_by_label("Deck name")).to_have_value("")
    page.get_by_label("Deck name").fill("His quiz")
    expect(link(playing, "Cole")).to_be_visible()
    assert game not in playing.evaluate(STORED)

    # Cole does not sign out.
    playing.goto(f"/{tess_badge}")
    expect(page.get_by_label("Deck name")).to_have_value("Her quiz")
    link(playing, "Tess").click()
    button(playing, "Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    page.goto(f"/{tess_badge}")
    expect(page.get_by_label("Deck name")).to_have_value("Her quiz")


def test_pupils_come_and_go_beside_a_teachers_tab(visit, hosted, district):
    teacher = district.person("teacher", "Tess")
    badge = badge_link(district, teacher)
    lesson = Lesson(hosted.api, teacher.token, game="shapes")
    page = visit(badge, at=hosted)
    link(page, "Build a deck").click()
    page.get_by_label("Deck name").fill("Her quiz")
    page.goto(f"/#/teach/lessons/{lesson.id}")
    joining = f"#/join/{lesson.created['join_code']}"

    guest = new_tab(page, joining)
    guest.get_by_label("Your name").fill("Kit")
    check_screen(guest, "join-at-a-teachers-machine")
    button(guest, "Join").click()
    expect(guest.get_by_text("Kit (you)")).to_be_visible()
    expect(link(guest, "Sign in")).to_be_visible()

    ada_badge = badge_link(district, district.person("pupil", "Ada"))
    pupil = new_tab(page, ada_badge)
    expect(link(pupil, "Ada")).to_be_visible()
    pupil.goto(f"/{joining}")
    expect(button(pupil, "I am not Ada")).to_be_visible()
    button(pupil, "Join").click()
    prompted(pupil, "")
    assert lesson.seating() == [["Kit", "Ada"]]
    button(page, "Pause all").click()
    expect(button(page, "Pause all")).to_have_count(0)
    assert lesson.statuses() == ["paused"]

    twin = duplicate(pupil)
    link(twin, "Ada").click()
    button(twin, "Sign out").click()
    expect(pupil.get_by_label("Got a code?")).to_be_visible()
    expect(link(pupil, "Sign in")).to_be_visible()

    pupil.goto(f"/{ada_badge}")
    expect(link(pupil, "Ada")).to_be_visible()
    end_session(pupil, hosted, "sessionStorage")
    expect(link(pupil, "Ada")).to_have_count(0)
    pupil.goto("/#/teach")
    pupil.reload()
    expect(pupil.get_by_role("heading", name="Sign in")).to_be_visible()

    link(page, "Teach").click()
    expect(page.get_by_role("link", name="Her quiz")).to_be_visible()


def test_what_release_0_1_kept_becomes_its_owners(visit, hosted, district):
    teacher = district.person("teacher", "Tess")
    game = teacher.new_game("shapes", [{}, {}])
    cards = {"polygons": [], "angle_cards": [], "side_cards": []}
    kept = {
        "account": {"token": teacher.token, "name": "Tess", "teaches": True},
        "games": [{"id": game.id, "game": "shapes", "seats": {0: game.tokens[0]}}],
        "deck..": {"name": "Old quiz", "grid": "square", "corners": [], **cards},
    }
    stored = [{"name": f"polyhall.{key}", "value": json.dumps(kept[key])} for key in kept]
    state = {"origins": [{"origin": hosted.url, "localStorage": stored}]}
    page = visit(f"#/game/{game.id}", at=hosted, storage_state=state)
    prompted(page, "Put your peg")
    link(page, "Teach").click()
    page.get_by_role("link", name="Old quiz").click()
    expect(page.get_by_label("Deck name")).to_have_value("Old quiz")

    page.goto(f"/{badge_link(district, district.person('teacher', 'Cole'))}")
    expect(link(page, "Build a deck")).to_be_visible()
    expect(page.get_by_text("Not saved yet")).to_have_count(0)
    assert game.id not in page.evaluate(STORED)
