"""The lists of games under Replay and on the home page."""

import json
from datetime import datetime

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button, prompted
from tests.e2e.browser.teaching import badge_link, link
from tests.support.api import ok
from tests.support.lessons import Lesson
from tests.support.logs import path_of
from tests.support.tokens import table


def as_release_0_1_saved(game):
    return {"id": game.id, "game": game.created["game"], "seats": {0: game.tokens[0]}}


def test_old_records_get_their_players_date_and_true_result(visit, api):
    ended = api.new_game("shapes", [{"name": "Ada"}, {"name": "Bo"}])
    ended.act(0, "resign")
    crowd = api.new_game("doodle", [{"name": "W" * 80}, *[{}] * 6])
    gone = {"id": "sh_" + "0" * 20, "game": "shapes", "seats": {0: "no-longer-valid"}}
    page = visit(timezone_id="UTC")
    records = json.dumps([gone, *map(as_release_0_1_saved, (ended, crowd))])
    page.evaluate("(records) => { localStorage['polyhall.games'] = records; }", records)
    page.reload()
    expect(page.locator(".carry-on .players")).to_contain_text(["Player 3, and 4 more"])
    expect(page.locator(".carry-on .chip")).to_have_text(["Playing"])
    check_screen(page, "home-carry-on")

    link(page, "Replay").click()
    page.get_by_label("Choose a file").set_input_files(path_of("polygon_capture"))
    expect(page.get_by_role("slider")).to_be_visible()
    link(page, "Replay").click()
    expect(page.locator(".played .chip")).to_have_text(["Playing", "Bo won"])
    tile, day = page.locator(".played a").last, datetime.fromisoformat(ended.entries()[-1]["at"])
    expect(tile).to_contain_text(f"ShapesAda and Bo{day:%b} {day.day}, {day.year}")
    check_screen(page, "replay-shelf")
    assert "Ada" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    # A school's web filter is not the server, and its refusal ends nothing.
    page.route("**/v1/{games,replays}/**", lambda route: route.fulfill(status=403, body="Blocked"))
    page.reload()
    expect(page.get_by_text("Some of your games cannot be shown just now.")).to_be_visible()
    page.goto(f"/#/replay/game/{ended.id}")
    expect(page.get_by_text("(error 403)")).to_be_visible()
    page.unroute_all()
    link(page, "Replay").click()
    expect(page.locator(".played a")).to_have_count(2)
    page.locator(".uploaded a").click()
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_pupil_finds_their_lessons_games_and_leaves_none_behind(visit, hosted, district):
    first = table(district)
    first.game.act(1, "resign")
    Lesson(hosted.api, first.teacher.token, game="shapes", class_id=first.room["id"])
    page = visit(badge_link(district, first.pupils[0]), at=hosted)
    expect(page.locator(".own-game").last).to_contain_text("Ada won")
    link(page, "Play").click()
    page.locator(".carry-on a").click()
    prompted(page, "")
    link(page, "Replay").click()
    expect(page.locator(".played .chip")).to_have_text(["Playing", "Ada won"])
    expect(page.locator(".played .shelved").last).to_contain_text("Ada and BoLesson")
    page.locator(".played .shelved").last.click()
    expect(page.get_by_role("slider")).to_be_visible()

    link(page, "Ada").click()
    button(page, "Sign out").click()
    assert "sh_" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_the_games_of_a_teacher_whose_session_ended_are_not_for_the_next_person(
    visit, hosted, district
):
    game = (at_table := table(district)).game
    page = visit(badge_link(district, at_table.teacher), at=hosted)
    page.wait_for_url("**/#/teach")
    page.goto(f"/#/replay/game/{game.id}")
    expect(page.get_by_role("slider")).to_be_visible()
    guests = ok(district.admin.post("/v1/games", json={"game": "doodle", "seats": [{}]}), 201)
    page.evaluate(
        """(record) => {
          localStorage["polyhall.games"] = JSON.stringify([record]);
          localStorage.removeItem("polyhall.account");
        }""",
        {"id": guests["id"], "game": "doodle", "seats": {0: guests["seats"][0]["token"]}},
    )
    link(page, "Replay").click()
    expect(page.locator(".played strong")).to_have_text(["Doodle"])
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
