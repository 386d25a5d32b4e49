"""What a newcomer meets, and how the frame fits a TV, a tablet and a phone on its side."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, dialog, log, seated
from tests.harness.browser import assert_accessible


def test_a_newcomer_is_shown_three_cards_once_and_finds_them_in_the_rules(device, server):
    page = seated(device("phone", server.table("d20", sample=True).link, newcomer=True))
    cards = page.get_by_role("region", name="How this game goes")
    place = cards.bounding_box()
    assert place["y"] + place["height"] <= page.get_by_role("main").bounding_box()["y"]
    button(cards, "Next").click()
    expect(cards).to_contain_text("2 of 3")
    assert_accessible(page)
    button(cards, "Skip").click()
    page.reload()
    button(page, "Rules", exact=True).click()
    expect(cards).to_have_count(0)

    rules = dialog(page, "Rules")
    expect(rules.locator("details[open]")).to_have_count(1)
    assert rules.locator("details").count() <= 5
    button(rules, "All topics").click()
    expect(rules.get_by_text("Losing the connection")).to_be_visible()
    button(rules, "How this game goes").click()
    expect(cards).to_contain_text("1 of 3")
    expect(cards).to_be_focused()


def test_the_cards_leave_a_phone_on_its_side_its_field(device, server):
    page = seated(device("sideways", server.table("minifigz", sample=True).link, newcomer=True))
    expect(page.get_by_role("region", name="How this game goes")).to_be_in_viewport(ratio=1)
    expect(button(page, "Roll the dice")).to_be_in_viewport(ratio=1)
    assert page.locator(".fz-board").bounding_box()["height"] > 200


def test_an_exact_fraction_is_a_tap_away(device, server):
    page = device("phone", f"{server.url}#/odds/minimus")
    meter = page.locator(".meter").first
    fraction = meter.get_by_text("exactly")
    expect(meter).to_contain_text(" in ")
    expect(fraction).to_be_hidden()
    meter.get_by_role("button").click()
    expect(fraction).to_be_visible()


def test_a_tv_keeps_its_log_and_buttons_away_until_they_are_reached_for(device, duel_server):
    host = duel_server.table("duel")
    tv = seated(device("tv", host.watcher().link))
    host.do("roll", expression="1d1+41")
    host.do("say", text="Behold")
    expect(tv.locator(".tv-wing")).to_contain_text("42")
    expect(tv.locator(".tv-wing")).to_contain_text("Behold")
    expect(log(tv)).to_have_count(0)
    expect(button(tv, "Table menu")).not_to_be_in_viewport()
    tv.keyboard.press("Tab")
    button(tv, "Log and chat").click()
    expect(log(tv)).to_contain_text("Behold")


def test_the_game_has_a_tablets_width_and_a_sideways_phones_height(device, duel_server):
    page = seated(device("tablet", duel_server.table("duel").link))
    page.set_viewport_size({"width": 1024, "height": 768})
    expect(page.get_by_role("main")).to_have_js_property("offsetWidth", 1024)
    button(page, "Log and chat").click()
    button(page, "Fold the log away").click()
    page.set_viewport_size({"width": 740, "height": 360})
    assert page.get_by_role("main").bounding_box()["height"] > 310
    for name in ("Undo", "Rules", "Table menu", "Log and chat"):
        expect(button(page, name).first).to_be_in_viewport(ratio=1)
