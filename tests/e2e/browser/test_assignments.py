"""A teacher sets assignments, and a pupil does one, with a browser each."""

import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_fit, check_screen, double_tap
from tests.e2e.browser.playing import button, choose
from tests.e2e.browser.teaching import badge_link, link
from tests.e2e.browser.test_teach_spanish import ALL_THAT_IS_SAID, ENGLISH
from tests.support.api import ok
from tests.support.assignments import Room, Try, day_in


def tile(page, title):
    return page.locator(".own-assignments .tile", has_text=title)


def row(page, name):
    return page.locator(".pupils-work li", has_text=name)


def test_a_teacher_sets_work_and_sees_a_pupil_finish_it_on_a_second_device(visit, district):
    room = Room(district, "Ada Arco", "Beto Base", "Cy Cubo", "Di Delta")
    ada, beto, *_ = room.pupils.values()

    def signed_in(member, **options):
        return visit(badge_link(district, member), at=district.system, **options)

    desk = signed_in(room.teacher)
    link(desk, "Set an assignment").click()
    choose(desk, "Skills", "Right angles")
    choose(desk, "For", "Some pupils")
    button(desk, "Assign it").click()
    expect(desk.locator(".refusal")).to_have_text("Choose at least one pupil.")
    for name in ("Ada Arco", "Beto Base", "Cy Cubo"):
        desk.get_by_label(name).check()
    desk.reload()
    expect(desk.get_by_text("Chosen: 3 of 4")).to_be_visible()
    check_screen(desk, "assignment-practice")
    double_tap(button(desk, "Assign it"))
    expect(desk.get_by_role("heading", name="Practice: Right angles")).to_be_visible()

    desk.locator(".back-link").click()
    link(desk, "Set an assignment").click()
    desk.get_by_role("group", name="What to do").get_by_label("Polygon Capture").check()
    choose(desk, "Each pupil plays", "Against a robot")
    desk.get_by_label("Title").fill("Captura <b>ya</b>")
    check_fit(desk, "assignment-game")
    button(desk, "Assign it").click()
    expect(desk.locator(".assignment-summary")).to_contain_text("Deck: ")
    link(desk, "Edit").click()
    desk.get_by_label("Due date").fill(day_in(-3))
    button(desk, "Save").click()
    expect(desk.get_by_text("Was due")).to_be_visible()
    made = ok(room.teacher.get("/v1/assignments"))["assignments"]
    assert [(each["game"], each["assigned"]) for each in made] == [
        ("polygon_capture", 4),
        (None, 3),
    ]

    path = room.assign(title="Esquinas", practice={"rounds": 1, "skills": ["right_angles"]})
    Try(beto, path).act({"type": "resign"})
    desk.goto("/#/teach")
    expect(desk.locator(".assignment")).to_have_count(3)
    check_fit(desk, "assignments-desk")
    desk.locator(".assignment", has_text="Esquinas").click()

    page = signed_in(ada)
    expect(tile(page, "Captura <b>ya</b>")).to_contain_text("Late, but you can still do it")
    tile(page, "Esquinas").click()
    button(page, "First question").click()
    expect(row(desk, "Ada")).to_contain_text("Started")

    phone = signed_in(ada, viewport=PHONE)
    expect(tile(phone, "Esquinas")).to_contain_text("Carry on")
    expect(phone.get_by_text("Beto")).to_have_count(0)
    tile(phone, "Esquinas").click()
    button(phone, "None of them fit").click()
    link(phone, "Back to your assignments").click()
    expect(phone.locator(".done")).to_have_text("EsquinasDone")
    check_screen(phone, "assignments-own")

    expect(desk.get_by_text("1 of 4 finished")).to_be_visible()
    expect(row(desk, "Beto")).to_contain_text("Stopped early")
    check_screen(desk, "assignment")
    button(desk, "Replay: Ada Arco").click()
    expect(desk).to_have_url(re.compile("#/replay/game/"))
    desk.go_back()
    button(desk, "Close").click()
    expect(button(desk, "Reopen")).to_be_visible()

    spanish = signed_in(room.teacher, locale="es-MX")
    spanish.locator(".assignment", has_text="Captura").click()
    expect(spanish.get_by_text("Con retraso")).to_have_count(4)
    assert [text for text in spanish.evaluate(ALL_THAT_IS_SAID) if ENGLISH.search(text)] == []
    button(spanish, "Eliminar").click()
    button(spanish.get_by_role("dialog"), "Eliminar").click()
    expect(spanish.locator(".assignment")).to_have_count(2)
    phone.reload()
    expect(phone.locator(".own-assignments .tile")).to_have_count(1)
