"""An import's preview, for a teacher who corrects her list and for an admin."""

from playwright.sync_api import expect

from tests.benchmarks.roster_files import district_zip
from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, choose_list, link
from tests.support.api import ok
from tests.support.rosters import ONEROSTER_1_1, zipped

MARKUP = "<img src=x> Cy"


def check(page, content, name="Room 12.csv"):
    choose_list(page, content, name)
    button(page, "Check the file").click()
    expect(page.get_by_role("heading", name="What this would change")).to_be_visible()


def pupil_ids(member):
    return {each["name"]: each["id"] for each in ok(member.get("/v1/people?role=pupil"))["people"]}


def test_a_teacher_corrects_her_list_and_says_who_is_the_same_child(visit, hosted, district):
    tess = district.person("teacher", "Tess Tangent")
    first = f"Name\nJon Smith\nMia Chen\nLi Wei\nAna Paz\nPip Prism\n{MARKUP}\n"
    tess.import_roster(first, class_name="Room 12")
    before = pupil_ids(tess)
    page = visit(badge_link(district, tess), at=hosted)
    link(page, "Upload a roster").click()
    check(page, f"Name\nJohn Smith\nMia Chan\nSunny Lee\nAna Ortiz\nPip Prism\n{MARKUP}\n")

    def answer(row, name):
        return page.get_by_role("group", name=row, exact=True).get_by_role("radio", name=name)

    expect(answer("John Smith", "Same child as Jon Smith")).to_be_checked()
    expect(answer("Ana Ortiz", "Not the same child")).to_be_checked()
    expect(page.locator(".named-changed")).to_contain_text("Name: Jon Smith → John Smith")
    expect(page.locator(".named-removed strong")).to_have_text(["Ana Paz", "Li Wei"])
    answer("Mia Chan", "Not the same child").check()
    answer("Ana Ortiz", "Same child as Ana Paz").check()
    page.get_by_text("Is a new pupil someone you already have?").click()
    page.get_by_label("New in this list").select_option(label="Sunny Lee")
    page.get_by_label("Already here as").select_option(label="Li Wei")
    button(page, "They are the same child").click()
    expect(answer("Sunny Lee", "Same child as Li Wei")).to_be_checked()
    expect(button(page, "Import")).to_have_count(0)
    check_screen(page, "teach-roster-guesses")

    button(page, "Check again").click()
    expect(page.get_by_role("row", name="Pupils 1 3 1")).to_be_visible()
    expect(answer("Mia Chan", "Not the same child")).to_be_checked()
    button(page, "Import").click()
    expect(link(page, "Open the class")).to_be_visible()
    after = pupil_ids(tess)
    kept = [after[name] for name in ("John Smith", "Sunny Lee", "Ana Ortiz")]
    assert kept == [before[name] for name in ("Jon Smith", "Li Wei", "Ana Paz")]
    assert after["Mia Chan"] not in before.values()


def test_an_admin_imports_a_teachers_list_and_then_the_districts_export(visit, hosted, district):
    tess = district.person("teacher", "Tess Tangent")
    ok(district.admin.patch(f"/v1/people/{tess.id}", json={"email": "tess@example.org"}))
    district.admin.import_roster(district_zip(10))
    page = visit(badge_link(district, district.person("admin", "Ada Apex")), at=hosted)
    link(page, "Admin").click()
    page.locator(".admin-menu").get_by_role("link", name="Imports").click()

    check(page, "Name\nPip Prism\nRex Rhombus\n")
    page.get_by_label("Teacher of this list").select_option(tess.id)
    expect(page.get_by_label("Teacher of this list")).to_have_value(tess.id)
    check_screen(page, "admin-import-list")
    button(page, "Import").click()
    expect(link(page, "Open the class")).to_be_visible()
    rex = pupil_ids(tess)["Rex Rhombus"]
    ok(tess.patch(f"/v1/people/{rex}", json={"name": "Rex Rhomb"}))

    button(page, "Choose another file").click()
    check(page, zipped(ONEROSTER_1_1), "export.zip")
    expect(page.get_by_label("Teacher of this list")).to_have_count(0)
    expect(page.get_by_role("row", name="Administrators 1 0 0")).to_be_visible()
    check_screen(page, "admin-import-export")
    button(page, "Import").click()
    expect(page.get_by_role("dialog")).to_contain_text("leaves out 17")
    button(page, "Remove them and import").click()
    expect(page.get_by_role("link", name="Compare: Pip Prism")).to_be_visible()
    check_screen(page, "admin-import-done")

    past = page.locator(".past-imports li")
    expect(past).to_have_count(3)
    past.first.get_by_role("link").click()
    expect(page.locator(".named-added")).to_contain_text("Ava Apex")
    check_screen(page, "admin-import-past")
    page.get_by_role("link", name="Compare: Pip Prism").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Merge")
    expect(page.get_by_role("main")).to_contain_text("Room 12")
