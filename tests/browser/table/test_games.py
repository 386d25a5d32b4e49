"""The table's own parts, around the real games."""

import json

import pytest
from playwright.sync_api import expect

from gamenight.games import GAME_IDS, game_named
from tests.browser.table.parts import button, dialog, from_menu, log, seated
from tests.harness.browser import assert_accessible


@pytest.mark.parametrize("game", [game_named(each) for each in GAME_IDS], ids=GAME_IDS)
def test_each_sample_is_one_tap_from_home_and_draws_for_every_seat(device, server, game):
    page = device("phone", server.url)
    button(page.get_by_role("article", name=game.title), "Try the sample").click()
    seats = button(seated(page), "Play as")
    expect(seats).to_have_count(1 + len(game.sample_seats) if game.sample_seats else 0)
    for seat in seats.all():
        seat.click()
        expect(seat).to_have_attribute("aria-pressed", "true")
        expect(button(page.get_by_role("main"), None).first).to_be_visible()


def test_a_rare_command_is_a_form_in_the_menu(device, server):
    host = server.table("d20", sample=True)
    [offer] = host.offers("set_options")
    number, pick = offer["blanks"][:2]
    page = device("phone", host.link, color_scheme="dark")
    from_menu(page, offer["label"])
    form = dialog(page, offer["label"])
    form.get_by_label(number["label"], exact=True).fill("12")
    button(form, pick["choices"][1]["label"]).click()
    assert_accessible(page)
    button(form, offer["label"]).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    now = [blank["value"] for blank in host.offers("set_options")[0]["blanks"][:2]]
    assert now == [12, pick["choices"][1]["value"]]


def test_a_result_opens_the_reference_at_its_rule(device, server):
    page = device("laptop", server.table("d20", sample=True).link)
    button(log(page), "Rule:").last.click()
    opened = dialog(page, "Rules").locator("details[open]")
    expect(opened.locator("summary")).to_be_focused()
    expect(opened.locator("p").first).to_be_in_viewport()
    expect(opened).to_contain_text("session")


def test_a_screen_that_fails_leaves_the_table_playable(device, server):
    host = server.table("d20", sample=True)
    page = device("laptop")

    def spoil_views(socket):
        def relay(text):
            message = json.loads(text)
            socket.send(json.dumps({**message, "view": None} if "view" in message else message))

        socket.connect_to_server().on_message(relay)

    page.route_web_socket("**/live", spoil_views)
    page.goto(host.link)
    expect(page.get_by_role("main")).to_contain_text("This screen could not be shown")
    offer = next(each for each in host.offers() if not each.get("menu"))
    expect(button(page.get_by_role("main"), offer["label"]).first).to_be_visible()
    expect(log(page)).to_contain_text("opens the table")
    assert device.errors
    device.errors.clear()
