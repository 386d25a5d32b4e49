"""A picture lands on whom it was meant for, and no way of saving leaves it behind."""

from playwright.sync_api import expect

from tests.browser.minimus.parts import medallion, tab, tap, unfold
from tests.browser.table.parts import button, seated
from tests.browser.table.test_pictures import OFFER
from tests.harness.pictures import quartered, saved
from tests.harness.server import eventually

HELD = "The picture is still on its way"


def offer(target, how):
    target.evaluate(OFFER, [how, list(saved(quartered()))])


def test_a_file_dropped_on_a_person_is_theirs_whoever_was_chosen(server, device):
    host = server.table("minimus")
    for name in ("Hana", "Harry"):
        host.do("add_person", name=name)
    gm = seated(device("laptop", host.link))
    tab(gm, "Map")
    medallion(gm, "Hana").click()
    expect(button(gm, "Choose a picture")).to_be_visible()
    offer(medallion(gm, "Harry"), "drop")
    tap(gm, "Use this")
    expect(medallion(gm, "Harry").locator("image")).to_be_visible()
    people = host.view()["desk"]["map"]["people"]
    assert [each["name"] for each in people if each.get("picture")] == ["Harry"]

    gm.get_by_label("My note", exact=True).focus()
    expect(gm.get_by_role("group", name="A picture that only you see")).to_be_visible()
    offer(gm.locator("body"), "paste")
    expect(gm.get_by_text("It could go in several places")).to_be_visible()


def test_every_way_of_saving_waits_for_the_picture(server, device):
    host = server.table("minimus")
    host.do("open_scene", title="The inn", questions=False)
    gm = seated(device("laptop", host.link))
    gm.route("**/pictures", lambda route: route.abort())
    gm.get_by_label("Add an NPC").fill("Lurker")
    offer(button(gm, "Choose a picture"), "drop")
    tap(gm, "Add hidden")
    expect(gm.get_by_text(HELD)).to_be_visible()
    gm.unroute("**/pictures")
    button(gm, "Use this").click()
    expect(gm.get_by_role("img", name="Portrait")).to_be_visible()
    tap(gm, "Add hidden")
    [npc] = eventually(lambda: host.view()["npcs"])
    assert npc["hidden"] and npc["picture"]

    gm.route("**/pictures", lambda route: route.abort())
    tab(gm, "Desk")
    tab(gm, "Cards")
    tap(gm, "Write a card")
    card = gm.get_by_role("dialog")
    card.get_by_label("Title", exact=True).fill("Supper")
    unfold(gm, "Picture")
    offer(button(card, "Choose a picture"), "drop")
    expect(card).to_contain_text("It will be sent again")
    gm.keyboard.press("Control+Enter")
    expect(card).to_be_visible()
    gm.unroute("**/pictures")
    expect(card.get_by_role("img", name="A picture of it")).to_be_visible()
    gm.keyboard.press("Control+Enter")
    [written] = eventually(lambda: host.view()["desk"]["gm"]["cards"])
    assert written["text"]["picture"]
