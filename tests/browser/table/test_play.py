"""What a table gives every game: waits, undo, real dice, the log, seats and the story."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.table.parts import (
    add_points,
    button,
    chat,
    close_dialogs,
    dialog,
    from_menu,
    log,
    manage,
    names,
    score,
    seated,
)
from tests.harness.browser import assert_accessible


@pytest.fixture
def host(duel_server):
    return duel_server.table("duel", name="Morgan")


@pytest.fixture
def ann(host):
    return host.join("Ann")


def test_undo_names_the_action_and_needs_consent_after_a_roll(device, host, ann):
    mine = device("phone", ann.link)
    theirs = device("laptop", host.link)
    add_points(mine)
    expect(score(theirs)).to_have_text("1")
    button(mine, "Undo: Ann adds 1.").click()
    expect(score(theirs)).to_have_text("0")
    expect(log(theirs).locator(".is-struck")).to_contain_text("Ann adds 1.undone")

    ann.do("fight", foe=ann.seat, dice=[7, 1, 2])
    button(mine, "Ask to undo: Ann fights.").click()
    expect(theirs.get_by_role("banner")).to_contain_text("Ann asks to undo: Ann fights.")
    button(theirs, "Refuse").click()
    expect(button(theirs, "Allow")).to_be_hidden()
    button(mine, "Ask to undo: Ann fights.").click()
    expect(score(mine)).to_have_text("703")
    button(theirs, "Allow").click()
    expect(score(mine)).to_have_text("0")


def test_real_dice_are_tapped_in_and_impossible_faces_refused(device, host, ann):
    page = device("phone", ann.link)
    button(page, "Table menu").click()
    page.get_by_role("switch", name="Real dice").click()
    expect(page.get_by_role("switch", name="Real dice")).to_be_checked()
    close_dialogs(page)

    ann.do("fight", foe=ann.seat)
    pad = dialog(page, "Ann, roll d20")
    expect(pad).to_contain_text("Attack")
    pad.get_by_label("Type the number").fill("21")
    button(pad, "Enter").click()
    expect(pad.get_by_role("alert")).to_have_text("A d20 has no 21. Its faces are 1 to 20.")
    assert_accessible(page)
    button(pad, "7", exact=True).click()

    pad = dialog(page, "Ann, roll 2d6")
    expect(pad.get_by_role("img", name="d20: 7, real die")).to_be_visible()
    button(pad, "6", exact=True).click()
    button(pad, "Take back the last die").click()
    button(pad, "4", exact=True).click()
    page.reload()
    button(pad, "5", exact=True).click()
    expect(score(page)).to_have_text("709")
    expect(page.locator(".latest [aria-label='d20: 7, real die']")).to_be_visible()

    ann.do("fight", foe=host.seat)
    button(page, "Cancel the roll").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert ann.view()["score"] == 709
    ann.do("fight", foe=host.seat)
    button(page, "Roll for me").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [roll.get("typed") for roll in ann.entries()[-1]["rolls"]] == [None, None]


def test_the_host_enters_an_absent_players_dice_but_is_not_interrupted(device, host, ann):
    page = seated(device("laptop", host.link))
    ann.do("seat_dice", real=True)
    ann.do("fight", foe=host.seat)
    expect(button(page, "Waiting for Ann to roll")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Waiting for Ann to roll").click()
    button(page, "Enter the dice").click()
    expect(page.get_by_label("Type the number")).to_be_focused()
    page.keyboard.type("12\n")
    expect(score(page)).to_have_text(re.compile(r"^12\d\d$"))
    expect(log(page)).to_contain_text("real dice")


def test_a_shared_device_asks_for_each_seats_dice_and_covers_secrets_until_it_follows_the_turn(
    device, host
):
    page = device("tablet", host.link)
    from_menu(page, "Seats")
    page.get_by_label("Another player on this device").fill("Kit")
    button(page, "Add a seat").click()
    button(page, "Manage Kit").click()
    page.get_by_role("switch", name="Real dice").click()
    expect(page.get_by_role("switch", name="Real dice")).to_be_checked()
    close_dialogs(page)

    host.do("fight", foe=host.snapshot()["table"]["seats"][1]["id"], dice=[3])
    expect(dialog(page, "Kit, roll 2d6")).to_be_visible()
    close_dialogs(page)
    expect(button(page, "Play as Kit, online, waited for")).to_be_visible()
    button(page, "Enter the dice").click()
    page.get_by_label("Type the numbers").fill("6 5")
    page.keyboard.press("Enter")
    expect(score(page)).to_have_text("311")

    host.do("say", text="marker-word", secret=True)
    expect(button(page, "Log and chat")).to_contain_text("A secret is in the log.")
    button(page, "Play as Kit").click()
    button(page, "Table menu").click()
    page.get_by_role("switch", name="Follow the turn").click()
    close_dialogs(page)
    host.do("light", seconds=600)
    seated(page, host)


def test_a_wait_shows_everywhere_and_the_host_moves_on_in_two_taps(device, host, ann):
    page = seated(device("phone", host.link))
    other = seated(device("laptop", ann.link))
    calm = page.locator("link[rel=icon]").get_attribute("href")
    ann.do("light", seconds=600)
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.locator("link[rel=icon]")).not_to_have_attribute("href", calm)
    expect(button(other, "Waiting for Morgan to duck")).to_be_visible()
    expect(other).to_have_title("Test table · Game Night")
    expect(other.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))
    expect(button(other, "Send")).to_be_disabled()
    expect(other.get_by_role("complementary")).to_contain_text("Quiet, please.")
    assert_accessible(page)

    button(page, "Waiting for you to duck").click()
    button(page, "Move on").click()
    expect(log(other)).to_contain_text("Bang.")
    expect(page).to_have_title("Test table · Game Night")


def test_a_chime_on_my_turn_is_a_choice(device, host, ann):
    page = seated(device("laptop", host.link))
    page.evaluate("window.notes = 0; OscillatorNode.prototype.start = () => { notes++ }; 0")
    page.evaluate("OscillatorNode.prototype.stop = () => {}; 0")
    button(page, "Table menu").click()

    def notes_for_a_turn():
        page.evaluate("notes = 0")
        ann.do("light", seconds=600)
        expect(page).to_have_title(re.compile("Your turn"))
        host.do("bang")
        expect(page).not_to_have_title(re.compile("Your turn"))
        return page.evaluate("notes")

    assert notes_for_a_turn() == 0
    page.get_by_role("switch", name="Chime on my turn").click()
    assert notes_for_a_turn() == 2


def test_the_host_acts_for_a_seat_without_seeing_its_secrets(device, host, ann):
    ann.do("note", text="marker-word")
    page = device("laptop", host.link)
    button(manage(page, "Ann"), "Act for Ann").click()
    expect(page.get_by_role("banner")).to_contain_text("You are acting for Ann.")
    add_points(page)
    expect(log(page)).to_contain_text("Ann adds 1.played by Morgan")
    assert "marker-word" not in page.content()
    button(page, "Back to my seat").click()
    seated(page, host)


def test_seats_are_renamed_reordered_handed_the_host_and_removed(device, host, ann):
    bo = host.join("Bo")
    bo.do("say", text="for the host", secret=True)
    page = device("phone", host.link)
    heir = seated(device("laptop", ann.link))
    seat = manage(page, "Bo")
    seat.get_by_label("Name", exact=True).fill("Bob")
    button(seat, "Rename").click()
    button(dialog(page, "Bob"), "Close").click()
    button(page, "Move Bob up").click()
    expect(dialog(page, "Seats").locator("li b")).to_have_text(["Morgan", "Bob", "Ann"])
    button(page, "Manage Bob").click()
    button(page, "Remove Bob").click()
    button(page, "Yes, remove").click()
    expect(dialog(page, "Seats").locator("li b")).to_have_text(["Morgan", "Ann"])

    expect(log(heir)).not_to_contain_text("for the host")
    button(page, "Manage Ann").click()
    expect(button(page, "Make Ann the host")).to_contain_text("secret")
    button(page, "Make Ann the host").click()
    expect(log(heir)).to_contain_text("for the host")
    expect(dialog(page, "Ann")).to_be_hidden()
    button(page, "Manage Morgan").click()
    button(page, "Leave the table").click()
    button(page, "Yes, leave").click()
    expect(page.get_by_role("main")).to_contain_text("This device has no seat")
    assert names(ann) == ["Ann"]


def test_chat_rolls_dice_and_keeps_what_it_refuses(device, host, ann):
    page = device("laptop", ann.link)
    for index, typed in enumerate(["/r 2d1+1", "/roll 2d1+2", "!R2d1+3"]):
        chat(page, typed)
        expect(log(page).locator(".is-result")).to_have_count(index + 1)
    chat(page, "rest <i>now</i>")
    expect(log(page)).to_contain_text("Ann rest <i>now</i>")
    button(page, "Keep it secret").click()
    button(page, "Dice tray").click()
    button(page, "Roll d20").click()
    expect(log(page).locator(".is-result.is-secret")).to_have_count(1)
    rolls = [entry["data"]["total"] for entry in host.entries() if entry.get("kind") == "roll"]
    assert rolls[:3] == [3, 4, 5]

    chat(page, "/r 2d6x6")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_label("Chat", exact=True)).to_have_value("/r 2d6x6")


def test_on_a_phone_a_secret_shows_only_while_it_is_held(device, host, ann):
    page = seated(device("phone", ann.link))
    ann.do("note", text="marker-word")
    expect(button(page, "Log and chat")).to_contain_text("A secret is in the log.")
    assert "marker-word" not in page.get_by_role("banner").inner_html()
    button(page, "Log and chat").click()
    cover = button(log(page), "A secret")
    expect(cover).to_be_in_viewport()
    expect(log(page)).not_to_contain_text("marker-word")

    box = cover.bounding_box()
    screen = page.context.new_cdp_session(page)
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(log(page).get_by_text("marker-word")).to_be_in_viewport()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(log(page)).not_to_contain_text("marker-word")
    cover.press("Enter")
    expect(log(page)).to_contain_text("marker-word")


def test_the_log_pages_back_to_its_first_line(device, host):
    said = [f"line {number}" for number in range(130)]
    for text in said:
        host.do("say", text=text)
    page = device("laptop", host.link)
    expect(log(page).get_by_text(said[-1])).to_be_in_viewport()
    lines = log(page).locator(".line")
    assert lines.count() < len(said)
    while button(page, "Show earlier").count():
        before = lines.count()
        button(page, "Show earlier").click()
        expect(lines).not_to_have_count(before)
    shown = [" ".join(text.split()) for text in lines.all_inner_texts()]
    assert shown[1:] == [f"Morgan {text}" for text in said]


def test_a_returning_group_is_told_of_last_time_once(device, host):
    host.do("add", points=4)
    page = seated(device("phone", host.link))
    from_menu(page, "Journal")
    expect(dialog(page, "Journal")).to_contain_text("Morgan adds 4.")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert "Morgan adds 4" in download.value.path().read_text(encoding="utf-8")
    close_dialogs(page)

    page.clock.set_system_time(time.time() + 7 * 86400)
    page.reload()
    expect(dialog(page, "Last time…")).to_contain_text("Morgan adds 4.")
    button(page, "Play on").click()
    with page.expect_response("**/chronicle.json"):
        page.reload()
    add_points(page)
    expect(score(page)).to_have_text("5")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_rules_are_searched_and_the_theme_is_kept(device, host):
    page = device("phone", host.link)
    button(page, "Rules").click()
    page.get_by_label("Search the rules").fill("RECOVERY (link")
    expect(dialog(page, "Rules")).to_contain_text("No rule mentions")
    page.get_by_label("Search the rules").fill("RECOVERY link")
    expect(page.locator("summary")).to_have_text([re.compile("Seats and links")])
    expect(page.locator("mark", has_text="recovery")).to_be_visible()
    assert_accessible(page)
    button(page, "Close").click()

    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    from_menu(page, "Dark")
    page.reload()
    expect(button(page, "Dark")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("body")).not_to_have_css("background-color", paper)
    assert_accessible(page)
