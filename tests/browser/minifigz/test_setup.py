"""Setting a battle up on screen, and the host's corrections to one."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.minifigz.parts import Player, army, arranged, begin, spot
from tests.harness.browser import assert_accessible


def test_sides_armies_deployment_and_a_goal(server, device):
    laptop = Player(device, "laptop", server.table("minifigz"))
    page = laptop.page
    expect(laptop.card).to_contain_text("Red has no army yet.")
    laptop.press("Choose an army")
    laptop.order(re.compile("Castle guard"))
    laptop.after(page.get_by_role("region", name="Blue").get_by_text("Any army").click)
    assert len(laptop.order("Add a side")["sides"]) == 3
    assert len(laptop.order("Remove Yellow")["sides"]) == 2
    view = laptop.after(page.get_by_label("Who plays Blue").select_option, "bot veteran")
    assert (view["sides"][0]["army_name"], view["sides"][1]["bot"]) == ("Castle guard", "veteran")
    assert_accessible(page)

    lined_up = spot(view["figures"][0])
    x, y = lined_up
    view = laptop.after(laptop.drag, lined_up, (x + 3, y))
    assert spot(view["figures"][0]) == pytest.approx((x + 3, y), abs=0.1)
    assert spot(laptop.order("Line up")["figures"][0]) == lined_up
    assert len(laptop.order("Roll for who sets up first")["ranking"]) == 2

    laptop.tap(lined_up)
    laptop.press("Kit")
    page.get_by_role("tab", name="As agreed").click()
    page.get_by_role("textbox", name="Seats").fill("3")
    laptop.press("Close")
    laptop.press("Kit")
    page.get_by_role("tab", name="As agreed").click()
    page.get_by_label("Move, inches", exact=True).fill("9")
    agreed = laptop.order("Record it")["figures"][0]
    assert (agreed["move"], agreed.get("seats")) == (9, None)
    laptop.press("Close")
    laptop.press("Put it down")

    laptop.press("Is this fair?")
    fairness = page.get_by_role("dialog", name="Is this fair?")
    expect(fairness.get_by_role("img", name=re.compile(r"Castle guard takes \d+%"))).to_be_visible()
    laptop.press("Close")
    page.get_by_role("tab", name="Goal").click()
    x, y = laptop.order("Hold the flag")["field"]["flag"]
    view = laptop.after(laptop.drag, (x, y - 1), (x, y - 7))
    assert view["field"]["flag"] == pytest.approx([x, y - 6], abs=0.1)
    assert laptop.order("Start the battle")["phase"] != "setup"

    laptop.seat.do("end_battle")
    laptop.order("Set up a different battle")
    page.get_by_role("tab", name="Armies").click()
    laptop.press("Replay the last battle")
    expect(page.get_by_role("dialog").get_by_role("slider")).to_be_visible()


def test_the_terrain_editor_by_touch(server, device):
    tablet = Player(device, "tablet", server.table("minifigz"))
    tablet.page.get_by_role("tab", name="Field").tap()
    assert tablet.order("Old forest")["field"]["pieces"]
    tablet.order("Open ground")
    tablet.press("Raise Field width")
    assert tablet.order("Resize")["field"]["width"] == 44
    field = tablet.order("Building")["field"]
    (house,) = field["pieces"]
    assert dist(spot(house), field["flag"]) > 6
    assert_accessible(tablet.page)

    (house,) = tablet.after(tablet.drag, spot(house), (10, 10))["field"]["pieces"]
    assert spot(house) == pytest.approx((10, 10), abs=0.1)
    (house,) = tablet.after(tablet.drag, (13, 12.5), (15, 13.5))["field"]["pieces"]
    assert (house["width"], house["depth"]) == pytest.approx((9, 6), abs=0.21)
    (house,) = tablet.after(tablet.flick, (10, 5.4), (15, 10))["field"]["pieces"]
    assert house["turn"] == 90
    # The first tap after a flick counts.
    assert tablet.order("Raise Turn")["field"]["pieces"][0]["turn"] == 105
    assert tablet.order("Remove")["field"]["pieces"] == []
    tablet.press("Open ground")
    tablet.press("Keep")
    assert tablet.caught_up()["field"]["width"] == 44


def test_the_host_corrects_a_battle_while_a_tv_watches(server, device):
    armies = army("Reds", Rita="sword"), army("Blues", Bo="bow", Bea="bow")
    host, _ = arranged(server, *armies, (14, 14), (26, 14), (26, 17))
    begin(host, "move")
    laptop = Player(device, "laptop", host)
    tv = device("tv", host.watcher().link)
    laptop.tap((26, 14))
    laptop.press("Kit")
    laptop.page.get_by_role("tab", name="Correct").click()
    laptop.page.get_by_label("Kit", exact=True).fill("bannana")
    laptop.press("Correct it")
    expect(laptop.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("bannana")
    laptop.page.get_by_label("Kit", exact=True).fill("rifle")
    laptop.page.get_by_label("Name").fill("<b>Bo</b>")
    laptop.order("Correct it")
    expect(laptop.page.get_by_role("dialog").get_by_role("heading")).to_contain_text("<b>Bo</b>")
    laptop.press("Close")

    laptop.press(re.compile("^Sides"))
    laptop.press("Rearrange the field")
    view = laptop.after(laptop.drag, (26, 17), (22, 17))
    bea = view["figures"][2]
    assert spot(bea) == pytest.approx((22, 17), abs=0.1)
    laptop.press("Back to the battle")
    expect(laptop.card).to_contain_text("Red, move your figures")

    expect(tv.locator('[data-figure="2"]')).to_have_attribute(
        "transform", f"translate({bea['x']:g} {bea['y']:g})"
    )
    expect(tv.locator(".tv-actor")).to_contain_text("Red is to move")
    expect(tv.locator(".fz-score")).to_contain_text("2 left")
    expect(tv.locator(".tv-wing").get_by_role("button")).to_have_count(0)
    assert_accessible(tv)


def test_a_latecomer_joins_with_an_army(server, device):
    host, _ = arranged(server, army("Reds", Rita="sword"), army("Blues", Bo="bow"))
    begin(host, "move")
    cy = host.join("Cy")
    phone = Player(device, "phone", cy)
    phone.order("Add a side")
    yellow = phone.order("Any army")["sides"][2]
    assert (yellow["seat"], yellow["standing"] > 0) == (cy.seat, True)
    expect(phone.card).to_contain_text("Red is to move.")
