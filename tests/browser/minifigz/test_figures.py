"""The rarer things that a figure does on the battlefield, each from the screen."""

import re

from playwright.sync_api import expect

from tests.browser.minifigz.parts import Player, army, arranged, begin
from tests.harness.browser import assert_accessible

TOUGH = "minifig, 9 blocks"


def kit(view, figure):
    return view["kits"][view["figures"][figure]["kit"]]["text"]


def test_dropping_scrounging_ramming_and_riding(server, device):
    reds = army("Reds", Rita="axe", Rob="minifig", Rex="big fig, 4 blocks", Nag="horse")
    spots = (14, 10), (14, 12), (17, 17), (14, 8), (20, 17)
    host, _ = arranged(server, reds, army("Blues", Bo=TOUGH), *spots)
    begin(host, "move")
    red = Player(device, "laptop", host)
    red.tap((14, 10))
    red.press("Kit")
    view = red.order("Drop axe")
    assert_accessible(red.page)
    red.press("Close")
    (axe,) = view["dropped"]

    red.drag((14, 12), (axe["x"] + 0.6, axe["y"] + 0.6))
    red.press("Pick up the axe")
    assert kit(red.order("Move"), 1) == "axe"

    red.drag((17, 17), (22.5, 17))
    expect(red.card.get_by_role("status")).to_contain_text("Rams Bo")
    red.order("Ram them")
    assert any(entry.get("kind") == "ram" for entry in host.entries())

    host.do("skip_to", phase="attack", side=0)
    red.caught_up()
    red.tap((14, 10))
    assert red.order("Get on Nag")["figures"][0]["riding"] == 3
    red.press(re.compile("^Rob"))
    red.press("Use something")
    red.page.get_by_label("What").fill("the lever")
    red.order("Use something")
    assert "Red Rob uses the lever." in host.heard()

    host.do("skip_to", phase="attack", side=0, turn=2)
    red.caught_up()
    red.tap((14, 8))
    red.press("Get off")
    rita = red.after(red.tap, (18, 8))["figures"][0]
    assert (rita.get("riding"), rita["x"] > 14) == (None, True)
    red.press(re.compile("^Rob"))
    assert red.order("Do nothing")["figures"][1]["penny"]


def test_an_overruled_team_up_waits_for_the_defenders_power(server, device):
    reds = army("Reds", Rita="sword, pistol", Rob="bow")
    blues = army("Blues", Bo="helmet, 9 blocks, 2x disposable")
    host, ann = arranged(server, reds, blues, (19, 14), (14, 17), (20.5, 14))
    begin(host, "attack")
    host.do("correct", figure=2, blocks=8)
    blue = Player(device, "phone", ann)
    blue.tap((20.5, 14))
    blue.press("Kit")
    assert "helmet" not in kit(blue.order("Lose helmet"), 2)
    blue.after(blue.page.get_by_role("switch", name="Ask me first").tap)
    blue.press("Close")

    red = Player(device, "laptop", host)
    red.tap((19, 14))
    red.tap((20.5, 14))
    red.press("Not right?")
    red.page.get_by_role("group", name="Attacker is higher").get_by_text("Yes").click()
    red.order("The table agrees")
    expect(red.card).to_contain_text("(as you agreed)")
    red.press(re.compile(r"^Pistol ·"))
    expect(
        red.card.get_by_role("button", name=re.compile("^Pistol ·"), pressed=True)
    ).to_be_visible()
    red.press(re.compile("^With Rob"))
    expect(red.card.get_by_role("heading")).to_contain_text("Rita and Rob against")
    assert red.order("Attack")["step"]["kind"] == "brace"

    blue.caught_up()
    blue.order("Power: +1 die to defense")
    blue.order("Take the attack")
    (attack,) = [entry["data"] for entry in host.entries() if entry.get("kind") == "attack"]
    assert [swing["weapon"] for swing in attack["swings"]] == ["pistol", "bow"]
    assert all(swing["defense"] > swing["defense_die"] for swing in attack["swings"])
