"""Reloads, lost answers, lost connections and a killed server lose nothing."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.table.parts import OURS, add_points, button, chat, log, score, seated
from tests.harness.server import WITH_DUEL, Server

CARET = "[document.activeElement.value, document.activeElement.selectionStart]"


def test_text_and_caret_survive_other_peoples_rolls_and_a_reload(device, duel_server):
    host = duel_server.table("duel")
    ann = host.join("Ann")
    ann.do("seat_dice", real=True)
    page = device("laptop", ann.link)
    box = page.get_by_label("Chat", exact=True)
    box.fill("I was born at sea")
    for _ in " at sea":
        box.press("ArrowLeft")

    host.do("roll", expression="d20")
    host.do("fight", foe=ann.seat)
    expect(button(page, "Enter the dice")).to_be_visible()
    assert page.evaluate(CARET) == ["I was born at sea", 10]

    host.do("force_step", step=host.snapshot()["dice"][0]["step"])
    page.reload()
    expect(box).to_be_focused()
    assert page.evaluate(CARET) == ["I was born at sea", 10]


def test_two_taps_while_offline_act_once(device, duel_server):
    host = duel_server.table("duel")
    page = seated(device("phone", host.link))
    other = device("laptop", host.join("Ann").link)
    page.context.set_offline(True)
    add_points(page)
    add_points(page)
    expect(page.locator(".banner")).to_contain_text("1 action is waiting to be sent")
    page.context.set_offline(False)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".banner")).to_have_count(0)
    for each in (page, other):
        expect(score(each)).to_have_text("1")
    assert host.heard().count("Host adds 1.") == 1


def test_play_goes_on_after_the_server_is_killed(device, tmp_path):
    with Server(tmp_path, command=WITH_DUEL) as server:
        host = server.table("duel")
        host.do("add", points=2)
        page = seated(device("laptop", host.link))
        server.kill()
        expect(page.get_by_role("banner")).to_contain_text("Offline.")
        expect(score(page)).to_have_text("2")
        chat(page, "Anyone there?")
        server.start()
        expect(log(page).get_by_text("Anyone there?")).to_have_count(1)
        expect(page.get_by_role("banner")).not_to_contain_text("Offline.")
        host.do("add", points=3)
        expect(score(page)).to_have_text("5")


def test_a_half_filled_form_survives_a_reload_and_waits_for_a_busy_server(device, duel_server):
    page = device("phone", duel_server.table("duel").link)
    button(page, "Add points").click()
    button(page, "Raise Points").click()
    page.reload()
    busy = {"error": "Too many requests."}
    page.route("**/commands", lambda route: route.fulfill(status=429, headers=OURS, json=busy))
    add_points(page)
    expect(page.locator(".banner")).to_contain_text(busy["error"])
    page.unroute_all(behavior="ignoreErrors")
    expect(score(page)).to_have_text("2")


def test_a_damaged_table_says_so(duel_server, device):
    host = duel_server.table("duel")
    with closing(sqlite3.connect(duel_server.db, timeout=10)) as db, db:
        damage = "UPDATE revisions SET state = x'00', revision = 2 WHERE table_id = ?"
        db.execute(damage, [host.table])
    expect(device("phone", host.link).get_by_role("main")).to_contain_text("saved data is damaged")
    assert all("status of 500" in error for error in device.errors)
    device.close()
    device.errors.clear()
