"""An admin's work, in the browser alone."""

import re

import pytest
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from tests.e2e.browser.pages import PHONE, check_fit, check_screen, double_tap
from tests.e2e.browser.playing import button
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.examples import runs, shell
from tests.support.hosted import Member, operate

MARKUP = "<img src=x> {0} Cy"


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def menu(page, name):
    page.locator(".admin-menu").get_by_role("link", name=name, exact=True).click()
    expect(page.locator(".admin-menu [aria-current]")).to_have_text(name)


def in_dialog(page, name):
    return button(page.get_by_role("dialog"), name)


def listed(page):
    return page.locator(".screen .rows strong")


def shown_link(page, label="Sign-in link"):
    return page.get_by_role("textbox", name=label).input_value()


def fragment(address):
    return address[address.index("#") :]


@runs("hosting.md", "district link")
def test_from_a_link_to_a_class_playing(example, visit, hosted, tmp_path):
    (tmp_path / ".polyhall").symlink_to(hosted.data)
    printed = shell(f"{example.text.strip()} --new", tmp_path).split()[-1]
    page, late_tab = visit(fragment(printed), at=hosted), visit(fragment(printed), at=hosted)
    for tab in (page, late_tab):
        tab.get_by_label("Name of the district").fill("Hexagon Hil")
        tab.get_by_label("Your name").fill("Ada Angle")
    assert "setup=" not in page.url
    check_screen(page, "admin-setup")

    # The district is made, but its answer is lost, and she reloads.
    page.route("**/v1/setup", lambda route: (route.fetch(), route.abort()))
    with page.expect_event("requestfailed"):
        button(page, "Make the district").click()
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(heading(page, "You are in. Keep this badge")).to_be_visible()
    check_fit(page, "admin-welcome")
    with page.expect_download() as saving:
        button(page, "Save as a file").click()
    kept = saving.value.path().read_text().split()[-1]
    button(late_tab, "Make the district").click()
    expect(late_tab.get_by_text("This link has been used.")).to_be_visible()
    check_fit(late_tab, "admin-dead-link")

    # The next day, at another machine.
    page = visit("#/sign-in", at=hosted)
    page.get_by_label("Badge link").fill(kept)
    page.get_by_label("Badge link").press("Enter")
    link(page, "Admin").click()
    button(page, "Rename the district").click()
    page.get_by_label("Name of the district").fill("Hexagon Hill")
    in_dialog(page, "Save").click()
    expect(heading(page, "Hexagon Hill")).to_be_visible()
    check_screen(page, "admin-overview")
    button(page, "Add a teacher").click()
    page.get_by_label("Name", exact=True).fill("Tess Tangent")
    check_fit(page, "admin-add-person")
    double_tap(in_dialog(page, "Add"))
    link(page, "Show badge").click()
    teachers_badge = shown_link(page)

    menu(page, "Classes")
    button(page, "Add a class").click()
    page.get_by_label("Name of the class").fill("Room 12")
    in_dialog(page, "Add").click()
    button(page, "Add teachers").click()
    expect(page.locator(".picker strong")).to_have_text(["Tess Tangent", "Ada Angle"])
    in_dialog(page, "Add: Tess Tangent").click()
    expect(page.get_by_role("dialog").get_by_text("Added")).to_be_visible()
    check_screen(page, "admin-picker")
    in_dialog(page, "Close").click()
    button(page, "Add pupils").click()
    for name in ("Pip Prism", "Rex Rhombus"):
        page.get_by_label("Type a name").fill(name)
        in_dialog(page, f"Add “{name}” as someone new").click()
        expect(page.locator(".picker strong")).to_have_text([name])
    in_dialog(page, "Close").click()
    expect(listed(page)).to_have_text(["Tess Tangent", "Pip Prism", "Rex Rhombus"])
    check_screen(page, "admin-class")

    tess = visit(fragment(teachers_badge), at=hosted)
    tess.get_by_role("link", name="Room 12").click()
    expect(link(tess, "Admin")).to_have_count(0)
    link(tess, "Badges").click()
    code = tess.locator(".badge", has_text="Pip Prism").locator(".badge-code").inner_text()
    link(tess, "Teach").click()
    link(tess, "Shapes").click()
    button(tess, "Lay the tables").click()
    pip = visit(f"#badge={code}", at=hosted, viewport=PHONE)
    pip.locator(".own-game").click()
    expect(pip.locator(".squares")).to_be_visible()
    expect(pip.get_by_text("Rex Rhombus").first).to_be_visible()

    menu(page, "Overview")
    expect(page.get_by_role("link", name="Find a person")).to_be_visible()
    check_fit(page, "admin-overview-later")

    # She loses her badge, and the operator lets her back in.
    another = operate(hosted, "link", printed.rpartition("=")[2].split(".")[1]).stdout.split()[-1]
    way_back = visit(fragment(another), at=hosted, locale="es")
    expect(way_back.get_by_role("radio", name="Ada Angle")).to_be_checked()
    check_fit(way_back, "admin-way-back-es")
    button(way_back, "Obtener mi credencial").click()
    assert shown_link(way_back, "Enlace para entrar") != kept
    page.locator(".admin-menu").get_by_role("link", name="Keys").click()
    expect(heading(page, "Sign in")).to_be_visible()


