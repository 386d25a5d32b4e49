"""The home page, the owner's part of it, and a device whose storage is wiped."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, dialog, log, seated
from tests.harness.browser import assert_accessible
from tests.harness.server import eventually

SYNCED = "JSON.parse(localStorage['gamenight:/:synced'] ?? '{}')"


def copied(page, *prefixes):
    """Waits until the server's copy has exactly one item for each prefix, in any order."""

    def is_done():
        keys = sorted(page.evaluate(SYNCED))
        return len(keys) == len(prefixes) and all(map(str.startswith, keys, sorted(prefixes)))

    eventually(is_done)


def wipe_and_open(page, server, url):
    """What Safari does after a week: script storage goes, and the server's cookie stays."""
    page.goto(f"{server.url}api/health")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.goto(url)


def test_a_wiped_browser_gets_everything_back_and_what_it_deleted_stays_gone(device, server):
    friday = server.table("minifigz", title="Friday")
    campaign = server.table("d20", "Ann", title="Campaign")
    campaign.do("add_monsters", name="Imp")
    (which,) = campaign.offers("save_monster")[0]["blanks"]
    campaign.do("save_monster", monster=which["choices"][0]["value"])
    tv = server.table("minimus", title="On TV").watcher()
    page = device("phone", friday.invite_link)
    page.get_by_label("Your name").fill("Ann")
    button(page, "Join").click()
    expect(page.locator("[data-seat]")).to_be_visible()
    page.goto(campaign.link)
    seated(page, campaign)
    page.goto(tv.link)
    expect(page.get_by_role("heading", name="On TV")).to_be_visible()
    armies = f"{server.url}#/g/minifigz/builder"
    page.goto(armies)
    button(page, "New army").click()
    copied(page, "name", "d20-monsters/", "minifigz:armies/", *["token/"] * 3)
    kept = "['name', 'page:d20-monsters'].map(key => localStorage['gamenight:/:' + key])"
    before = page.evaluate(kept)

    wipe_and_open(page, server, friday.invite_link)
    expect(page.get_by_text("You already have a seat here.")).to_be_visible()
    assert page.evaluate(kept) == before
    wipe_and_open(page, server, f"{server.url}#/t/{campaign.table}")
    seated(page, campaign)
    wipe_and_open(page, server, armies)
    expect(page.get_by_role("main")).to_contain_text("My army")

    wipe_and_open(page, server, server.url)
    expect(page.locator(".my-table b")).to_have_count(3)
    expect(page.get_by_role("link", name="Friday")).to_contain_text("Minifigz · Ann")
    expect(page.get_by_role("link", name="On TV")).to_contain_text("watching")
    button(page, "Forget Friday").click()
    copied(page, "name", "d20-monsters/", "minifigz:armies/", *["token/"] * 2)
    wipe_and_open(page, server, server.url)
    expect(page.get_by_role("link", name="Campaign")).to_be_visible()
    expect(page.locator(".my-table")).to_have_count(2)


def test_your_tables_mark_a_turn_and_a_copy_and_guard_a_hosts_key(device, server):
    host = server.table("d20", title="Campaign")
    file = host.get("/export").content
    copy = server.opened(server.request("POST", "api/tables/import", content=file))
    page = device("phone")
    for sitter in (copy, host):
        page.goto(sitter.link)
        page.wait_for_url(f"**/t/{sitter.table}")
        seated(page)
    host.do("seat_dice", real=True)
    host.do("roll", expression="d20")
    page.goto(server.url)
    original, imported = (
        page.locator(f".my-table:has([href$='{each.table}'])") for each in (host, copy)
    )
    expect(original).to_contain_text("Your turn")
    expect(imported).to_contain_text("Copy, imported")
    expect(original).not_to_contain_text("Copy")
    expect(imported).not_to_contain_text("Your turn")
    expect(page.get_by_text("Your server")).to_have_count(0)
    assert_accessible(page)

    button(imported, "Forget Campaign").click()
    warning = dialog(page, "Forget “Campaign”?")
    button(warning, "Show a recovery link first").click()
    expect(warning.get_by_label("Recovery link")).to_have_value(copy.link)
    button(warning, "Forget it").click()
    expect(imported).to_have_count(0)


def test_the_owner_takes_back_a_hosts_seat_and_sees_the_backups(device, own_server):
    hana = own_server.table("d20", "Hana", title="Campaign")
    gone = own_server.table("minimus", title="Oops")
    gone.request("DELETE")
    page = device("laptop", own_server.owner_link)
    button(page, "Host's seat at Campaign").click()
    button(page, "Show a link for Hana").click()
    link = page.get_by_label("Hana's recovery link").input_value()
    assert hana.with_token(None, link.rpartition("/")[2]).snapshot()["me"] == hana.seat
    button(page, "Take it on this device").click()
    told = log(seated(page, hana)).get_by_text(
        "The server's owner makes a new link to Hana's seat."
    )
    expect(told).to_have_count(1)

    page.goto(own_server.url)
    expect(page.get_by_text("Every table (1)")).to_be_visible()
    expect(page.locator("details[open]")).to_have_count(0)
    for fold in ("Every table", "Who can reach it", "Backups"):
        page.locator("summary", has_text=fold).click()
    expect(button(page, "This Wi-Fi")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="Oops")).to_contain_text(
        f"--table {gone.table}"
    )
    assert_accessible(page)
    button(page, "Sign out as the owner").click()
    button(page, "Sign out", exact=True).click()
    expect(page.get_by_text("Your server")).to_have_count(0)
