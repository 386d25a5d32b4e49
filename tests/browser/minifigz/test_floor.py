"""Floor mode, on one tablet with real dice."""

import re

from playwright.sync_api import expect

from tests.browser.minifigz.parts import Player, army, begin
from tests.harness.browser import assert_accessible


def horde(name):
    """A squad of five, and enough others to fill a phone."""
    others = army(name, **{f"Extra {letter}": "bow" for letter in "ABCDEFGHIJKLMNOPQRS"})["squads"]
    return {"name": name, "squads": [{"name": name, "count": 5, "kit": "bow, shield"}, *others]}


def test_a_floor_battle_to_the_end(server, device):
    reds = army("Reds", Rita="rifle", Rob="minifig", Rex="big fig, 2 blocks")
    blues = army("Blues", Bo="sword", Bea="bow", Bill="shield")
    host = server.table(
        "minifigz", options={"floor": True, "sides": [{"army": reds}, {"army": blues}]}
    )
    tablet = Player(device, "tablet", host)

    def pick(*names):
        for name in names:
            tablet.press(re.compile(f"^{name}"))

    tablet.order("Start the battle")
    tablet.order("Type the dice")
    tablet.roll(6, 2)
    tablet.order("Move first, attack first")
    pick("Rob", "Pick something up")
    view = tablet.order(re.compile("^Pistol"))
    assert view["kits"][view["figures"][1]["kit"]]["text"] == "pistol"
    pick("Rita")

    pick("Bo", "Rob")
    tablet.order("Missed")
    assert host.view()["figures"][3]["penny"]

    pick("Rex", "Ram", "Bill")
    tablet.order("Ram them")
    tablet.roll(1)
    view = tablet.order("Done moving")
    assert [each["name"] for each in view["figures"] if each.get("moved")] == ["Rob", "Rex"]
    tablet.order("All stay still")

    pick("Rita", "Bea")
    expect(tablet.card).to_contain_text("13/27")
    tablet.press("Target half hidden")
    expect(tablet.card).to_contain_text("7/18")
    assert_accessible(tablet.page)
    pick("Cancel the attack", "Bill", "Cancel the attack", "Bea")
    expect(tablet.card).to_contain_text("13/27")
    tablet.order("Type the dice")
    for heading, face in ("Red rolls to attack", 4), ("Blue rolls to defend", 4), ("Hit! Red", 3):
        expect(tablet.page.get_by_role("dialog").get_by_role("heading")).to_contain_text(heading)
        tablet.roll(face)
    expect(tablet.card).to_contain_text("4 damage: down!")

    tablet.press("Catch up")
    assert tablet.order("Bill: Down")["sides"][1]["standing"] == 1
    view = tablet.order("Turn 2")
    assert (view["turn"], [each for each in view["figures"] if each.get("penny")]) == (2, [])
    tablet.press("Catch up")
    tablet.order("Red to attack")
    pick("Rita", "Bo")
    tablet.order("Down")
    survivors = tablet.page.get_by_role("list", name="Red survivors").get_by_role("listitem")
    expect(survivors).to_have_text(["Rita", "Rob", "Rex"])


def test_an_attack_takes_three_taps_on_a_phone(server, device):
    host = server.table(
        "minifigz",
        options={"floor": True, "sides": [{"army": horde(name)} for name in ("Rita", "Bo")]},
    )
    begin(host, "attack")
    phone = Player(device, "phone", host)
    rita, bo = (phone.button(re.compile(f"^{name} ×")) for name in ("Rita", "Bo"))
    expect(rita).to_contain_text("shoots 12″")
    expect(bo).not_to_be_in_viewport()
    phone.press(re.compile("^Rita ×5"))
    expect(bo).to_be_in_viewport(ratio=1)
    phone.press(re.compile("^Bo ×5"))
    call = phone.card.get_by_role("status")
    expect(call).to_have_text("Beat their die by 1. Then 4 or more knocks it down.")
    expect(call).to_be_in_viewport(ratio=1)
    view = phone.order("Down")
    assert (phone.taps, view["sides"][1]["standing"], view["picks"]) == (3, 23, 1)
    expect(rita).to_contain_text("Rita ×4")
    expect(rita).to_be_in_viewport(ratio=1)


def test_a_quick_attack_needs_no_armies(server, device):
    host = server.table("minifigz", options={"floor": True})
    phone = Player(device, "phone", host)
    page = phone.page
    page.get_by_role("tab", name="Quick attack").tap()
    page.get_by_role("group", name="Common kits: Attacker").get_by_text("bow").tap()
    expect(page.get_by_role("main")).to_contain_text("7/24")
    phone.press("Moved")
    expect(page.get_by_role("main")).to_contain_text("5/36")
    assert_accessible(page)
    phone.order("Type the dice")
    phone.roll(6, 2, 3)
    expect(page.get_by_role("main")).to_contain_text("3 damage: no harm")
    assert host.view()["figures"] == []
