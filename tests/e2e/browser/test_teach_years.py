"""A class's year in the browser, as its teacher, a substitute and a principal see it."""

import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_screen, double_tap
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.schools import from_now, new_school, own_class, played_lesson


def in_dialog(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


def test_a_teacher_corrects_her_class_lends_it_and_archives_it(visit, hosted, district):
    teacher = district.person("teacher", "Tess Tangent", school_ids=[new_school(district)])
    substitute = district.person("teacher", "Sam Secant", email="sam@example.org")
    room = own_class(teacher, "Ada Ark", "Ben Bisect", "Kit Kite", "Zoé Zigzag")
    district.add("Cy Circle", class_ids=[room["id"]])
    played_lesson(district, teacher, room)
    page = visit(badge_link(district, teacher), at=hosted)
    page.get_by_role("link", name="Room 12").first.click()
    pupils = page.locator(".pupil-list")

    pupils.get_by_role("button", name="Ada Ark").click()
    check_screen(page, "class-pupil")
    in_dialog(page, "Change the name").click()
    page.get_by_label("Name", exact=True).fill("\u200b")
    in_dialog(page, "Save").click()
    expect(page.get_by_role("alert").filter(has_text="Name")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Ada Arc")
    double_tap(in_dialog(page, "Save"))
    expect(pupils.get_by_role("button", name="Ada Arc")).to_be_focused()

    pupils.get_by_role("button", name="Cy Circle").click()
    expect(page.get_by_text("Someone else added this pupil")).to_be_visible()
    expect(in_dialog(page, "Change the name")).to_have_count(0)
    in_dialog(page, "Close").click()
    page.get_by_label("New pupil's name").fill("Kit Kite")
    button(page, "Add").click()
    expect(pupils.get_by_role("button", name=re.compile(r"Kit Kite #\d+"))).to_have_count(2)

    pupils.get_by_role("button", name="Ben Bisect").click()
    in_dialog(page, "Remove from the class").click()
    expect(page.get_by_text("What they did here stays")).to_be_visible()
    in_dialog(page, "Remove from the class").click()
    page.get_by_text("Pupils who have left (1)").click()

    button(page, "Add a substitute").click()
    in_dialog(page, "Add").click()
    expect(page.get_by_text("choose the teacher from the list")).to_be_visible()
    page.get_by_label("Their name or email").fill("sec")
    page.get_by_role("radio", name="Sam Secant").check()
    page.get_by_label("Their last day").fill(from_now(days=3)[:10])
    check_screen(page, "class-substitute")
    in_dialog(page, "Add").click()
    expect(page.get_by_text("Substitute until")).to_be_visible()
    check_screen(page, "class")
    button(page, "Put back: Ben Bisect").click()
    expect(pupils.get_by_role("button", name="Ben Bisect")).to_be_visible()

    lent = visit(badge_link(district, substitute), at=hosted, viewport=PHONE, locale="es-MX")
    lent.get_by_role("link", name="Suplente hasta").click()
    expect(lent.get_by_text("Tienes esta clase como suplente")).to_be_visible()
    expect(lent.locator("main").get_by_role("button", name="Agregar")).to_have_count(0)
    check_screen(lent, "class-lent")

    button(page, "Rename").click()
    page.get_by_label("Class name").fill("Room 14")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Room 14")).to_be_visible()
    button(page, "Archive").click()
    expect(page.get_by_text("A lesson is still open, and ends now.")).to_be_visible()
    in_dialog(page, "Archive").click()
    expect(page.get_by_text("Its lessons, reports and replays are still here.")).to_be_visible()
    expect(link(page, "Start a lesson")).to_have_count(0)
    check_screen(page, "class-archived")
    link(page, "Teacher's desk").click()
    expect(page.get_by_text(re.compile(r"\d{4}.\d\d · 1 class"))).to_be_visible()
    check_screen(page, "desk-archive")
    page.locator(".school-year").get_by_role("link", name="Room 14").click()
    link(page, "Report").click()
    expect(page.get_by_role("rowheader", name=re.compile("Kit Kite #"))).to_have_count(2)
    link(page, "Room 14").click()
    button(page, "Reopen").click()
    in_dialog(page, "Reopen").click()
    expect(pupils.get_by_role("button")).to_have_count(6)


def test_a_principal_looks_at_everything_and_is_offered_no_change(visit, hosted, district):
    school = new_school(district)
    teacher = district.person("teacher", "Tess Tangent", school_ids=[school])
    last_year = own_class(teacher, "Ada Arc", "Ben Bisect", name="Room 3")
    played_lesson(district, teacher, last_year)
    teacher.delete(f"/v1/classes/{last_year['id']}")
    own_class(teacher, "Cy Circle", name="Art")
    body = {"name": "Room 12", "pupil_ids": last_year["pupil_ids"]}
    lesson = played_lesson(district, teacher, ok(teacher.post("/v1/classes", json=body), 201))
    head = district.person("staff", "Pat Pentagon")
    page = visit(badge_link(district, head), at=hosted)
    expect(page.get_by_text("have no role yet")).to_be_visible()
    check_screen(page, "school-no-role")

    promotion = {"role": "principal", "school_ids": [school]}
    ok(district.admin.patch(f"/v1/people/{head.id}", json=promotion))
    page.goto(f"/{badge_link(district, head)}")
    expect(page.get_by_role("heading", name="Tangram Elementary")).to_be_visible()
    check_screen(page, "school")
    main = page.locator("main")
    page.get_by_role("link", name=re.compile("Room 12 · ")).click()
    expect(page.get_by_role("heading", name="Room 12")).to_be_visible()
    expect(main.get_by_role("button", name=re.compile("Pause|End|Seat|Lock"))).to_have_count(0)
    expect(main).not_to_contain_text(lesson.created["join_code"])
    check_screen(page, "school-lesson")
    link(page, "Report").click()
    page.get_by_label("By skill").check()
    page.locator("button.heat").first.click()
    page.locator(".moment").first.click()
    expect(page.locator(".replay-controls, input[type=range]").first).to_be_visible()
    expect(main.get_by_role("button", name=re.compile("Share|Play on"))).to_have_count(0)
    page.goto(f"/#/teach/classes/{lesson.created['class_id']}/report")
    expect(page.get_by_role("article", name="Too few answers to say")).to_be_visible()
    expect(main.get_by_role("button", name="Assign")).to_have_count(0)
    page.get_by_role("rowheader").get_by_role("link").first.click()
    expect(page.get_by_role("heading", name="Likely misconceptions")).to_be_visible()
    expect(main.get_by_role("button", name="Assign")).to_have_count(0)

    page.goto("/#/teach/new-lesson")
    page.get_by_label("Find a class or a teacher").fill("tess 12")
    expect(page.get_by_role("link", name="Art")).to_have_count(0)
    page.get_by_role("link", name=re.compile("^Room 12")).click()
    expect(link(page, "Ada Arc")).to_be_visible()
    expect(main.get_by_role("button")).to_have_count(0)
    check_screen(page, "school-class")
    link(page, "Ada Arc").click()
    earlier = page.locator(".tile-section", has_text="In earlier and other classes")
    expect(earlier.get_by_role("button")).to_have_count(1)
    check_screen(page, "pupil-work")
    earlier.get_by_role("button").click()
    page.wait_for_url("**/#/replay/game/*")
    page.goto("/#/teach/archive")
    expect(page.get_by_role("link", name="Room 3")).to_be_visible()
