"""Help with reading: a voice for the cards, and a picture for each hard word."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.pages import check_screen, module_address
from tests.e2e.browser.playing import button, polygon, sit

# A headless browser has no voices. These are simulated, and note what they are asked to say.
VOICES = """(voices) => {
  window.heard = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({voice, text}) => heard.push(`${voice.name}: ${text}`);
  speechSynthesis.cancel = () => heard.push("stop");
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
TERMS_AND_SPEECH = """async ([modules, text]) => {
  const [{withTerms}, {spokenLines}] = await Promise.all(modules.map((it) => import(it)));
  const line = document.body.appendChild(document.createElement("p"));
  line.append(...withTerms(text));
  return [[...line.querySelectorAll(".term")].map((term) => term.textContent), spokenLines(line)];
}"""
CLOUD = {"name": "Cloud", "lang": "en-US", "localService": False, "default": True}
ENGLISH = {"name": "Emma", "lang": "en-GB", "localService": True}
SPANISH = {"name": "Sara", "lang": "es-MX", "localService": True}


@pytest.fixture
def game(api):
    game = api.capture_game(["A15", "A1"], ["S5", "S1"], seats=2)
    game.act(0, "flip")
    return game


def test_a_local_voice_reads_the_cards_until_they_leave_the_screen(visit, game):
    page = sit(visit, game, 0)
    read = button(page, "Read the cards aloud")
    expect(button(page, "perpendicular")).to_be_visible()
    page.evaluate(VOICES, [CLOUD, SPANISH])
    expect(read).to_be_hidden()

    page.evaluate(VOICES, [CLOUD, SPANISH, ENGLISH])
    read.click()
    polygon(page, "square").click()
    expect(read).to_have_attribute("aria-pressed", "true")
    check_screen(page, "reading")
    read.click()
    expect(read).to_have_attribute("aria-pressed", "false")
    read.click()
    game.act(0, "no_match")
    game.act(1, "accept", turn=1)
    expect(read).to_be_hidden()
    cards = (
        "Emma: Angle card. Two angles add up to 180 degrees. "
        "Side card. At least 1 pair of perpendicular sides."
    )
    assert page.evaluate("heard") == [cards, "stop", cards, "stop"]

    button(page, "Read the ruling aloud").click()
    assert "Nobody claimed a polygon." in page.evaluate("heard.at(-1)")

    modules = [module_address(page, f"shared/reading/{name}.js") for name in ("terms", "spoken")]
    text = "WILD. AB and CD are Congruent, not unequal; a parallelogram, equal, off by 1°"
    assert page.evaluate(TERMS_AND_SPEECH, [modules, text]) == [
        ["Congruent", "parallelogram"],
        ["wild. A B and C D are Congruent, not unequal; a parallelogram, equal, off by 1 degree."],
    ]


def test_a_word_opens_its_picture_and_the_draft_stays(visit, game):
    page = sit(visit, game, 0, locale="es-MX")
    polygon(page, "square").click()
    page.evaluate(VOICES, [ENGLISH, SPANISH])
    word = button(page, "suman 180°")
    word.press("Enter")
    entry = page.get_by_role("dialog", name="Ángulos suplementarios")
    expect(entry.get_by_role("img")).to_be_visible()
    check_screen(page, "glossary")
    button(entry, "Leer esto en voz alta").click()
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    expect(polygon(page, "square")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => heard.at(-1) === 'stop'")
    assert "son suplementarios si suman 180 grados." in page.evaluate("heard[0]")
