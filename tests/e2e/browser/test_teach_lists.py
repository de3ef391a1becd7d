"""A teacher whose list is pasted, in an unknown layout, or not Unicode."""

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, choose_list, link
from tests.support.api import ok

POLISH = "Klasa 4b\nNazwisko;Imię;Hasło;Ocena\nWałęsa;Łucja;hunter2;5\nPrism;<b>Pip;hunter3;4\n"


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_teacher_pastes_names_then_picks_a_files_columns_and_its_encoding(
    visit, hosted, district
):
    teacher = district.person("teacher")
    page = visit(badge_link(district, teacher), at=hosted)
    link(page, "Upload a roster").click()

    page.get_by_role("radio", name="I will paste them").check()
    names = page.get_by_label("Pupils’ names")
    names.fill("Cone\tCy\nKite\tKti")
    page.get_by_label("Class name").fill("Art")
    check_screen(page, "teach-list-paste")
    button(page, "Check the names").click()
    expect(page.get_by_text("Kite Kti")).to_be_visible()
    button(page, "Change the names").click()
    expect(names).to_have_value("Cone\tCy\nKite\tKti")
    names.fill("Cone\tCy\nKite\tKit")
    button(page, "Check the names").click()
    button(page, "Not right? Pick the columns").click()
    page.get_by_label("Column 1").select_option(label="Last name")
    button(page, "Cancel").click()
    expect(page.get_by_text("Kite Kit")).to_be_visible()
    button(page, "Not right? Pick the columns").click()
    page.get_by_label("Column 1").select_option(label="Last name")
    page.get_by_label("Column 2").select_option(label="First name")
    button(page, "Read it this way").click()
    expect(page.get_by_text("Kit Kite")).to_be_visible()
    button(page, "Import").click()
    expect(link(page, "Open the class")).to_be_visible()

    button(page, "Choose another file").click()
    choose_list(page, "%PDF-1.4")
    button(page, "Check the file").click()
    expect(page.locator(".findings")).to_be_visible()
    expect(button(page, "Not right? Pick the columns")).to_have_count(0)

    # Padding hides the code page, so the names are garbled until she says which it is.
    button(page, "Choose another file").click()
    choose_list(page, "Name\nInés Paz\0\0\0\n".encode("cp1252"))
    button(page, "Check the file").click()
    page.get_by_label("The file was saved as").select_option("cp1252")
    expect(page.locator(".encoding-check li")).to_have_text(["Inés Paz"])

    button(page, "Choose another file").click()
    choose_list(page, POLISH.encode("cp1250"))
    page.get_by_label("Class name").fill("4b")
    button(page, "Check the file").click()
    expect(heading(page, "What is in each column?")).to_be_visible()
    expect(button(page, "Read it this way")).to_be_disabled()
    page.get_by_label("Column 1").select_option(label="Last name")
    page.get_by_label("Column 2").select_option(label="First name")
    page.get_by_label("The first pupil is in row 3").check()
    check_screen(page, "teach-list-columns")
    button(page, "Read it this way").click()
    expect(heading(page, "Are these names spelled right?")).to_be_visible()
    check_screen(page, "teach-list-encoding")
    page.get_by_label("The file was saved as").select_option(label="Central European")
    expect(page.locator(".encoding-check li")).to_have_text(["Łucja Wałęsa"])
    button(page, "Import").click()
    expect(link(page, "Open the class")).to_be_visible()

    pupils = ok(teacher.get("/v1/people", params={"role": "pupil"}))["people"]
    assert {each["name"] for each in pupils} == {
        "Cy Cone",
        "Kit Kite",
        "<b>Pip Prism",
        "Łucja Wałęsa",
    }
