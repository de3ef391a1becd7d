"""One whole game in Firefox. Puppeteer plays it, as Playwright needs a build of its own."""

import shutil
import subprocess
from pathlib import Path


def test_a_child_joins_plays_to_the_end_and_opens_the_replay(system, api):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "This test needs Firefox on PATH."
    game = api.capture_game(["A15", "A15"], ["S5", "S5"], seats=[{"open": True}, {"name": "Ben"}])
    invitation = f"{system.url}/#/join/{game.created['join_code']}"
    script = Path(__file__).with_name("firefox_game.js")
    with subprocess.Popen(["node", script, firefox, invitation]) as ada:
        game.until(lambda view: view["to_act"] == [1])
        game.act(1, "accept", turn=1)
        game.act(1, "flip")
        game.act(1, "no_match")
    assert ada.returncode == 0
    view = game.view()
    assert (view["status"], view["state"]["scores"]) == ("finished", [1, 0])
