"""Typed Minimus lines show what they mean before they are sent."""

from playwright.sync_api import expect

from tests.browser.minimus.parts import stage, tap
from tests.browser.table.parts import button, seated
from tests.harness.browser import assert_accessible


def test_an_unknown_item_is_placed_in_one_tap_and_remembered(server, device):
    host = server.table("minimus")
    ann = host.join("Ann")
    host.do("write_card", text={"title": "The ford", "npcs": ["Jefe, cota de malla"]})
    host.do("play_card", card=host.view()["desk"]["gm"]["cards"][0]["id"])
    gm = seated(device("phone", host.link))
    gm.get_by_label("Add an NPC").fill("two bandidos +2 with espadas")
    expect(stage(gm)).to_contain_text("Attacks with bare fists at +2")
    button(gm.get_by_role("group", name="What is “espadas”?"), "Weapon").click()
    expect(stage(gm)).to_contain_text("2 × Bandido: +2 on every roll, espada (weapon 3)")
    assert_accessible(gm)
    tap(gm, "Add")
    expect(stage(gm)).to_contain_text("Bandido 2")
    for step in ("Bring on Jefe", "Armor", "Add"):
        tap(gm, step)
    expect(button(gm, "Hide Jefe")).to_be_visible()
    assert host.view()["npcs"][-1]["items"][0]["armor"] == 2

    phone = seated(device("phone", ann.link))
    button(phone, "I have a finished sheet").click()
    phone.get_by_label("Equipment").fill("espada, bow and arrows")
    expect(phone.get_by_role("dialog")).to_contain_text("espada (weapon 3), bow (weapon 3), arrows")