def test_people_classes_and_keys_are_looked_after_and_the_trail_tells_it(visit, hosted, district):
    ada, tess = district.person("admin", "Ada Angle"), district.person("teacher", "Tess Tangent")
    district.school_class(tess, "María Muños", "Mario Munro", MARKUP, name="Álgebra 4B")
    head = district.add("Hal Hexagon", "staff", email="hal@example.org")
    ok(ada.post(f"/v1/people/{district.add('Gus Gone')}/erasure"), 202)
    for number in range(40):
        ok(district.admin.post("/v1/classes", json={"name": f"Room {number}"}), 201)
    page = visit(badge_link(district, ada), at=hosted)
    expect(link(page, "Find a class")).to_be_visible()
    expect(page.get_by_role("link", name="Room 1")).to_have_count(0)
    link(page, "Shapes").click()
    expect(page.get_by_role("combobox", name="Class").locator("option")).to_have_count(1)
    button(page, "Find a class").click()
    page.get_by_role("searchbox").fill("alg")
    page.get_by_role("radio", name="Álgebra 4B").check()
    check_fit(page, "admin-find-class")
    in_dialog(page, "Choose").click()
    expect(page.get_by_role("checkbox", name="Mario Munro")).to_be_checked()
    page.reload()
    expect(page.locator("option:checked").first).to_have_text("Álgebra 4B")
    check_fit(page, "admin-plan")
    link(page, "Admin").click()

    menu(page, "People")
    expect(listed(page)).to_have_count(6)
    check_screen(page, "admin-people")
    page.get_by_role("searchbox").press_sequentially("MUNOS")
    expect(page.locator(".rows > li")).to_have_text([re.compile("María MuñosÁlgebra 4B")])
    listed(page).click()
    button(page, "Edit").click()
    page.get_by_label("Name", exact=True).fill("María Muñoz")
    page.get_by_label("Email").fill("hal@example.org")
    in_dialog(page, "Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("address: Hal Hexagon")
    page.get_by_label("Email").fill("maria@example.org")
    in_dialog(page, "Save").click()
    expect(page.get_by_text("maria@example.org")).to_be_visible()
    check_screen(page, "admin-person")
    button(page, "Remove").click()
    in_dialog(page, "Remove").click()
    button(page, "Restore").click()
    expect(page.get_by_text("María Muñoz is back.")).to_be_visible()

    menu(page, "Schools")
    button(page, "Add a school").click()
    page.get_by_label("Name of the school").fill("Tangram Elementary")
    in_dialog(page, "Add").click()
    expect(listed(page)).to_have_text(["Tangram Elementary"])
    check_fit(page, "admin-schools")
    menu(page, "Classes")
    expect(listed(page).nth(11)).to_have_text("Room 10")
    check_fit(page, "admin-classes")
    page.get_by_role("searchbox").fill("algebra")
    expect(page.locator(".rows > li")).to_have_text([re.compile("Álgebra 4BTess Tangent")])
    listed(page).click()
    button(page, "Edit").click()
    page.get_by_role("combobox").select_option(label="Tangram Elementary")
    in_dialog(page, "Save").click()
    button(page, f"Take out: {MARKUP}").click()
    in_dialog(page, "Take out").click()
    expect(listed(page)).to_have_text(["Tess Tangent", "Mario Munro"])
    button(page, "Add pupils").click()
    page.get_by_label("Type a name").fill("María Muñoz")
    expect(in_dialog(page, "Add: María Muñoz")).to_be_visible()
    expect(in_dialog(page, "Add “María Muñoz” as someone new")).to_be_visible()
    in_dialog(page, "Close").click()
    button(page, "Archive the class").click()
    in_dialog(page, "Archive the class").click()
    expect(button(page, "Reopen")).to_be_visible()
    check_fit(page, "admin-archived-class")
    menu(page, "Classes")
    expect(page.get_by_text("Nothing matches “algebra”.")).to_be_visible()
    link(page, "Archived").click()
    page.get_by_role("link", name="Álgebra 4B").click()
    button(page, "Reopen").click()
    expect(button(page, "Archive the class")).to_be_visible()

    menu(page, "Overview")
    link(page, "See who").click()
    page.get_by_role("link", name="Hal Hexagon").click()
    button(page, "Make a principal").click()
    in_dialog(page, "Save").click()
    expect(page.get_by_text("Tick at least one school.")).to_be_visible()
    page.get_by_label("Tangram Elementary").check()
    check_screen(page, "admin-grant")
    in_dialog(page, "Save").click()
    expect(heading(page, "No role yet")).to_have_count(0)
    link(page, "Show badge").click()
    hal = visit(fragment(shown_link(page)), at=hosted)
    link(hal, "Admin").click()
    expect(listed(hal)).to_have_text(["Hal Hexagon", "Mario Munro", "Tess Tangent"])
    menu(hal, "Classes")
    listed(hal).click()
    expect(heading(hal, "Álgebra 4B")).to_be_visible()
    expect(hal.locator(".screen button")).to_have_count(0)
    hal.goto("/#/admin/keys")
    expect(hal.get_by_text("This page is for the district's admins.")).to_be_visible()

    menu(page, "Keys")
    button(page, "Make a key").click()
    page.get_by_label("What is it for?").fill("Nightly roster")
    page.get_by_label("Import rosters").check()
    check_fit(page, "admin-new-key")
    in_dialog(page, "Make it").click()
    key = Member(hosted.url, shown_link(page, "The key"))
    assert ok(key.get("/v1/me"))["scopes"] == ["roster"]
    in_dialog(page, "Close").click()
    button(page, "Revoke: Nightly roster").click()
    in_dialog(page, "Revoke").click()
    expect(page.get_by_text("Revoked (1)")).to_be_visible()
    assert key.get("/v1/me").status_code == 401 and key.token not in page.content()
    check_fit(page, "admin-keys")

    # Replacing her own badge leaves her signed in, and nothing on her page shuts her out.
    page.goto(f"/#/admin/people/{ada.id}")
    expect(page.get_by_text("Only another admin can remove you.")).to_be_visible()
    button(page, "Replace a lost badge").click()
    in_dialog(page, "Replace a lost badge").click()
    expect(heading(page, "Your badge")).to_be_visible()

    menu(page, "Audit trail")
    check_screen(page, "admin-audit")
    button(page, "Show older").click()
    for sentence in (
        "Ada Angle revoked the key Nightly roster.",
        "Ada Angle changed the record of Hal Hexagon. Role: Principal",
        "Ada Angle archived the class Álgebra 4B.",
        "The key Made by the operator added someone since erased.",
        f"The key Made by the operator added {MARKUP}.",
        "The server made the district.",
    ):
        expect(page.locator(".trail")).to_contain_text([sentence])
    assert not re.search(r"\b[a-z]{2}_\w{20}|no words", page.locator(".screen").inner_text())
    assert head in page.locator(".trail a", has_text="Hal Hexagon").first.get_attribute("href")
    link(page, "Only changes").click()
    expect(page.locator(".trail li").first).to_contain_text("gave Ada Angle a new badge")
    expect(page.locator(".trail li", has_text="signed in")).to_have_count(0)


@pytest.mark.filterwarnings("ignore:get_jwt_config:DeprecationWarning")
def test_a_provider_is_set_up_and_its_test_says_what_is_wrong(visit, hosted, district, monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    page = visit(badge_link(district, district.person("admin", "Ada Angle")), at=hosted)
    link(page, "Admin").click()
    link(page, "Set up school accounts").click()
    redirect = shown_link(page, "Redirect address")
    check_fit(page, "admin-no-provider")

    with run_server_in_thread(require_client_registration=True) as server:
        issuer = f"http://localhost:{server.server_port}"
        registering = {"redirect_uris": [redirect]}
        client = ok(Member(issuer, "-").post("/oauth2/clients", json=registering), 201)

        def save(address, secret):
            page.get_by_label("Provider's address").fill(address)
            page.get_by_label("Client ID").fill(client["client_id"])
            page.get_by_label("Client secret").fill(secret)
            in_dialog(page, "Save and test").click()

        button(page, "Set up school accounts").click()
        page.get_by_role("radio", name="Another provider").check()
        save(f"{issuer}/typo", "wrong")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
            "not as a sign-in provider"
        )
        check_fit(page, "admin-provider-form")
        save(f"{issuer}/.well-known/openid-configuration", "wrong")
        expect(page.locator(".check.failed")).to_contain_text("refuses the client ID or secret")
        expect(heading(page, "Hand out this link")).to_have_count(0)
        check_screen(page, "admin-provider-failed")
        button(page, "Change").click()
        save(issuer, client["client_secret"])
        expect(page.locator(".check.passed")).to_have_count(3)
        assert shown_link(page) == f"{hosted.url}/#district={district.id}"

    button(page, "Test").click()
    expect(page.locator(".check")).to_have_text([re.compile("cannot reach the provider")])
    button(page, "Stop using it").click()
    in_dialog(page, "Stop using it").click()
    expect(heading(page, "Your badge")).to_be_visible()
    menu(page, "School accounts")
    expect(button(page, "Set up school accounts")).to_be_visible()
