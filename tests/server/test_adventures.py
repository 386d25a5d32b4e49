"""Adventures through the routes, for each game that has them."""

import io
import zipfile

import pytest

from gamenight.core.adventure import MAX_CHARACTERS
from gamenight.lab.adventures.shelf import shelf
from tests.harness.pictures import QUARTERS, assert_looks_like, can_fetch, opened, quartered, saved
from tests.harness.server import refused

SCENES = {"minimus": "## Act 1\n### The ford", "d20": "## Session 1\n### The ford"}


def notes(game, more=""):
    return f"# Geese\nGame: {game}\n\n{SCENES[game]}\n> Rain.\n\nThe miller did it.\n\n{more}\n"


def start(server, adventure, **more):
    return server.request("POST", "api/tables", json={"name": "GM", "adventure": adventure, **more})


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def unpack(server, content):
    return server.request("POST", "api/adventures/unpack", content=content)


@pytest.mark.parametrize("entry", shelf().adventures, ids=lambda entry: entry.id)
def test_a_shipped_adventure_is_all_understood_and_survives_its_export(server, entry):
    host = server.opened(start(server, entry.id))
    table = host.snapshot()["table"]
    assert (table["game"], table["title"]) == (entry.game, entry.title)
    exported = host.get("/adventure.md").text
    assert host.post("/adventure/check", {"text": exported})["notes"] == []
    assert server.opened(start(server, exported)).get("/adventure.md").text == exported


@pytest.mark.parametrize("game", SCENES)
def test_a_paste_is_the_hosts_secret_and_one_undo_takes_it_back(server, game):
    host = server.table(game)
    ann = host.join("Ann")
    before = host.get("/adventure.md").text
    assert "The ford" in "".join(host.post("/adventure/check", {"text": notes(game)})["added"])
    assert host.get("/adventure.md").text == before

    host.do("paste_adventure", text=notes(game))
    assert "The miller did it." in host.get("/adventure.md").text
    seen = ann.get().text + ann.get("/log").text + ann.get("/export").text
    assert not any(words in seen for words in ("miller", "Rain", "ford"))
    for answer in (
        ann.request("GET", "/adventure.md"),
        ann.request("GET", "/adventure.zip"),
        ann.request("POST", "/adventure/check", json={"text": "x"}),
        ann.request("POST", "/adventure/pictures", content=b""),
        ann.send({"type": "paste_adventure", "text": notes(game)}),
    ):
        refused(answer, 403, "host")

    host.do("undo")
    assert host.get("/adventure.md").text == before


@pytest.mark.parametrize("game", SCENES)
def test_pictures_travel_in_a_zip_and_stay_secret(server, game):
    text = notes(game, "![[Old Ford.png]]")
    sent = zipped({"a/notes.md": text, "a/art/old ford.PNG": saved(quartered()), "a/.x/y.md": ""})
    for _ in ("as it was written", "as it was exported"):
        unpacked = unpack(server, sent).json()
        host = server.opened(start(server, unpacked["text"], files=unpacked["files"]))
        pictures = host.request("POST", "/adventure/pictures", content=sent).json()["pictures"]
        host.do("paste_adventure", text=unpacked["text"], pictures=pictures)
        assert not can_fetch(host.join("Ann"), pictures[0]["picture"])
        sent = host.get("/adventure.zip").content

    exported = host.get("/adventure.md").text
    assert exported.count("![") == 1
    host.do("paste_adventure", text=exported)
    assert host.get("/adventure.md").text == exported
    with zipfile.ZipFile(io.BytesIO(sent)) as archive:
        assert_looks_like(opened(archive.read(archive.namelist()[1])), QUARTERS)


def test_the_game_is_the_one_that_understands_more(server):
    for game, text in (
        ("minimus", "## People\n- Ann\n- Bo\n\nAnn secretly loves Bo"),
        ("d20", "## The ford\nFight: 2 rats level 1\nCheck: hard Wisdom, to hear it"),
    ):
        assert server.opened(start(server, text)).snapshot()["table"]["game"] == game


def test_what_cannot_be_an_adventure_is_refused_with_its_cause(server):
    refused(start(server, "no-such-story"), 400, "are-we-nearly-there")
    refused(start(server, " \n"), 400, "no notes")
    refused(start(server, notes("d20"), game="minimus"), 400, "Line 2")
    refused(start(server, "# Chess\nGame: Chess"), 400, "“Chess”")
    refused(start(server, "x " * MAX_CHARACTERS), 400, "at most 400000")
    refused(server.table("minifigz").request("GET", "/adventure.md"), 404, "no adventure")
    refused(unpack(server, "é".encode("latin-1")), 400, "UTF-8")
    refused(unpack(server, zipped({"a.md": "", "b.md": ""})), 400, "“b.md”")
    refused(unpack(server, zipped({"word/document.xml": ""})), 400, "save them as .md")
    refused(unpack(server, zipped({"a.md": "x" * 9_000_000})), 400, "400,000")
    refused(unpack(server, zipped({"a.md": "x"})[:-9]), 400, "damaged")
