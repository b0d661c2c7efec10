"""Find a Chromium. Run as a module, this exits 1 when there is none."""

import os
import shutil
import sys

SETTING = "FAIR_VALUE_CHROMIUM"
NAMES = (
    "chromium-headless-shell",  # It has no windows to build, so it opens a page sooner.
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
)
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--disable-gpu",
    # Each new profile would otherwise start renderers for parts of the browser that nobody sees.
    "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "InitialWebUI,SpareRendererForSitePerProcess",
]


def find_chromium():
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    """Start it with every host but this one blocked."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])


if __name__ == "__main__":
    sys.exit(0 if find_chromium() else 1)
