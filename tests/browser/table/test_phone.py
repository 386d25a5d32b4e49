"""What a phone does differently: Back, a narrow screen, and a clock that gets set."""

import re
import time

from playwright.sync_api import expect

from tests.browser.table.parts import (
    button,
    close_dialogs,
    dialog,
    from_menu,
    manage,
    score,
    seated,
)

# The words inside an element that are drawn across two lines.
SPLIT_WORDS = """element => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const split = [];
    while (texts.nextNode()) {
        for (const {0: word, index} of texts.currentNode.data.matchAll(/\\w+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            const tops = new Set([...range.getClientRects()].map(box => box.top));
            if (tops.size > 1) split.push(word);
        }
    }
    return split;
}"""


def test_a_long_name_is_never_split_and_unsaved_text_says_so(device, duel_server):
    host = duel_server.table("duel")
    name = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren"
    guest = host.join(name)
    guest.do("fight", foe=host.seat)
    guest.do("undo")
    page = device("phone", host.link)
    seat = manage(page, name)
    expect(page.locator(".banner")).to_contain_text(name)
    assert page.locator("body").evaluate(SPLIT_WORDS) == []

    expect(seat).not_to_contain_text("Not saved yet")
    seat.get_by_label("Name", exact=True).fill("Wolfe")
    expect(seat).to_contain_text("Not saved yet")


def test_an_abandoned_pick_looks_unsaved_when_its_form_is_opened_again(device, duel_server):
    page = device("phone", duel_server.table("duel").link)
    form = dialog(page, "Add points")
    button(page, "Add points").click()
    button(form, "Raise Points").click()
    expect(form.get_by_label("Points", exact=True)).to_have_value("2")
    expect(form).not_to_contain_text("Not saved yet")
    close_dialogs(page)
    button(page, "Add points").click()
    expect(form).to_contain_text("Not saved yet")


def test_an_undone_slip_leaves_the_tv_at_once_and_redo_is_in_sight(device, duel_server):
    host = duel_server.table("duel")
    page = device("phone", host.link)
    tv = seated(device("tv", host.watcher().link))
    host.do("add", points=3)
    expect(tv.get_by_role("main")).to_contain_text("adds 3")
    button(page, "Undo: Host adds 3.").click()
    notice = page.locator(".toast").bounding_box()
    redo = button(page, "Redo: Host adds 3.")
    place = redo.bounding_box()
    assert place["y"] + place["height"] <= notice["y"]
    expect(tv.locator("body")).not_to_contain_text("adds 3")
    expect(button(page, "Log and chat")).to_contain_text("makes a link for a TV")

    redo.click()
    expect(score(tv)).to_have_text("3")
    expect(tv.get_by_role("main")).to_contain_text("adds 3")
    expect(button(page, "Log and chat")).to_contain_text("Host adds 3.")


def test_undo_names_a_secret_only_while_the_host_is_alone(device, duel_server):
    host = duel_server.table("duel")
    host.do("note", text="marker-word")
    page = device("phone", host.link)
    expect(button(page, "Undo:")).to_contain_text("marker-word")
    host.join("Ann")
    expect(button(page, "Undo:")).to_contain_text("A secret")


def test_back_closes_one_sheet_at_a_time_and_then_leaves_the_table(device, duel_server):
    host = duel_server.table("duel")
    page = seated(device("phone", host.link))
    page.get_by_role("link", name="Game Night home").click()
    page.get_by_role("link", name="Test table").click()
    manage(page, "Host")
    for still_open in (1, 0):
        page.wait_for_function("() => history.state.extra")
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(still_open)
    seated(page)

    from_menu(page, "Journal")
    page.reload()
    expect(dialog(page, "Journal")).to_be_visible()
    close_dialogs(page)
    page.go_back()
    expect(page.get_by_role("heading", name="Your tables")).to_be_visible()


def test_a_countdown_ignores_the_devices_clock_being_set(device, duel_server):
    host = duel_server.table("duel")
    page = seated(device("phone", host.link))
    host.do("light", seconds=600)
    clock = page.get_by_role("timer")
    before = clock.inner_text()
    page.evaluate(f"Date.now = () => {(time.time() - 3600) * 1000}")
    expect(clock).not_to_have_text(before)
    expect(clock).to_have_text(re.compile(r"^9:\d\d$"))
