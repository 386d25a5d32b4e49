import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from gamenight.core import WATCHER, PrivateNote
from tests.games.minimus.desk_table import DeskTable, two_families

SVG = "{http://www.w3.org/2000/svg}"
NASTY = '<img src=x onerror="a()">&]]> ![[n]] [a](b) **c** `d` #e $f$ %%g%%\x01'


@pytest.fixture(scope="module")
def sample():
    return DeskTable(sample=True)


@pytest.fixture(scope="module")
def nasty():
    table = two_families()
    table.gm("set_theme", statement=NASTY)
    table.gm("add_person", name=NASTY, about=f"{NASTY}\n\n# Heading\n- item")
    table.gm("write_aim", person=table.id(NASTY), text=NASTY)
    table.draw(table.host, NASTY, "like", "Ada", NASTY)
    return table


def test_the_canvas_is_json_canvas_with_a_card_a_person_and_an_edge_a_link(sample):
    canvas = json.loads(sample.document("map.canvas", sample.host))
    ids = [each["id"] for each in canvas["nodes"] + canvas["edges"]]
    assert len(set(ids)) == len(ids)
    cards = {each["id"]: each for each in canvas["nodes"]}
    assert set(cards) == {"theme", *(each.id for each in sample.map(sample.host).people)}
    for card in cards.values():
        assert card["type"] == "text"
        assert all(type(card[key]) is int for key in ("x", "y", "width", "height"))
    assert len(canvas["edges"]) == len(sample.links(sample.host))
    for edge in canvas["edges"]:
        assert {edge["fromNode"], edge["toNode"]} <= set(cards)
        assert {edge["fromSide"], edge["toSide"]} <= {"top", "right", "bottom", "left"}
        kind = edge["label"].removeprefix("hidden: ").split(":")[0]
        assert edge["toEnd"] == ("arrow" if kind in ("likes", "dislikes") else "none")


def test_the_picture_puts_everyone_where_the_screen_does(sample):
    picture = ElementTree.fromstring(sample.document("map.svg", WATCHER))
    drawn = {
        group.find(f"{SVG}title").text.split("\n")[0]: group.get("transform")
        for group in picture.iter(f"{SVG}g")
        if group.get("transform")
    }
    assert drawn == {name: f"translate({x} {y})" for name, (x, y) in sample.places(WATCHER).items()}


@pytest.mark.parametrize("name", ["map.svg", "map.canvas"])
def test_an_export_holds_only_what_its_seat_may_know(sample, name):
    for word in ("Roake", "Stay loved", "The only witness"):
        assert word in sample.document(name, sample.host)
        assert word not in sample.document(name, sample.players[0])
        assert word not in sample.document(name, WATCHER)


def test_text_stays_text_in_the_picture(nasty):
    picture = ElementTree.fromstring(nasty.document("map.svg", nasty.host))
    tags = {each.tag.removeprefix(SVG) for each in picture.iter()}
    assert tags == {"svg", "title", "rect", "text", "g", "path", "circle", "clipPath"}
    assert NASTY[:-1] in "".join(picture.itertext())


def test_text_stays_text_where_the_canvas_is_rendered_as_markdown(nasty):
    notes = [PrivateNote(nasty.id(NASTY), NASTY, f"    code\n> {NASTY}")]
    canvas = json.loads(nasty.document("map.canvas", nasty.host, notes))
    cards = {each["id"]: each["text"] for each in canvas["nodes"]}
    text = cards[nasty.id(NASTY)]
    page = ElementTree.fromstring(f"<card>{MarkdownIt().render(text)}</card>")
    assert [each.tag for each in page.iter()] == ["card", "h3", "p", "p", "strong", "p", "em"]
    assert page.find("h3").text == NASTY[:-1]
    for obsidian_markup in ("[[", " #e", " $f", " %%"):
        assert obsidian_markup not in text + cards["theme"]


@pytest.mark.parametrize("name", ["map.svg", "map.canvas"])
def test_control_characters_that_were_stored_earlier_reach_no_label(name):
    table = two_families()
    word = "\x1b\x00\u202eEve\u202e"
    board = table.state.desk.map
    table.state.desk.theme.statement = board.links[0].reason = word
    board.people[-1].name = board.people[-1].about = word
    notes = [PrivateNote(subject, word, word) for subject in ("", "gone", board.people[-1].id)]
    text = table.document(name, table.host, notes)
    if name == "map.canvas":
        canvas = json.loads(text)
        text = "".join(
            each.get("text") or each["label"] for each in canvas["nodes"] + canvas["edges"]
        )
    assert "Eve" in text
    assert set(text).isdisjoint("\x1b\x00\u202e")
    assert (table.person(word).label, table.person(word).initials) == (("Eve",), "Ev")
