"""Getting to a table: the home page, invites, recovery links, and awkward networks."""

import contextlib
import re
import socket
import socketserver
import threading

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
from tests.harness.browser import LAN_NAME, assert_accessible
from tests.harness.server import WITH_DUEL, Server, eventually


def start_table(page, name="Morgan"):
    button(page.get_by_role("article", name="Duel"), "Start a table").click()
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Table name").fill("Attic <b>club</b>")
    button(page, "Set the table").click()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    return seated(page)


def test_a_friend_joins_by_invite_and_keeps_one_seat(device, duel_server):
    host = device("laptop", duel_server.url)
    start_table(host)
    expect(host.get_by_role("heading", level=1)).to_have_text("Attic <b>club</b>")
    button(host, "Invite").click()
    expect(dialog(host, "Invite to the table")).to_contain_text("only on this computer")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(host)
    invite = host.get_by_label("Invite link").input_value()
    close_dialogs(host)

    friend = device("phone", invite, color_scheme="dark")
    expect(friend.get_by_role("main")).to_contain_text("Morgan is playing Duel")
    assert_accessible(friend)
    join(friend, "Ann")
    assert re.search(r"#/t/\w+$", friend.url)
    everyone = button(host, "Seats: Morgan, host, online; Ann, online", exact=True)
    expect(everyone).to_be_visible()

    context = friend.context
    friend.close()
    expect(button(host, "Ann, away")).to_be_visible()
    friend = context.new_page()
    friend.goto(invite)
    seated(friend)
    expect(everyone).to_be_visible()

    friend.get_by_role("link", name="Game Night home").click()
    listed = friend.get_by_role("link", name="Attic <b>club</b> Duel · Ann · just now")
    expect(listed).to_be_visible()
    assert_accessible(friend)
    button(friend, "Forget Attic").click()
    expect(listed).to_be_hidden()
    button(friend, "Undo").click()
    listed.click()
    seated(friend)


def test_a_join_whose_answer_was_lost_gives_one_seat_with_the_name_typed_last(device, duel_server):
    host = duel_server.table("duel")
    page = device("phone", host.invite_link)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/seats", lose_the_answer, times=1)
    page.get_by_label("Your name").fill("Amn")
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.reload()
    join(page, "Ann")
    assert names(host) == ["Host", "Ann"]


def test_a_removed_player_is_told_and_only_a_new_invite_lets_them_back(device, duel_server):
    host = duel_server.table("duel")
    ann = host.join("Ann")
    page = device("laptop", host.link)
    hers = device("phone", ann.link)
    button(page, "Invite").click()
    old_invite = page.get_by_label("Invite link").input_value()
    close_dialogs(page)
    from_menu(hers, "Seats")

    button(manage(page, "Ann"), "Remove Ann").click()
    expect(page.get_by_role("switch", name="Replace the invite")).to_be_checked()
    button(page, "Yes, remove").click()
    told = hers.get_by_role("main")
    expect(told).to_contain_text("The host has removed you")
    hers.reload()
    expect(told).to_contain_text("The host has removed you")
    expect(told).not_to_contain_text("recovery link")
    hers.goto(old_invite)
    expect(told).to_contain_text("closed or replaced")

    close_dialogs(page)
    button(page, "Invite").click()
    hers.goto(page.get_by_label("Invite link").input_value())
    expect(join(hers, "Ann").get_by_role("dialog")).to_have_count(0)


def test_closed_replaced_and_broken_links_say_so(device, duel_server):
    host = duel_server.table("duel")
    page = device("laptop", host.link)
    button(page, "Invite").click()
    field = page.get_by_label("Invite link")
    first = field.input_value()
    button(page, "Replace the link").click()
    expect(field).not_to_have_value(first)
    guest = device("phone", first)
    expect(guest.get_by_role("alert")).to_contain_text("closed or replaced")
    for address, said in ("#/nowhere", "no page at this"), ("#/t/abc/seat/xyz", "did not open"):
        guest.goto(duel_server.url + address)
        expect(guest.get_by_role("main")).to_contain_text(said)

    button(page, "Close invites").click()
    button(page, "Open with a new link").click()
    guest.goto(field.input_value())
    join(guest, "Bo")
    assert names(host) == ["Host", "Bo"]


def test_one_person_tries_the_sample_from_every_seat(device, duel_server):
    page = device("phone", duel_server.url)
    button(page.get_by_role("article", name="Duel"), "Try the sample").click()
    expect(score(page)).to_have_text("7")
    button(page, "Play as Right").click()
    page.reload()
    expect(button(page, "Play as Right")).to_have_attribute("aria-pressed", "true")
    add_points(page)
    expect(score(page)).to_have_text("8")
    button(page, "Play as Left").click()
    button(page, "Undo: Right adds 1.").click()
    expect(score(page)).to_have_text("7")
    button(page, "Table menu").click()
    expect(page.get_by_role("switch", name="Follow the turn")).to_be_checked()


