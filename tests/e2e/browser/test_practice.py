"""Practice, as a child meets it. A simulated pupil says what to answer."""

import re
from random import Random

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_fit, check_screen, double_tap
from tests.e2e.browser.playing import button, choose, polygon
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.practice_api import Practice, practise_until_named
from tests.support.pupils import Pupil


def practice_at(page, api):
    """The one that is on the screen, to be looked at or played on through the API."""
    page.wait_for_url(re.compile("#/game/"))
    game_id = page.url.rpartition("/")[2]
    [key] = [k for k in page.evaluate("Object.keys(sessionStorage)") if k.endswith(f".{game_id}")]
    token = page.evaluate("key => JSON.parse(sessionStorage[key]).seats[0]", key)
    return Practice(api, {"id": game_id, "token": token})


def answer_one(page, practice, pupil, flip):
    button(page, flip).click()
    expect(button(page, "Check my answer")).to_be_visible()
    answer = pupil.answer(practice.view()["state"]["question"])
    for letter in answer["polygons"]:
        polygon(page, letter).click()
    button(page, "Check my answer" if answer["polygons"] else "None of them fit").click()
    expect(page.locator(".sort-tally")).to_be_visible()


def pot(page, title):
    return page.locator(".pot", has_text=title)


def test_a_pupil_practises_carries_on_elsewhere_and_sees_their_skills_grow(visit, district):
    ada, system = district.person("pupil", "Ada"), district.system
    careful = Pupil(Random(1), slips=0)
    page = visit(badge_link(district, ada), at=system)
    expect(page.locator(".windowsill")).to_contain_text("Play or practise")
    link(page, "Practise").click()
    expect(pot(page, "Parallel sides")).to_contain_text("Not tried yet")
    check_screen(page, "practice-first")
    choose(page, "How many questions?", "5")
    double_tap(pot(page, "Parallel sides"))
    practice = practice_at(page, system.api)
    answer_one(page, practice, careful, "First question")
    expect(button(page, "Give up")).to_have_count(0)
    link(page, "Back").click()
    expect(pot(page, "Parallel sides")).not_to_contain_text("Not tried yet")
    assert len(ok(ada.get("/v1/games"))["games"]) == 1

    button(page, "Carry on").click()
    practice.play(careful, rounds=3)
    expect(page.get_by_text(re.compile("4 of 5")).first).to_be_attached()
    answer_one(page, practice, careful, "Next question")
    check_fit(page, "practice-last-round")
    link(page, "See how you are growing").click()
    expect(page.get_by_text("You got 30 answers right.")).to_be_visible()
    expect(pot(page, "Parallel sides")).to_contain_text("It grew!")
    check_screen(page, "practice-done")

    swapper = Pupil(Random(2), "acute_obtuse_swap", follows=1, slips=0)
    practise_until_named(ada, swapper, "acute_obtuse_swap", skills=["angle_sizes"])
    badge, left = badge_link(district, ada), Practice.start(ada)
    phone = visit(badge, at=system, viewport=PHONE)
    expect(phone.locator(".windowsill")).to_contain_text("something to look at again")
    expect(phone.locator(".own-game").first).to_contain_text("Practice")
    expect(phone.get_by_text("Take your seat")).to_have_count(0)
    check_screen(phone, "practice-own-page")
    link(phone, "Carry on practising").click()
    idea = phone.locator(".idea", has_text="small and sharp")
    expect(idea.locator(".marked")).to_be_visible()
    expect(phone.locator("main")).not_to_contain_text(re.compile("guess|mixes|%", re.IGNORECASE))
    check_screen(phone, "practice-look-again")
    link(idea, "See the question").click()
    expect(phone.locator(".contrast").first).to_be_visible()
    check_fit(phone, "practice-moment")
    phone.go_back()
    button(idea, "Practise this").click()
    assert practice_at(phone, system.api).view()["options"]["skills"] == ["angle_sizes"]
    assert left.view()["status"] == "finished"


def test_a_visitor_practises_for_one_sitting_in_spanish(visit, hosted):
    page = visit(at=hosted, locale="es-MX")
    expect(link(page, "Practicar")).to_be_visible()
    check_screen(page, "practice-home")
    link(page, "Practicar").click()
    choose(page, "¿Cuántas preguntas?", "5")
    pot(page, "Ángulos rectos").click()
    practice_at(page, hosted.api).play(Pupil(Random(3), slips=0))
    link(page, "Mira cómo vas creciendo").click()
    page.reload()
    expect(pot(page, "Ángulos rectos")).to_contain_text("¡Creció!")
    check_screen(page, "practice-visitor")

    button(page, "Le toca a otra persona").click()
    button(page, "Empezar de nuevo").click()
    expect(pot(page, "Ángulos rectos")).to_contain_text("Sin probar")
