"""What is typed offline arrives once and in order, or comes back to its box."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.parts import (
    OURS,
    button,
    chat,
    close_dialogs,
    dialog,
    from_menu,
    score,
    seated,
)


@pytest.fixture
def host(duel_server):
    return duel_server.table("duel")


def behind_a_broken_tunnel(page, status=404):
    page.route("**/commands", lambda route: route.fulfill(status=status, body="No such tunnel"))


def refuse_commands(page, reason):
    """Also wakes the page, which would otherwise pause before its next try."""
    page.route(
        "**/commands", lambda route: route.fulfill(status=409, headers=OURS, json={"error": reason})
    )
    page.evaluate("dispatchEvent(new Event('online'))")


def test_repeated_chat_waits_in_sight_for_a_tunnel_and_all_of_it_arrives(device, host):
    page = seated(device("phone", host.link))
    lines = ["yes", "no wait", "yes", "yes", "/r d6", "/r d6"]
    behind_a_broken_tunnel(page)
    button(page, "Log and chat").click()
    for line in lines:
        chat(page, line)
    expect(page.locator(".chat-queued p")).to_have_text(lines)
    close_dialogs(page)
    expect(button(page, "Log and chat")).to_contain_text("Waiting to be sent: yes · no wait")
    with page.expect_response(lambda response: response.status == 530):
        behind_a_broken_tunnel(page, 530)
        page.evaluate("dispatchEvent(new Event('online'))")
    page.unroute_all(behavior="ignoreErrors")
    expect(button(page, "Log and chat")).not_to_contain_text("Waiting")
    arrived = host.entries()[1:]
    assert [entry["data"] for entry in arrived[:4]] == lines[:4]
    assert [entry["kind"] for entry in arrived[4:]] == ["roll", "roll"]


def test_chat_refused_after_a_reload_comes_back_in_order_and_as_secret_as_it_was(device, host):
    page = seated(device("laptop", host.join("Ann").link))
    box = page.get_by_label("Chat", exact=True)
    secrecy = button(page, "Keep it secret")
    behind_a_broken_tunnel(page)
    box.fill("aloud")
    expect(page.locator(".chat")).to_contain_text("Everyone will see this.")
    box.press("Enter")
    secrecy.click()
    expect(page.locator(".chat")).to_contain_text("Only you and the host will see this.")
    chat(page, "in private")
    secrecy.click()
    page.reload()
    refuse_commands(page, "Hush.")
    expect(page.locator(".chat")).to_contain_text("Another entry was not sent")
    expect(box).to_have_value("aloud")
    expect(page.get_by_role("alert")).to_have_text("Hush.")
    box.fill("")
    expect(box).to_have_value("in private")
    expect(secrecy).to_have_attribute("aria-pressed", "true")


def test_a_form_sent_offline_is_emptied_and_filled_again_if_it_is_refused(device, host):
    page = seated(device("phone", host.link))
    form = dialog(page, "Add points")
    points = form.get_by_label("Points", exact=True)
    button(page, "Add points").click()
    points.fill("2,5")
    expect(form.get_by_role("alert")).to_contain_text("Whole numbers only")
    button(form, "Add points").click()
    button(form, "3", exact=True).click()
    behind_a_broken_tunnel(page)
    button(form, "Add points").click()
    page.reload()
    button(page, "Add points").click()
    expect(points).to_have_value("1")
    refuse_commands(page, "Not now.")
    expect(points).to_have_value("3")
    expect(form.get_by_role("alert")).to_have_text("Not now.")
    page.unroute_all(behavior="ignoreErrors")
    button(form, "Add points").click()
    expect(score(page)).to_have_text("3")


def test_queued_chat_does_not_hold_up_play(device, server):
    page = seated(device("laptop", server.table("d20").join("Ann").link))
    behind_a_broken_tunnel(page)
    chat(page, "back soon")
    expect(page.get_by_text("Waiting to be sent", exact=True)).to_be_visible()
    expect(button(page, "Roll six scores")).to_be_enabled()


def test_nothing_of_one_seat_shows_under_another_on_a_shared_device(device, host):
    page = device("laptop", host.link)
    from_menu(page, "Seats")
    page.get_by_label("Another player on this device").fill("Kit")
    button(page, "Add a seat").click()
    close_dialogs(page)
    host.do("note", text="marker-word")
    behind_a_broken_tunnel(page)
    button(page, "Keep it secret").click()
    chat(page, "marker-word, queued")
    button(page, "Play as Kit").click()
    refusal = "No marker-word here."
    with page.expect_response(lambda response: response.status == 409):
        refuse_commands(page, refusal)
    expect(page.locator(".banner")).to_have_count(0)
    expect(button(page, "Keep it secret")).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_label("Chat", exact=True)).to_have_value("")
    assert "marker-word" not in page.content()

    button(page, "Play as Host").click()
    expect(page.get_by_label("Chat", exact=True)).to_have_value("marker-word, queued")
    expect(page.locator(".toast")).to_contain_text(refusal)
    button(page, "Play as Kit").click()
    expect(page.locator("body")).not_to_contain_text("marker-word", timeout=2000)


def test_a_question_that_a_tunnel_turned_away_is_asked_again(device, host):
    page = seated(device("phone", host.link))
    page.route("**/chronicle.json", lambda route: route.fulfill(status=404, body="Gone"), times=1)
    from_menu(page, "Journal")
    expect(dialog(page, "Journal")).to_contain_text("The story has not begun")
