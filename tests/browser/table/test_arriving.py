"""Getting in with no link: by a code, back to an old seat, and as a TV."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, close_dialogs, dialog, log, names, seated
from tests.harness.browser import assert_accessible


def shown_code(within):
    code = within.locator(".big-code")
    expect(code).not_to_contain_text("·")
    return code.inner_text()


def test_a_tv_pairs_and_a_friend_joins_by_its_code(device, duel_server):
    host = duel_server.table("duel", "Hana")
    page = device("laptop", host.link)
    tv = device("tv", duel_server.url)
    pair = tv.get_by_role("link", name="Use this screen as a TV")
    expect(tv.get_by_role("article").first).to_be_visible()
    tv.keyboard.press("ArrowDown")
    expect(pair).to_be_focused()
    tv.keyboard.press("Enter")
    pairing = shown_code(tv)
    tv.reload()
    assert shown_code(tv) == pairing
    assert_accessible(tv)
    button(page, "Invite").click()
    code = shown_code(page)
    page.get_by_role("tab", name="TV").click()
    page.get_by_label("Code on the TV", exact=True).fill(pairing)
    button(page, "Pair").click()
    strip = tv.get_by_role("region", name="How to join")
    expect(strip).to_contain_text(code)

    friend = device("phone", duel_server.url)
    expect(friend.get_by_label("Table code")).to_have_attribute("autocorrect", "off")
    friend.get_by_label("Table code").fill(code.lower())
    friend.keyboard.press("Enter")
    friend.get_by_label("Your name").fill("Sam")
    button(friend, "Join").click()
    expect(friend.get_by_role("main")).to_contain_text("Waiting for Hana to let you in")
    friend.reload()
    expect(friend.get_by_role("main")).to_contain_text("You asked to join as Sam")
    assert_accessible(friend)
    assert_accessible(page)
    button(dialog(page, "Invite to the table"), "Let in Sam").click()
    seated(friend)
    assert names(host) == ["Hana", "Sam"]

    page.get_by_role("switch", name="code on the TV").click()
    expect(strip).to_be_hidden()
    close_dialogs(page)
    tv.reload()
    seated(tv)


def test_a_player_on_a_new_phone_gets_their_seat_and_not_a_second(device, duel_server):
    host = duel_server.table("duel", "Hana")
    ann = host.join("Ann")
    page = seated(device("laptop", host.link))
    phone = device("phone", host.invite_link)
    button(phone, "I am Ann").click()
    expect(button(page, "Let in Ann")).to_be_visible()
    button(phone, "Never mind").click()
    expect(button(page, "Let in Ann")).to_be_hidden()

    with ann.live():
        button(phone, "I am Ann").click()
        expect(page.get_by_text("Ann is here already")).to_be_visible()
        button(page, "Turn down Ann").click()
    button(phone, "Start again").click()

    phone.get_by_label("Your name").fill("ann")
    button(phone, "Join").click()
    button(dialog(phone, "Is that you?"), "Yes, that is me").click()
    button(page, "Let in Ann").click()
    seated(phone, ann)
    expect(log(page)).to_contain_text("Hana lets Ann back in")
    assert names(host) == ["Hana", "Ann"]

    twin = device("phone", host.invite_link)
    twin.get_by_label("Your name").fill("Ann")
    button(twin, "Join").click()
    button(twin, "No, I am new").click()
    seated(twin)
    assert names(host) == ["Hana", "Ann", "Ann 2"]


def test_a_yes_given_after_the_player_left_the_page_is_found_from_home(device, duel_server):
    host = duel_server.table("duel", "Hana", title="Friday")
    ann = host.join("Ann")
    phone = device("phone", host.invite_link)
    button(phone, "I am Ann").click()
    expect(phone.get_by_role("main")).to_contain_text("Waiting for Hana")
    phone.goto(f"{duel_server.url}#/t/{host.table}")
    expect(phone.get_by_role("link", name="See the answer")).to_be_visible()
    phone.goto(duel_server.url)
    (request,) = host.snapshot()["seat_requests"]
    host.do("seat_request_answer", request=request["id"], allow=True)
    phone.get_by_role("link", name="you asked for a seat").click()
    seated(phone, ann)
