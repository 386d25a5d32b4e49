"""The screen traces the map's lines itself, so that they follow a drag. The export must agree."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.minimus.parts import tab

SVG = {"svg": "http://www.w3.org/2000/svg"}


def numbers_in(paths):
    return [float(number) for path in paths for number in re.findall(r"-?[\d.]+", path)]


def test_the_screen_and_the_exported_picture_draw_the_same_lines(server, device):
    host = server.table("minimus", sample=True)
    # Newcomers with far-off friends make lines that must go round people.
    for number, each in enumerate(host.view()["desk"]["map"]["people"][:10]):
        host.do("add_person", name=f"Villager {number}", tied_to=each["id"])
    picture = ElementTree.fromstring(host.get("/map.svg").text)
    links = picture.findall("svg:g[@fill='none'][svg:title]", SVG)
    exported = [link.find("svg:path", SVG).get("d") for link in links]
    assert any(each.count("L") > 1 for each in exported)

    gm = device("laptop", host.link)
    tab(gm, "Map")
    lines = gm.locator(".desk-bond .desk-line")
    expect(lines).to_have_count(len(exported))
    drawn = lines.evaluate_all("lines => lines.map(line => line.getAttribute('d'))")
    # The two languages round a half differently.
    assert numbers_in(drawn) == pytest.approx(numbers_in(exported), abs=0.11)
