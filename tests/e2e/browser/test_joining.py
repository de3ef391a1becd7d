"""Joining as children do it: twice, from a pasted message, and under any name."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_fit, check_screen, module_address
from tests.e2e.browser.playing import button, sit

OPEN = {"open": True}
LONG_NAME = "W" * 80


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def test_a_child_who_joins_again_is_offered_their_own_seat_while_the_game_lasts(visit, api):
    game = api.new_game("doodle", [{"name": "Ada"}, OPEN, OPEN])
    code = game.created["join_code"]
    first = visit(f"#/join/{code}")
    opened_earlier = first.context.new_page()
    opened_earlier.goto(first.url)
    expect(button(opened_earlier, "Join")).to_be_visible()
    join(first, "Ben")
    expect(first.get_by_text("Ben (you)")).to_be_visible()
    first.close()

    page = opened_earlier
    join(page, "Benny")
    expect(page.get_by_role("heading", name="You already have a seat")).to_be_focused()
    expect(button(page, "Take another seat")).to_be_hidden()
    page.get_by_text("I am someone else").click()
    check_screen(page, "join-again")

    page.goto("/#/join")
    page.get_by_label("Code").fill(f"{code[:3]}-{code[3:]}".lower().replace("0", "o"))
    join(page, "")
    button(page, "Carry on as Ben").click()
    expect(page.get_by_text("Ben (you)")).to_be_visible()
    assert [seat["open"] for seat in game.view()["seats"]] == [False, False, True]

    page.get_by_role("link", name="Polyhall").click()
    game.act("host", "abort")
    page.goto(f"/#/join/{code}")
    expect(button(page, "Join")).to_be_visible()


def test_a_seat_that_was_taken_before_signing_in_is_offered_too(visit, district):
    game = district.person("teacher", "Ms Prism").new_game("doodle", [{}, OPEN, OPEN])
    page = visit(f"#/join/{game.created['join_code']}", at=district.system)
    link = page.url
    join(page, "Cy")
    expect(page.get_by_text("Cy (you)")).to_be_visible()
    pupil = {"token": district.person("pupil", "Cyrus").token, "name": "Cyrus", "teaches": False}
    page.evaluate("(text) => sessionStorage.setItem('polyhall.account', text)", json.dumps(pupil))
    page.goto(link)
    button(page, "Carry on as Cy").click()
    expect(page.get_by_text("Cy (you)")).to_be_visible()


def test_a_pasted_invitation_becomes_its_code(visit):
    link = "https://polyhall.example/#/join/K7M2QX"
    page = visit(permissions=["clipboard-write"])

    def paste(box, text):
        box.select_text()
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        box.press("ControlOrMeta+V")

    paste(page.get_by_label("Got a code?"), "PLEASE come!\nThe code is k7m2qx.")
    page.keyboard.press("Enter")
    box = page.get_by_label("Code", exact=True)
    expect(box).to_have_value("K7M2QX")
    paste(box, f"Come on 201026\n({link.replace('K7', 'B8')}).")
    expect(box).to_have_value("B8M2QX")

    codes = {
        f"https://mail.example/check?url={quote(link, safe='')}&data=123456": "K7M2QX",
        "THANKS! K7M2QX": "K7M2QX",
        "PLEASE use BCDFGH before Friday": "BCDFGH",
        "<kom-lqx>\N{ZERO WIDTH SPACE}": "K0M1QX",
    }
    read = "async ([module, texts]) => texts.map((await import(module)).codeIn)"
    found = page.evaluate(read, [module_address(page, "play/codes.js"), list(codes)])
    assert found == list(codes.values())


def test_a_long_name_breaks_no_screen(visit, api):
    game = api.new_game("shapes", [{"name": LONG_NAME}, OPEN])
    page = sit(visit, game, 0, host=True)
    expect(page.locator(".lobby")).to_contain_text(LONG_NAME)
    check_fit(page, "long-name-lobby")
    api.post("/v1/joins", json={"code": game.created["join_code"], "name": "M" * 80})
    expect(page.locator(".prompt")).to_be_visible()
    check_fit(page, "long-name")
    button(page, "Change device").click()
    button(page, LONG_NAME).click()
    expect(page.get_by_role("dialog")).to_contain_text("?")
    check_fit(page, "long-name-dialog")
    button(page, "Cancel").click()
    game.act(0, "resign")
    expect(page.locator(".prompt.won")).to_be_visible()
    check_fit(page, "long-name-end")
