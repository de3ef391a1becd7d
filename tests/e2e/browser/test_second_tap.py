"""A second tap never does a second thing."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.pages import double_tap, module_address
from tests.e2e.browser.playing import button, press, prompted

# Controls of each kind, which note what is done to them. The first three leave a trap behind.
CONTROLS = """async ([dom, controls]) => {
  const [{h, redraw}, {button, dialog, form, submitButton}] =
    await Promise.all([import(dom), import(controls)]);
  window.done = [];
  const note = (what) => () => done.push(what);
  const place = h("div", {class: "stack"});
  const cover = {position: "fixed", inset: "0"};
  const trap = (key) =>
    h("button", {key, style: cover, onpointerdown: note(key), onclick: note(key)});
  const leaving = (name, then) => button(name, () => { done.push(name); then(); });
  window.reset = () => redraw(place,
    leaving("Replace", () => redraw(place, trap("replacement"))),
    leaving("Ask", () => dialog("Sure?", trap("dialog"))),
    leaving("Focus", () => place.lastChild.focus()),
    form(note("Send"), null, submitButton("Send")),
    h("label", null, h("input", {type: "checkbox", onchange: note("Tick")}), "Tick"),
    button("Step", note("Step"), {"data-repeats": true}),
    button("Other", note("Other")),
  );
  reset();
  document.querySelector("main").replaceChildren(place);
}"""


@pytest.fixture
def page(visit):
    page = visit(has_touch=True)
    expect(page.get_by_label("Got a code?")).to_be_visible()
    modules = [module_address(page, path) for path in ("core/dom.js", "ui/controls.js")]
    page.evaluate(CONTROLS, modules)
    return page


@pytest.mark.parametrize(("touch", "gap"), [(False, 0), (True, 120), (True, 500)])
def test_a_double_tap_acts_once_unless_the_control_repeats(page, touch, gap):
    for name in "Send", "Tick", "Step", "Replace", "Ask":
        double_tap(page.get_by_text(name, exact=True), gap, touch=touch)
        page.evaluate("reset()")
    assert page.evaluate("done") == ["Send", "Tick", "Step", "Step", "Replace", "Ask"]


def test_a_quick_tap_elsewhere_counts_and_so_does_a_later_one_in_the_same_place(page):
    boxes = [button(page, name).bounding_box() for name in ("Send", "Other")]
    for box in boxes:
        page.touchscreen.tap(box["x"] + 50, box["y"] + 20)
    button(page, "Other").tap()
    assert page.evaluate("done") == ["Send", "Other", "Other"]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_acts_once(page, key):
    for name in "Send", "Focus":
        button(page, name).focus()
        for _ in range(3):
            page.keyboard.down(key)
        page.keyboard.up(key)
    assert page.evaluate("done") == ["Send", "Focus"]


def test_a_key_struck_twice_does_not_act_on_what_took_the_focus(page):
    page.evaluate("addEventListener('click', () => document.querySelector('main button').focus())")
    button(page, "Replace").focus()
    press(page, "Enter Enter")
    assert page.evaluate("done") == ["Replace"]


def test_a_double_tap_changes_the_language_once(visit):
    page = visit()
    double_tap(button(page, "Español"), 450)
    expect(page.get_by_role("link", name="Jugar", exact=True)).to_be_visible()


def test_a_double_tap_on_flip_keeps_the_turn(visit):
    page = visit()
    sent = []
    page.on("request", lambda it: it.url.endswith("/actions") and sent.append(it.post_data_json))
    double_tap(button(page.get_by_role("region", name="Polygon Capture"), "Play the robot"))
    double_tap(button(page, "Flip the cards"), 400)
    prompted(page, "Find")
    assert [body["action"]["type"] for body in sent] == ["flip"]


def test_a_slow_answer_does_not_pull_back_someone_who_has_left(visit, api):
    game = api.new_game("shapes", [{"open": True}, {}])
    page = visit(f"#/join/{game.created['join_code']}")
    held = []
    page.route("**/v1/joins", lambda route: held.append(route))
    button(page, "Join").click()
    page.get_by_role("link", name="Polyhall").click()
    expect(page).to_have_title("Play · Polyhall")
    held[0].continue_()
    page.wait_for_function("() => localStorage['polyhall.games']")
    assert page.url.endswith("#/")
