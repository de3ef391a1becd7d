"""What any test of a page needs."""

import os
import time
from functools import cache
from pathlib import Path

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 360, "height": 740}

_AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
_RUN_AXE = """async () => {
  const rules = {"target-size": {enabled: true}};
  const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
  return violations.flatMap(({id, nodes}) => nodes.map((n) => [id, n.html, n.failureSummary]));
}"""

# These are fixed to the window, so the page's own width says nothing of them.
_SPILLING = """() => [...document.querySelectorAll("dialog[open], .toast")]
  .filter((box) => box.scrollWidth > box.clientWidth || box.offsetWidth > innerWidth)
  .map((box) => box.textContent)"""


def watch_for_faults(page, faults):
    def note(message):
        # Refusals and dropped connections are logged too, and tests cause those on purpose.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    page.on("console", note)
    page.on("pageerror", lambda error: faults.append(error.stack))


def module_address(page, path):
    """Where the page finds one of the client's modules, for `import()`."""
    return page.locator("script[type=module]").get_attribute("src").replace("main.js", path)


def double_tap(target, gap=150, *, touch=False):
    """Taps twice in one place, `gap` milliseconds apart, whatever is there by the second tap."""
    target.hover()
    x, y = middle_of(target)
    # A finger strays a little.
    tap_at(target.page, [(x, y), (x + 9, y + 6) if touch else (x, y)], gap, touch=touch)


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(page, places, gap=0, *, touch=True):
    """Each tap carries its own time, so a busy machine widens no gap."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    for count, (x, y) in enumerate(places):
        page.wait_for_timeout(count and gap)
        when = {"timestamp": start + count * gap / 1000}
        if touch:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points}
                devtools.send("Input.dispatchTouchEvent", event | when)
        else:
            for kind in "mousePressed", "mouseReleased":
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count + 1}
                devtools.send("Input.dispatchMouseEvent", event | when)
    devtools.detach()


def check_screen(page, name):
    """The screen breaks no rule of axe-core, and fits a phone's width."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    assert page.evaluate(_RUN_AXE) == [], name
    check_fit(page, name)


def check_fit(page, name):
    """The screen fits a phone's width. With SCREENSHOTS set to a folder, it is saved there too."""
    folder, own_size = os.environ.get("SCREENSHOTS"), page.viewport_size
    sizes = {"laptop": LAPTOP, "tablet": TABLET} if folder else {}
    for device, size in (sizes | {"phone": PHONE}).items():
        page.set_viewport_size(size)
        if folder:
            page.screenshot(path=Path(folder) / f"{name}-{device}.png", full_page=True)
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= size["width"], f"{name} is too wide for a {device}"
        assert page.evaluate(_SPILLING) == [], f"{name} spills on a {device}"
    page.set_viewport_size(own_size)


@cache
def _axe_source():
    assert _AXE.exists(), "The browser tests need axe-core: run `npm ci`."
    return _AXE.read_text()
