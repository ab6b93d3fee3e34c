"""Takes the README's picture of a front page: `make screenshot`.

screenshot.py SITE PICTURE
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def main(site: str, picture: str) -> None:
    if not (chromium := shutil.which("chromium")):
        sys.exit("chromium is not installed; .ci/install-browser installs it")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1240, "height": 900})
        page.goto(Path(site, "index.html").resolve().as_uri())
        page.screenshot(path=picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
