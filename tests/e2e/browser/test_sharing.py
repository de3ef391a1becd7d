"""A moment of a replay, opened in a second browser: by signing in, or by a shared link."""

import re
from urllib.parse import quote

from oidc_provider_mock import User, run_server_in_thread
from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, double_tap
from tests.e2e.browser.playing import button, sit
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import bearer, move, ok
from tests.support.lessons import Lesson
from tests.support.logs import saved
from tests.support.tokens import table

PLAIN_HTTP = "delete Navigator.prototype.clipboard"


def at_step(page, step):
    expect(page.get_by_role("slider")).to_have_value(str(step))


def heading(page, name):
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def use_badge(page, district, member):
    page.get_by_label("Or your badge's code").fill(f"({badge_link(district, member)}).")
    page.keyboard.press("Enter")


def played_table(district):
    """Ada and Bo's game, with the address of its third step of four."""
    at_table = table(district)
    game = at_table.game
    ok(game.send(0, move("c3", "a1")))
    ok(game.send(1, move("f6", "h8")))
    game.act(1, "resign")
    at_table.address = f"#/replay/game/{game.id}?at=3"
    return at_table


def test_a_moment_opens_for_a_player_and_an_admin_and_for_no_other_pupil(visit, hosted, district):
    at_table = played_table(district)
    page = visit(at_table.address, at=hosted)
    expect(page.get_by_text("Sign in to see this replay.")).to_be_visible()
    use_badge(page, district, district.person("pupil", "Cy Circle"))
    expect(page.get_by_text("You are signed in as Cy Circle.")).to_be_visible()
    check_screen(page, "replay-not-yours")

    link(page, "Sign in as someone else").click()
    heading(page, "Sign in")
    camera_tab = page.context.new_page()
    camera_tab.goto(f"/{badge_link(district, at_table.pupils[1])}")
    at_step(camera_tab, 3)

    page.get_by_label("API key").fill(district.admin.token)
    page.keyboard.press("Enter")
    at_step(page, 3)
    expect(page.locator(".review")).to_contain_text("Ada")


def test_a_teacher_comes_back_from_the_provider_to_the_moment_and_signs_out_of_every_tab(
    visit, hosted, district, monkeypatch
):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    at_table, email = played_table(district), {"email": "tess@example.org"}
    ok(district.admin.patch(f"/v1/people/{at_table.teacher.id}", json=email))
    with run_server_in_thread(user_claims=[User(sub="tess", claims=email)]) as provider:
        issuer = f"http://localhost:{provider.server_port}"
        client = {"issuer": issuer, "client_id": "polyhall", "client_secret": "not-a-real-secret"}
        ok(district.admin.put("/v1/sign-in-provider", json=client))
        projector = visit(at_table.address, at=hosted)
        # The mock's own page asks another host for its style sheet.
        projector.route("https://**", lambda route: route.abort())
        projector.get_by_label("District link or id").fill(district.id)
        projector.keyboard.press("Enter")
        projector.get_by_role("button", name="tess").click()
        at_step(projector, 3)

    desk = projector.context.new_page()
    desk.goto("/#/me")
    button(desk, "Sign out").click()
    heading(projector, "Sign in")
    projector.goto(f"/#/game/{at_table.game.id}")
    expect(projector.get_by_text("no seat")).to_be_visible()


def test_the_way_back_from_signing_in_is_never_another_sign_in(visit, hosted, district):
    another = badge_link(district, district.person("teacher")).removeprefix("#")
    page = visit(f"#/sign-in?next={quote(f'#/{another}')}", at=hosted)
    use_badge(page, district, district.person("pupil", "Cy Circle"))
    heading(page, "Cy Circle")


def test_with_no_accounts_a_moment_opens_only_where_its_lesson_was_started(visit, api):
    lesson = Lesson(api, game="shapes", by_code=True)
    address = f"#/replay/game/{lesson.join('Ada')['id']}"
    page = visit(address, locale="es-MX")
    heading(page, "No puedes abrir este repaso")
    kept = [{"id": lesson.id, "token": lesson.token, "game": "shapes"}]
    page.evaluate("(kept) => { localStorage['polyhall.lessons'] = JSON.stringify(kept); }", kept)
    page.reload()
    at_step(page, 1)


def test_a_link_is_made_once_copied_watched_with_no_names_and_revoked(visit, api):
    game = api.new_game("polygon_capture", [{"name": "Ada"}, {"name": "Bo"}])
    game.act(0, "flip")
    game.act(0, "no_match")
    game.act(1, "accept")
    game.act("host", "abort")
    ok(api.post(f"{game.path}/shares", headers=bearer(game.tokens[1])), 201)
    page = sit(visit, game, 0, host=True)
    page.evaluate(PLAIN_HTTP)
    page.goto(f"/#/replay/game/{game.id}?at=3")
    button(page, "Share").click()
    double_tap(button(page, "Make a link"))
    own = page.get_by_role("group", name="Link to step 3")
    own.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("The link is copied.")
    expect(page.get_by_role("group", name="Link to step 1")).to_contain_text("Made by Bo.")
    assert len(ok(game.get("/shares"))["shares"]) == 2
    check_screen(page, "replay-share")

    visitor = visit()
    pasted = visitor.get_by_role("textbox")
    pasted.evaluate("(input) => input.replaceWith(document.createElement('input'))")
    pasted.press("Control+V")
    visitor.goto(pasted.input_value())
    at_step(visitor, 3)
    expect(visitor.locator(".review")).not_to_contain_text(re.compile("Ada|Bo\\b"))
    changing = re.compile("Share|Play on|Save|Try")
    expect(visitor.get_by_role("button", name=changing)).to_have_count(0)
    assert visitor.evaluate("localStorage.length + sessionStorage.length") == 0
    check_screen(visitor, "replay-shared")

    own.get_by_role("button", name="Revoke").click()
    button(page, "Revoke the link").click()
    expect(button(page, "Make a link")).to_be_visible()
    expect(visitor.get_by_text("It was revoked or has expired")).to_be_visible()
    check_screen(visitor, "replay-revoked")
    visitor.goto(re.sub(r".\?.*", "", visitor.url))
    expect(visitor.get_by_text("Check that you copied all of it.")).to_be_visible()


def test_an_upload_opens_after_signing_in_and_its_link_with_no_account(visit, hosted, district):
    teacher = district.person("teacher")
    upload = ok(teacher.post("/v1/replays", content=saved("polygon_capture")), 202)
    teacher.ended(f"/v1/replays/{upload['id']}")
    page = visit(f"#/replay/log/{upload['id']}?at=5", at=hosted)
    use_badge(page, district, teacher)
    at_step(page, 5)
    button(page, "Share").click()
    button(page, "Make a link").click()
    address = page.get_by_label("Link to this moment").input_value()

    visitor = visit(address[address.index("#") : address.index("?")], at=hosted, locale="es-MX")
    at_step(visitor, 5)
    expect(visitor.get_by_text("Alguien compartió este repaso contigo.")).to_be_visible()
