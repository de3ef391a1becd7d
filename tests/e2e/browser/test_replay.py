import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from polyhall_rules.logs.logfile import MAX_LOG_BYTES
from tests.e2e.browser.pages import PHONE, check_screen
from tests.e2e.browser.replaying import at_step, button, open_game, play_on
from tests.support.api import FOUR_POLYGONS

LOGS = Path(__file__).parents[2] / "frozen/logs"
MARKUP = "<img src=x onerror=alert(1)>"
WILD = "A14"


def choose_log(page, text):
    file = {"name": "game.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_log(visit, name, **options):
    page = visit("#/replay", **options)
    choose_log(page, (LOGS / f"{name}.jsonl").read_text())
    return page


def analysis_of(page):
    replay_id = re.search(r"log/(\w+)", page.url)[1]
    return page.request.get(f"/v1/replays/{replay_id}/analysis").json()


def test_a_log_of_shapes_is_stepped_by_keyboard_judged_and_played_on(visit):
    page = open_log(visit, "shapes")
    at_step(page, 1)
    page.keyboard.press("End")
    expect(page.locator(".outcome")).to_contain_text("A peg is trapped.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#announcements")).to_contain_text("stepped to d4")
    expect(page).to_have_url(re.compile(r"\?at=14$"))
    page.reload()
    at_step(page, 14)
    placed = (LOGS / "shapes.jsonl").read_text().count("shape_placed")
    expect(page.locator(".review-board .piece")).to_have_count(placed - 1)

    expect(page.locator(".graph")).to_be_visible(timeout=120_000)
    turns = analysis_of(page)["shapes"]["turns"]
    proofs = [turn for turn in turns if turn["evaluation"]["proven_winner"] is not None]
    assert 0 < len(proofs) < len(turns)
    expect(page.locator(".graph .is-proven")).to_have_count(len(proofs))
    page.locator(".graph").click(position={"x": 2, "y": 40})
    at_step(page, turns[0]["version"] - 1)
    turn = [turn for turn in turns if turn["mistake"]][-1]
    page.locator(".mistakes button").last.click()
    at_step(page, turn["version"])
    expect(page.locator(".note")).to_contain_text(f"peg to {turn['mistake']['better_move']['peg']}")
    button(page, "Show the better move").click()
    expect(page.locator(".better-step")).to_be_visible()
    check_screen(page, "replay-shapes")

    button(page, "Projector view").click()
    expect(page.locator(".exhibit .shapes-board")).to_be_visible()
    expect(page.locator(".better-step, .note, .graph")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".exhibit .better-step")).to_be_visible()
    check_screen(page, "projector-shapes")
    button(page, "Leave the projector").click()

    button(page, f"Play on from turn {turn['turn']}").click()
    page.get_by_role("radio", name="Friends, one screen").check()
    page.get_by_role("radio", name="Me and the robot").check()
    check_screen(page, "replay-fork")
    with page.expect_response("**/v1/forks") as forked:
        page.get_by_role("dialog").get_by_role("button", name="Start").click()
    fork = forked.value.json()
    assert fork["state"]["turn"] == turn["turn"]
    assert fork["to_act"] == [turn["seat"]]
    assert [seat["ai"] is None for seat in fork["seats"]] == [turn["seat"] == n for n in (0, 1)]
    expect(page).to_have_url(re.compile(f"#/game/{fork['id']}"))
    expect(page.get_by_text("Move your peg one square").first).to_be_visible()


@pytest.mark.parametrize("log", ["polygon_capture_challenges", "doodle"])
def test_a_wrong_answer_has_its_sentence_on_the_polygon(visit, log):
    page = open_log(visit, log)
    mistakes = page.locator(".mistakes button")
    mistakes.first.click()
    wrong = [each for each in analysis_of(page)["cards"]["findings"] if each["mark"] != "right"]
    expect(mistakes).to_have_count(len(wrong))
    at_step(page, wrong[0]["version"])
    note = page.locator(".note").first
    expect(note).to_contain_text(wrong[0]["verdicts"][0]["sentence"])
    expect(note.locator(".polygon.marked")).to_be_visible()
    check_screen(page, f"replay-{log}")

    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".moment h2")).to_have_text("Turn 1")
    expect(button(page, "Play on from turn 2")).to_be_visible()
    page.keyboard.press("Home")
    steps = len((LOGS / f"{log}.jsonl").read_text().splitlines()) - 1
    for _ in range(steps - 2):
        page.keyboard.press("ArrowRight")
        assert not re.search("undefined|null|NaN", page.locator(".review").inner_text())
    button(page, "Watch").click()
    at_step(page, steps)
    expect(page.locator(".outcome")).to_be_visible()
    check_screen(page, f"replay-{log}-end")


