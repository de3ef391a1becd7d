import re

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from polyhall_cli.commands.replay import app
from tests.e2e.browser.pages import LAPTOP, check_screen, watch_for_faults
from tests.e2e.browser.replaying import at_step, button
from tests.support.logs import lines_of, saved, written

MARKUP = "</script><!--<img src=x>"


@pytest.fixture
def open_file(browser, tmp_path):
    """Writes a log's page, and opens it with no network. It must ask for nothing."""
    file, faults = tmp_path / "game.html", []
    with browser.new_context(offline=True, viewport=LAPTOP, reduced_motion="reduce") as context:
        page = context.new_page()
        watch_for_faults(page, faults)
        page.on("request", lambda sent: sent.url.startswith(file.as_uri()) or faults.append(sent))

        def open_file(log):
            assert CliRunner().invoke(app, ["-", "--html", str(file)], input=log).exit_code == 0
            page.goto(file.as_uri())
            return page

        yield open_file
    assert not faults


def test_the_file_is_the_sites_replay_and_keeps_its_step_and_its_text_as_text(open_file):
    page = open_file(saved("polygon_capture").replace(b'"A"', f'"{MARKUP}"'.encode()))
    expect(page.locator(".tile-label").first).to_have_text(MARKUP)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moment")).to_contain_text("Turn 1Player 1 flipped two cards.")
    expect(button(page, re.compile("Play on|Share|Save"))).to_have_count(0)
    expect(page.get_by_role("link")).to_have_count(0)
    button(page, "Missed a").first.click()
    expect(page.locator(".note .marked")).to_be_visible()
    check_screen(page, "replay-file")
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]

    step, sentence = page.get_by_role("slider").input_value(), page.locator(".verdicts li").first
    english = sentence.locator("span").last.text_content()
    expect(page).to_have_url(re.compile(rf"\?at={step}$"))
    button(page, "Español").click()
    expect(page.locator(".mistakes")).to_contain_text("Jugador 1")
    at_step(page, step)
    expect(sentence).not_to_contain_text(english)
    button(page, "Vista de proyector").click()
    page.keyboard.press("b")
    expect(page.locator(".exhibit .marked")).to_be_visible()


def test_the_file_has_the_picture_of_every_doodle_and_example(open_file):
    page = open_file(saved("doodle"))
    at_step(page, 1)
    shown = 0
    for _ in lines_of("doodle")[2:]:
        page.keyboard.press("ArrowRight")
        shown += (explained := page.locator(".explained").count())
        assert page.locator(".explained .marked").count() == explained
    assert shown > 10


def test_the_file_of_an_unfinished_game_of_shapes_says_so_and_has_its_graph(open_file):
    page = open_file(written(lines_of("shapes")[:6]))
    expect(page.get_by_text("This log stops before the game ends.")).to_be_visible()
    expect(page.locator(".graph")).to_be_visible()
    expect(page.locator(".shapes-board")).to_be_visible()


def test_the_file_shows_sorts_mistakes_and_has_its_tools(open_file):
    page = open_file(saved("sort"))
    button(page, "Misjudged").first.click()
    expect(page.locator(".note .marked").nth(1)).to_be_visible()
    button(page, "Look closer").first.click()
    page.get_by_label("Ruler").check()
    expect(page.locator(".reading")).to_contain_text("Side ")
    expect(page.locator(".stage .disc")).to_have_css("fill", "rgb(255, 255, 255)")
