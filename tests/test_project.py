"""Promises about the project as a whole."""

import gzip
import re

import pytest

from gamenight import bots, dice
from scripts import client_build
from scripts.client_build import BUILT, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_client_is_small_and_loads_nothing_from_the_internet():
    client_build.build()
    code = [path.read_bytes() for path in BUILT.rglob("*") if path.suffix in (".js", ".css")]
    assert 0 < sum(len(gzip.compress(each)) for each in code) < 250_000
    text = b"".join([*code, (BUILT / "index.html").read_bytes()])
    # XML namespaces are names, and are never fetched.
    assert set(re.findall(rb"https?://([a-z][\w.-]+\.[a-z]+)", text)) <= {b"www.w3.org"}


def test_the_public_python_names_are_these():
    assert set(dice.__all__) == {"DiceError", "Odds", "Roll", "odds", "roll"}
    assert set(bots.__all__) == {"Attack", "Bot", "Figure", "Order", "Turn"}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_in_the_manual_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [
        page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme
    ] == []