def test_a_pass_where_no_polygon_fits_shows_the_proof(visit):
    page = open_log(visit, "doodle")
    button(page, "Player 1: Passed, but “none can” was right").click()
    replay_id = re.search(r"log/(\w+)", page.url)[1]
    frames = page.request.get(f"/v1/replays/{replay_id}/frames").json()["frames"]
    proof = frames[10]["view"]["state"]["last_example"]["refutations"][0]
    expect(page.locator(".note")).to_contain_text(proof["reason"])


def test_a_doodle_of_a_game_that_goes_on_is_shown_once_its_round_is_ruled(visit, api):
    game = api.new_game("doodle", 1, cards={"angle": ["A5"], "side": ["S14"]})
    game.act(0, "flip")
    drawn = game.act(0, "draw", vertices=[[0, 0], [4, 0], [4, 3], [0, 3]])
    page = open_game(visit, game, f"at={drawn['version']}")
    verdict = drawn["state"]["last_ruling"]["answers"][0]["verdicts"][0]
    expect(page.locator(".moment .verdicts").first).to_contain_text(verdict["sentence"])
    expect(page.locator(".moment .marked")).to_have_count(2)


def test_starting_ones_own_clock_is_no_step(visit, api):
    game = api.capture_game(["A1", "A1"], ["S10", "S10"], 2, respond_seconds=300, ready_seconds=300)
    game.act(0, "flip")
    game.act(0, "no_match")
    ready = game.act(1, "ready")["version"]
    game.act(1, "accept")
    page = open_game(visit, game, f"at={ready}")
    expect(page.locator(".playback")).to_contain_text("Step 3 of 4")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_have_text("Player 2 agreed.")
    expect(page).to_have_url(re.compile(rf"\?at={ready + 1}$"))
    page.get_by_role("slider").fill("3")
    button(page, "Watch").click()
    at_step(page, 4)
    button(page, "Share").click()
    button(page, "Make a link").click()
    expect(page.get_by_role("group", name="Link to step 4")).to_be_visible()


def test_a_phone_in_spanish_scrubs_and_plays_on_at_one_screen(visit):
    page = open_log(visit, "polygon_capture", locale="es-MX", viewport=PHONE, has_touch=True)
    page.get_by_role("slider").fill("10")
    button(page, "Paso siguiente").tap()
    at_step(page, 11)
    expect(page.locator(".mistakes")).to_be_visible()
    check_screen(page, "replay-spanish")
    button(page, "Jugar desde el turno").tap()
    page.get_by_role("radio").nth(1).tap()
    with page.expect_response("**/v1/forks") as forked:
        page.locator("dialog .primary").tap()
    assert {seat["ai"] for seat in forked.value.json()["seats"]} == {None}


