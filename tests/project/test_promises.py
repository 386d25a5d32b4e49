"""Promises about the project as a whole."""

import gzip
import json
import re
from collections import defaultdict
from functools import cache

import pytest

from gamenight import bots, dice
from scripts import client_build
from scripts.client_build import BUILT, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MAX_FIRST_LOAD = 150_000
MAX_CLIENT = 480_000
MAX_FONTS = 80_000
AT_ANY_TABLE = ["src/shell/parts/text/Formatted.tsx", "src/dice/RollData.tsx"]
"""Fetched when a table holds Markdown, or a roll made in chat, so they count for every game."""


@cache
def gzipped_size(name):
    return len(gzip.compress((BUILT / name).read_bytes()))


def first_loads():
    """Gzipped bytes by part: the part, and all that is fetched on the way to it.

    Every part that loads by itself counts as a screen, since a reload can open on any tab or panel.
    Fonts are left out: text is drawn before they come.
    """
    chunks = json.loads((BUILT / "chunks.json").read_text(encoding="utf-8"))

    def with_imports(key, found):
        if key not in found:
            found.add(key)
            for imported in chunks[key].get("imports", []):
                with_imports(imported, found)
        return found

    def size(keys):
        names = {"index.html"}
        for key in keys:
            chunk = chunks[key]
            names |= {chunk["file"], *chunk.get("css", []), *chunk.get("assets", [])}
        return sum(gzipped_size(name) for name in names if not name.endswith(".woff2"))

    def walk(key, before):
        loaded = with_imports(key, set(before))
        if re.fullmatch(r"src/games/\w+/index.tsx", key):
            for part in AT_ANY_TABLE:
                with_imports(part, loaded)
        yield key, size(loaded)
        for new in loaded - before:
            for lazy in chunks[new].get("dynamicImports", []):
                yield from walk(lazy, loaded)

    sizes = defaultdict(int)
    for key, total in walk("index.html", set()):
        sizes[key] = max(sizes[key], total)
    return dict(sizes)


def test_each_screen_is_small():
    client_build.build()
    sizes = first_loads()
    print(*(f"{size:7} {part}" for part, size in sorted(sizes.items())), sep="\n")
    assert {f"src/games/{game}/index.tsx" for game in ("d20", "minifigz", "minimus")} < set(sizes)
    assert {part: size for part, size in sizes.items() if size >= MAX_FIRST_LOAD} == {}


def test_the_whole_client_is_small():
    client_build.build()
    names = ["index.html", *(f"assets/{path.name}" for path in (BUILT / "assets").iterdir())]
    fonts = sum(gzipped_size(name) for name in names if name.endswith(".woff2"))
    rest = sum(map(gzipped_size, names)) - fonts
    print(f"{rest:7} without fonts\n{fonts:7} of fonts")
    assert 0 < rest < MAX_CLIENT
    assert 0 < fonts < MAX_FONTS


def test_the_client_loads_nothing_from_the_internet():
    client_build.build()
    files = (path for path in BUILT.rglob("*") if path.suffix in (".js", ".css", ".html"))
    text = b"".join(path.read_bytes() for path in files)
    # One of the Markdown parser's error messages.
    text = text.replace(b"Please report this to https://github.com/markedjs/marked.", b"")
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
    without_code = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", without_code):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [
        page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme
    ] == []