def test_a_recovery_link_moves_a_seat_and_revoking_cuts_off_the_old_device(device, duel_server):
    ann = duel_server.table("duel").join("Ann")
    old = seated(device("phone", ann.link))
    assert ann.token not in old.url
    button(manage(old, "Ann"), "Show a recovery link").click()
    new = seated(device("laptop", old.get_by_label("Recovery link").input_value()), ann)

    button(manage(new, "Ann"), "Sign out other devices").click()
    expect(old.get_by_role("main")).to_contain_text("This device has no seat")
    expect(new.get_by_label("Recovery link")).to_be_visible()
    close_dialogs(new)
    chat(new, "Still here")
    expect(log(new)).to_contain_text("Ann Still here")


def test_a_shared_tv_link_stays_awake_shows_no_secret_and_cannot_act(device, duel_server):
    host = duel_server.table("duel")
    page = device("laptop")
    tv = device("tv", color_scheme="dark")
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    tv.add_init_script("locks = 0; navigator.wakeLock.request = async () => { locks++ }")
    page.goto(host.link)
    button(page, "Invite").click()
    page.get_by_role("tab", name="TV").click()
    expect(page.get_by_label("TV link")).to_be_visible()
    button(page, "Share", exact=True).click()
    tv.goto(page.evaluate("shared"))
    expect(tv).to_have_url(re.compile("/tv$"))
    eventually(lambda: tv.evaluate("locks") == 1)
    assert tv.evaluate("document.dispatchEvent(new Event('visibilitychange')); locks") == 2
    host.do("say", text="marker-word", secret=True)
    host.do("add", points=3)
    expect(score(tv)).to_have_text("3")
    assert "marker-word" not in tv.content()
    expect(tv.get_by_role("textbox").or_(button(tv, "Undo"))).to_have_count(0)
    assert tv.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 22
    assert_accessible(tv)

    button(page, "Replace the link").click()
    expect(tv.get_by_role("main")).to_contain_text("This link no longer works")


def test_export_delete_and_import(device, duel_server, tmp_path):
    host = duel_server.table("duel", title="Old times")
    host.do("add", points=5)
    page = device("laptop", host.link)
    friend = seated(device("phone", host.join("Ann").link))
    with page.expect_download() as download:
        from_menu(page, "Export")
    assert download.value.suggested_filename == "Old-times.gamenight.json"
    button(page, "Delete the table").click()
    button(page, "Delete for everyone").click()
    expect(friend.get_by_role("main")).to_contain_text("This table is gone")
    friend.reload()  # It keeps its seat, since the table may be restored.
    button(friend, "Forget this table").click()
    for each in (page, friend):
        expect(each.get_by_role("heading", name="Pick a game")).to_be_visible()
        expect(each.get_by_role("heading", name="Your tables")).to_be_hidden()

    def bring_in(path):
        with page.expect_file_chooser() as chooser:
            button(page, "Import a table").click()
        # An iPhone loses the choice of an input outside the page, and greys out filtered files.
        assert chooser.value.element.evaluate("input => input.isConnected && !input.accept")
        chooser.value.set_files(path)

    (tmp_path / "notes.json").write_text("shopping list")
    bring_in(tmp_path / "notes.json")
    expect(page.locator(".toast.tone-bad")).to_contain_text("JSON")
    bring_in(download.value.path())
    expect(score(page)).to_have_text("5")


def test_a_server_with_a_key_asks_until_it_is_right(device, tmp_path):
    with Server(tmp_path, command=WITH_DUEL, env={"GAMENIGHT_TABLE_KEY": "sesame"}) as server:
        page = device("phone", server.url)
        start_table(page)
        key = page.get_by_label("Table key", exact=True)
        key.fill("barley")
        key.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("key")
        key.fill("sesame")
        key.press("Enter")
        seated(page)


@pytest.fixture
def proxy(duel_server):
    """The address of a proxy that serves the test game under /games/, and nothing elsewhere."""

    def pipe(source, sink, change):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(change(data))
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def unprefixed(data):
        if re.match(rb"(GET|POST) /games/", data):
            return data.replace(b" /games/", b" /", 1)
        return re.sub(rb"^(GET|POST) /", rb"\1 /outside/", data)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", duel_server.port)) as server:
                threading.Thread(target=pipe, args=(server, self.request, bytes)).start()
                pipe(self.request, server, unprefixed)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=(0.05,)).start()
        yield f"http://{LAN_NAME}:{relay.server_address[1]}/games/"
        relay.shutdown()


def test_plain_http_under_a_path_behind_a_proxy(device, proxy):
    host = device("laptop", proxy)
    assert host.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
    start_table(host)
    button(host, "Invite").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    button(host, "Copy the link").click()
    expect(host.get_by_text("The link is copied.")).to_be_visible()
    close_dialogs(host)
    box = host.get_by_label("Chat", exact=True)
    box.press("ControlOrMeta+V")
    expect(box).to_have_value(re.compile(f"^{re.escape(proxy)}#/t/"))

    friend = join(device("phone", box.input_value()), "Ann")
    chat(host, "Welcome")
    expect(button(friend, "Log and chat")).to_contain_text("Morgan: Welcome")


def test_a_browser_that_refuses_storage_keeps_its_seat_in_the_address(device, duel_server):
    host = duel_server.table("duel")
    page = device("laptop")
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, name, { get() { throw new Error("refused") } })"""
    )
    page.goto(host.invite_link)
    join(page, "Ann").reload()
    chat(page, "Still me")
    expect(log(page)).to_contain_text("Ann Still me")
    assert names(host) == ["Host", "Ann"]
