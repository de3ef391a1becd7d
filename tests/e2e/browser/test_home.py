import re

from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen
from tests.e2e.browser.playing import button, choose, prompted
from tests.e2e.browser.teaching import badge_link, link
from tests.support.lessons import Lesson

BYTES_LOADED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def test_one_click_and_under_200_kb_start_a_game(visit):
    page = visit()
    box = page.get_by_role("region", name="Polygon Capture")
    box.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("William M. Carroll")
    check_screen(page, "how-to-play")
    button(page, "Close").click()
    check_screen(page, "home")

    button(box, "Play the robot").click()
    prompted(page, "Your turn to flip")
    assert 50_000 < page.evaluate(BYTES_LOADED) < 200_000
    check_screen(page, "capture-start")

    page.get_by_role("link", name="Polyhall").click()
    page.get_by_role("link", name="Polygon Capture").click()
    prompted(page, "Your turn to flip")


def test_friends_join_by_link_and_names_stay_text(visit):
    name = "<img src=x onerror=alert(1)>"
    host = visit("#/new/doodle")
    choose(host, "Who plays?", "Friends with a code")
    choose(host, "Players", "3")
    choose(host, "Time for each turn", "120 s")
    host.get_by_label("Your name").fill("Ada")
    check_screen(host, "setup")
    button(host, "Start").click()

    friend = visit(re.search("#.*", host.locator(".join-link").inner_text())[0])
    friend.get_by_label("Your name").fill(name)
    button(friend, "Join").click()
    expect(friend.get_by_text("You have a seat!")).to_be_visible()
    expect(host.get_by_role("list", name="Players")).to_contain_text(name)
    check_screen(host, "lobby")

    button(host, "Add a robot").click()
    prompted(friend, "Waiting for Ada")
    button(host, "Flip the cards").click()
    expect(friend.get_by_role("timer")).to_contain_text("s left")
    button(host, "Pause").click()
    prompted(friend, "The game is paused")
    check_screen(friend, "paused")
    button(host, "Resume").click()
    button(friend, "Give up").click()
    button(friend.get_by_role("dialog"), "Give up").click()
    expect(host.get_by_role("list", name="Players")).to_contain_text("Gave up")


def test_joining_ones_own_game_adds_a_seat_and_each_tab_keeps_its_own(visit):
    def join(page, name):
        page.goto(link)
        page.get_by_text("I am someone else").click()
        page.get_by_label("Your name").fill(name)
        button(page, "Take another seat").click()
        page.wait_for_url("**/#/game/*")

    host = visit("#/new/doodle")
    choose(host, "Who plays?", "Friends with a code")
    choose(host, "Players", "3")
    host.get_by_label("Your name").fill("Ada")
    button(host, "Start").click()
    link = host.locator(".join-link").inner_text()
    second_tab = host.context.new_page()
    join(second_tab, "Ben")
    expect(second_tab.get_by_text("Ben (you)")).to_be_visible()
    host.reload()
    expect(host.get_by_text("Ada (you)")).to_be_visible()

    join(host, "Cy")
    expect(button(host, "Pause")).to_be_visible()
    expect(button(host, "Flip the cards")).to_be_visible()
    kept = host.evaluate("JSON.parse(localStorage['polyhall.games'])[0].seats")
    assert list(kept) == ["0", "1", "2"]


def test_a_pupil_joins_a_lesson_by_code_after_a_slip(visit, api):
    lesson = Lesson(api, game="shapes")
    page = visit()
    page.get_by_label("Got a code?").fill("ZZZZZZ")
    button(page, "Join").click()
    page.get_by_label("Your name").fill("Ben")
    button(page, "Join").click()
    expect(page.get_by_text("No open game has that code.")).to_be_visible()
    check_screen(page, "join")

    page.get_by_label("Code").fill(lesson.created["join_code"].lower())
    button(page, "Join").click()
    expect(page.get_by_text("You have a seat!")).to_be_visible()
    lesson.join("Cy")
    prompted(page, "Put your peg")
    assert lesson.seating() == [["Ben", "Cy"]]


def test_on_a_hosted_server_starting_needs_a_sign_in_and_joining_does_not(visit, district):
    page = visit(at=district.system)
    button(page.get_by_role("region", name="Shapes"), "Play the robot").click()
    expect(page).to_have_url(re.compile("#/sign-in"))

    teacher = district.person("teacher", "Ms Prism")
    game = teacher.new_game("shapes", [{"open": True}, {}])
    page.goto(f"/#/join/{game.created['join_code']}")
    button(page, "Join").click()
    prompted(page, "Put your peg")

    page.goto(f"/{badge_link(district, teacher)}")
    expect(link(page, "Ms Prism")).to_be_visible()
    page.get_by_role("link", name="Polyhall").click()
    button(page.get_by_role("region", name="Doodle"), "Play the robot").click()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Ms Prism (you)")
