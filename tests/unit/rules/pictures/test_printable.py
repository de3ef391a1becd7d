import re

import pytest
from playwright.sync_api import sync_playwright

from polyhall_proto.v1.deck_pb2 import CARD_KIND_STEAL, Card, DeckRequest
from polyhall_proto.v1.geometry_pb2 import PILE_SIDE, Polygon
from polyhall_rules.decks import BUILT_IN, build_deck
from polyhall_rules.geometry import PLAIN, figure_of, holds
from polyhall_rules.pictures.printable import printable_set
from polyhall_rules.text import Language
from tests.support.chromium import launch_chromium

STANDARD = BUILT_IN["standard"]
MARKUP = "</title><script>alert(1)</script>&amp;"
LONGEST_PICKS = sorted((p.id for p in PLAIN.values() if p.pile == PILE_SIDE), key=len)[-4:]
AWKWARD = build_deck(
    DeckRequest(
        name=MARKUP + "W" * 40,
        polygons=[
            Polygon(id=f"<b>{at}".ljust(40, "W"), vertices=STANDARD.polygons[at % 20].vertices)
            for at in range(25)
        ],
        side_cards=[
            Card(id="W" * 40, kind=CARD_KIND_STEAL, picks=LONGEST_PICKS),
            Card(property="at_most_4_sides"),
        ],
    )
)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def printed(browser):
    page, complaints = browser.new_page(), []
    page.on("console", lambda message: complaints.append(message.text))

    def show(deck, language=Language.ENGLISH):
        page.set_content(printable_set(deck, language))
        page.emulate_media(media="print")
        return page

    yield show
    page.close()
    assert not complaints  # A breach of the page's own security policy would be one.


@pytest.mark.parametrize("language", Language)
def test_each_sheet_is_one_page_on_a4_and_on_letter(printed, language):
    page = printed(STANDARD, language)
    assert page.locator("section").count() == 13
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 13


def test_every_back_lies_behind_its_own_front(printed):
    sheets = printed(AWKWARD).evaluate("""() => [...document.querySelectorAll("section")].map(
        sheet => [...sheet.querySelectorAll(".piece")].map(piece => {
            const box = piece.getBoundingClientRect();
            return {left: box.left, right: document.documentElement.clientWidth - box.right,
                    top: box.top - sheet.getBoundingClientRect().top,
                    name: piece.querySelector("header, :scope > b").textContent};
        })).filter(pieces => pieces.length)""")
    assert list(map(len, sheets[::2])) == [16, 2, 12, 12, 1]
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        for front, back in zip(fronts, backs, strict=True):
            assert back["name"] == front["name"]
            assert (back["right"], back["top"]) == pytest.approx(
                (front["left"], front["top"]), abs=0.5
            )


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("deck", [STANDARD, AWKWARD], ids=["standard", "awkward"])
def test_no_text_spills_out_of_its_card_or_sheet(printed, deck, language):
    spilling = printed(deck, language).evaluate("""() =>
        [...document.querySelectorAll(".face, .doodle, .note, section")].filter(box =>
            box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
        ).map(box => box.textContent.slice(0, 80))""")
    assert spilling == []


def test_players_get_a_list_of_every_pick(printed):
    cards = (*STANDARD.angle_cards, *STANDARD.side_cards)
    assert printed(STANDARD).locator(".picks li").count() == sum(len(card.picks) for card in cards)


def test_a_teachers_text_stays_text(printed):
    page = printed(AWKWARD)
    assert page.title() == AWKWARD.name
    assert page.locator("script").count() == 0
    assert page.locator(".tile > b").first.text_content() == AWKWARD.polygons[0].id


def test_the_answer_key_agrees_with_the_referee_on_every_card_and_pick(printed):
    rows = printed(STANDARD).evaluate("""() => [...document.querySelectorAll("tr:has(td)")].map(
        row => [row.querySelector("b").textContent,
                [...row.querySelectorAll("td")].map(cell => cell.textContent !== "")])""")
    assert len(rows) == len(PLAIN) + 1  # One card is in the deck twice.
    dots = dict(rows)
    for card in (*STANDARD.angle_cards, *STANDARD.side_cards):
        if card.property:
            assert dots[card.id] == [holds(figure_of(p), card.property) for p in STANDARD.polygons]
