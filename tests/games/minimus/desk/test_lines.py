"""Lines go round people, and a tidied map has few that cross."""

import random
import re
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from gamenight.core import WATCHER
from gamenight.games.minimus.model.map import layout, untangling
from gamenight.games.minimus.state.map import Link, MapSpot, Person
from gamenight.games.minimus.views.map.measures import OUTER_RING
from tests.games.minimus.desk_table import DeskTable, two_families

SVG = {"svg": "http://www.w3.org/2000/svg"}
NAMES = ("Ida", "Old Tam", "Harbourmaster Quill", "Mrs Okafor", "Bruno Whitlock", "The Widow")


def pasted(count, seed, hidden_share=0.6):
    """A table whose map has `count` people in families, tidied once, as a pasted story's is."""
    chance = random.Random(seed)
    table = two_families(seed)
    board = table.state.desk.map
    for number in range(len(board.people), count):
        name = f"{chance.choice(NAMES)} {number}"
        person = Person(f"p{number}", name, hidden=chance.random() < hidden_share)
        board.links.append(Link("blood", person.id, chance.choice(board.people).id))
        board.people.append(person)
    for one, other in chance.sample(list(combinations(board.people, 2)), count // 2):
        board.links.append(Link("dislike", one.id, other.id, secret=chance.random() < 0.3))
        if chance.random() < 0.3:
            board.links.append(Link("like", other.id, one.id))
    layout.set_antagonist(board, board.people[-1].id)
    layout.tidy(board)
    return table


def distance_to(place, a, b):
    (x, y), (ax, ay), (bx, by) = place, a, b
    share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (dist(a, b) ** 2 or 1)
    share = min(1, max(0, share))
    return dist(place, (ax + (bx - ax) * share, ay + (by - ay) * share))


def passed_under(table, seat):
    """Each link in the exported picture that touches a third person, with their name."""
    view = table.map(seat)
    picture = ElementTree.fromstring(table.document("map.svg", seat))
    drawn = picture.findall("svg:g[@fill='none'][svg:title]", SVG)
    links = [link for bond in view.bonds for link in bond.links]
    found = []
    for link, group in zip(links, drawn, strict=True):
        path = group.find("svg:path", SVG).get("d")
        points = [tuple(map(float, each.split())) for each in re.split("[ML]", path)[1:]]
        for each in view.people:
            gap = min(distance_to((each.x, each.y), *leg) for leg in pairwise(points))
            is_third = each.id not in (link.link.source, link.link.target)
            if is_third and gap < each.radius + OUTER_RING + 4:
                found.append((link.text, each.name))
    return found


@pytest.mark.parametrize("seat", ["gm", "players"])
def test_no_line_of_the_sample_passes_under_a_third_person(seat):
    table = DeskTable(sample=True)
    assert passed_under(table, table.host if seat == "gm" else WATCHER) == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("count", [12, 25, 40])
def test_no_line_passes_under_a_third_person_wherever_people_are_put(count, seed):
    table = pasted(count, seed)
    assert passed_under(table, table.host) == passed_under(table, WATCHER) == []

    chance = random.Random(seed)
    board = table.state.desk.map
    for person in chance.sample(board.people, count // 3):
        place = (chance.randint(-700, 700), chance.randint(-420, 420))
        if all(dist(place, layout.point(layout.gm_spot(board, e))) > 90 for e in board.people):
            person.spot = MapSpot(*place)
    assert passed_under(table, table.host) == []


def test_an_open_line_goes_round_a_hidden_antagonist_only_for_the_gm():
    table = DeskTable()
    for name, x in (("Ida", -300), ("Tam", 300)):
        table.gm("add_person", name=name)
        table.gm("move_person", person=table.id(name), x=x, y=0)
    table.draw(table.host, "Ida", "blood", "Tam")
    before = table.document("map.svg", WATCHER)
    table.gm("add_person", name="Count", hidden=True, antagonist=True)
    assert passed_under(table, table.host) == []
    assert table.document("map.svg", WATCHER) == before


def crossings_on(board):
    at = {each.id: layout.point(layout.gm_spot(board, each)) for each in board.people}
    lines = list({tuple(sorted((at[each.source], at[each.target]))) for each in board.links})
    return sum(untangling.crossings(a, [b], lines) for a, b in lines) // 2


@pytest.mark.parametrize("hidden_share", [0, 1])
def test_untangling_uncrosses_both_layers(hidden_share, monkeypatch):
    def total():
        return sum(crossings_on(pasted(25, seed, hidden_share).state.desk.map) for seed in range(4))

    untangled = total()
    monkeypatch.setattr(untangling, "untangle", lambda *_: None)
    assert untangled < 0.75 * total()