def test_a_dropped_log_that_breaks_a_rule_says_where_and_why(visit, tmp_path):
    lines = (LOGS / "shapes.jsonl").read_text().splitlines()
    entry = json.loads(lines[14])
    entry["action"]["peg"] = "h8"
    lines[14] = json.dumps(entry)
    page = visit("#/replay")
    expect(page.locator(".log-drop")).to_be_visible()
    dropped = page.evaluate_handle(
        """(text) => {
          const dropped = new DataTransfer();
          dropped.items.add(new File([text], "game.jsonl"));
          return dropped;
        }""",
        "\n".join(lines),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(page.locator(".rejection")).to_contain_text("in entry 14")
    expect(page.locator(".rejection blockquote")).to_contain_text("h8")
    check_screen(page, "replay-rejected")

    with (tmp_path / "huge.jsonl").open("wb") as huge:
        huge.truncate(MAX_LOG_BYTES + 1)
    page.locator("input[type=file]").set_input_files(huge.name)
    expect(page.get_by_text(f"A log has at most {MAX_LOG_BYTES >> 20} MB.")).to_be_visible()


def test_a_link_shows_the_mistakes_so_far_of_a_game_that_goes_on(visit, api):
    cards = {"angle": ["A5", "A2"], "side": ["S14", "S11"]}
    seats = [{"name": MARKUP}, {"name": "Ben"}]
    game = api.new_game("polygon_capture", seats, cards=cards, shuffle=False)
    game.act(0, "flip")
    version = game.act(0, "capture", polygon="K")["version"]
    ruling = game.act(1, "challenge")["state"]["last_ruling"]

    page = open_game(visit, game, f"at={version}")
    expect(page.locator(".caption")).to_have_text(f"{MARKUP} took K.")
    expect(page.locator(".moment")).to_contain_text(ruling["capture"]["verdicts"][0]["sentence"])
    expect(page.get_by_role("link", name="Back")).to_have_attribute("href", "#/teach")
    expect(page.locator(".note")).to_contain_text(f"{MARKUP}: Took one that does not fit")
    expect(button(page, re.compile("Play on|Save the log"))).to_have_count(0)
    check_screen(page, "replay-live")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".caption")).to_contain_text("flipped two cards")

    game.act("host", "abort")
    page.reload()
    expect(page.locator(".mistakes")).to_contain_text(f"{MARKUP}: Took one that does not fit")
    with page.expect_download() as saved:
        button(page, "Save the log").click()
    assert saved.value.path().read_text() == game.get("/log").text
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".shelved")).to_contain_text("Polygon Capture")
    check_screen(page, "replay-chooser")


def test_a_child_whose_time_ran_out_is_not_said_to_have_passed(visit, api):
    game = api.new_game("doodle", [{"name": "Ada"}], rounds=1, turn_seconds=1)
    game.until(lambda view: view["status"] == "finished")
    page = open_game(visit, game, "at=1")
    expect(page.locator(".mistakes")).to_have_text("Turn 1 Ada: Ran out of time")


def test_each_answer_keeps_its_maker_and_pick_though_the_round_is_cut_short(visit, api):
    cards = {"angle": [WILD], "side": ["S14"]}
    game = api.new_game("doodle", [{"name": "Ada"}], cards=cards, ai_delay_seconds=60)
    game.act(0, "flip")
    picks = {"angle": "at_least_2_right_angles"}
    version = game.act(0, "draw", vertices=FOUR_POLYGONS["triangle"], picks=picks)["version"]
    game.act("host", "assign_seat", seat=0, ai="easy")
    game.act("host", "abort")
    page = open_game(visit, game, f"at={version}")
    expect(page.locator(".caption")).to_have_text(
        "Ada drew a polygon. Picked for WILD: At least 2 right angles."
    )
    expect(page.locator(".note .marked")).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator(".scores")).to_contain_text("Robot (Easy)")
    expect(page.locator(".gallery")).to_contain_text("Ada")
    expect(page.locator(".mistakes")).to_have_text("Turn 1 Ada: Drew one that does not fit")

    page.locator(".mistakes button").click()
    state = play_on(page)["state"]
    assert (state["phase"], state["cards"]) == ("draw", {"angle": WILD, "side": "S14"})


def test_a_responder_answers_the_same_capture_again_against_the_same_robots(visit, api):
    seats = [{"ai": "expert"}, {"name": "Ben"}, {"ai": "easy"}]
    game = api.capture_game(["A1", "A2", "A3"], ["S10", "S14", "S9"], seats)
    asked = game.until(lambda view: view["state"]["responded"] == [2])
    version = game.act(1, "challenge")["version"]
    game.act("host", "assign_seat", seat=1, ai="beginner")
    game.act("host", "abort")
    page = open_game(visit, game, f"at={version}")
    expect(page.locator(".note")).to_contain_text("Ben: Challenged a right capture")

    fork = play_on(page)
    assert [seat["ai"] for seat in fork["seats"]] == ["expert", None, "easy"]
    for same in ("turn", "phase", "cards", "capture"):
        assert fork["state"][same] == asked["state"][same]
    expect(button(page, "Challenge")).to_be_visible()

    # Away from a mistake, it is the person's seat and a new flip.
    page.goto(f"/#/replay/game/{game.id}?at=1")
    fork = play_on(page)
    assert [seat["ai"] for seat in fork["seats"]] == ["expert", None, "easy"]
    assert fork["state"]["phase"] == "flip"
