import shutil

# The headless shell has no windows to draw, so a new context costs it far less.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_chromium(playwright):
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    assert program, "These tests need Chromium on PATH."
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
