"""Draws the home-screen icons in `web/public` from the page's own. Run it when that changes."""

from playwright.sync_api import sync_playwright

from scripts import chromium
from scripts.client_build import WEB

SIZES = (180, 192, 512)
# Phones cut the corners themselves, some to a circle, so the felt fills the square.
PAGE = """<body style="margin: 0; height: 100vh; display: grid; background: #1f5241">
<div style="width: 84vw; height: 84vw; margin: auto">{icon}</div>"""


def main() -> None:
    icon = (WEB / "src" / "shell" / "art" / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium.on_path()).new_page()
        page.set_content(PAGE.format(icon=icon))
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=WEB / "public" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
