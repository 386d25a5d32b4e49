"""The owner opens the server to the Wi-Fi and to anywhere, and friends come and come back."""

import os
import shlex
import signal

import pytest
from playwright.sync_api import Error, expect

from scripts import chromium
from tests.browser.table.parts import (
    button,
    chat,
    close_dialogs,
    dialog,
    from_menu,
    log,
    names,
    seated,
)
from tests.harness import cloudflared
from tests.harness.browser import FLAGS, NO_PIXELS, Devices, assert_accessible
from tests.harness.namespace import neighbour
from tests.harness.server import WITH_DUEL, Server, eventually


def owners_invite(device, server, host):
    page = device("laptop", server.owner_link)
    page.wait_for_url(f"{server.url}#/")
    page.goto(host.link)
    button(seated(page), "Invite").click()
    return page


def invite_other_than(page, *starts):
    def link():
        found = page.get_by_label("Invite link").input_value()
        return not found.startswith(starts) and found

    return eventually(link)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    return seated(page)


@pytest.fixture
def far_phone(browser, tmp_path):
    """A phone on another machine, and the address at which it sees this one."""
    with neighbour() as other:
        program = tmp_path / "chromium"
        command = shlex.join(
            [*other.prefix, chromium.on_path() or browser.browser_type.executable_path]
        )
        program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        program.chmod(0o755)
        rules = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {other.gateway}"
        flags = [each for each in FLAGS + NO_PIXELS if not each.startswith("--host-resolver")]
        with browser.browser_type.launch(executable_path=program, args=[*flags, rules]) as far:
            devices = Devices(far, tap_guard=False)
            yield devices("phone"), other.gateway
            assert devices.errors == []


def test_a_phone_on_the_wifi_joins_once_the_owner_lets_it(device, far_phone, tmp_path):
    phone, gateway = far_phone
    with Server(tmp_path, command=WITH_DUEL) as server:
        host = server.table("duel", "Hana")
        wifi = f"http://{gateway}:{server.port}/"
        with pytest.raises(Error, match="CONNECTION_REFUSED"):
            phone.goto(wifi)

        page = owners_invite(device, server, host)
        button(page, "This Wi-Fi").click()
        expect(dialog(page, "Invite to the table")).to_contain_text("This choice is remembered")
        if (networks := page.get_by_label("The network that your friends are on")).count():
            networks.select_option(gateway)
        assert_accessible(page)
        eventually(lambda: page.get_by_label("Invite link").input_value().startswith(wifi))
        phone.goto(page.get_by_label("Invite link").input_value())
        join(phone, "Ann")
        from_menu(phone, "Invite")
        expect(dialog(phone, "Invite to the table")).to_contain_text("devices on its Wi-Fi")
        expect(button(phone, "Anywhere")).to_have_count(0)
        close_dialogs(phone)

        button(page, "This computer").click()
        button(page, "Close it to the Wi-Fi").click()
        expect(phone.get_by_text("The server's owner has closed this way in")).to_be_visible()
        button(page, "This Wi-Fi").click()
        expect(button(phone, "Seats: Hana, host, online; Ann, online")).to_be_visible()
        expect(phone.get_by_text("closed this way in")).to_be_hidden()


def test_a_friend_joins_through_the_tunnel_and_returns_under_a_new_address(device, tmp_path):
    with Server(tmp_path, command=WITH_DUEL, env=cloudflared.install(tmp_path)) as server:
        host = server.table("duel", "Hana")
        page = owners_invite(device, server, host)
        button(page, "Anywhere").click()
        expect(dialog(page, "Invite to the table")).to_contain_text("passes through Cloudflare")
        assert cloudflared.runs(tmp_path) == []
        button(page, "Share through Cloudflare").click()
        this_week = invite_other_than(page, server.url)
        friend = join(device("laptop", this_week), "Ann")
        ann = friend.locator("[data-seat]").get_attribute("data-seat")
        chat(friend, "See you next week")
        expect(log(page)).to_contain_text("See you next week")

        server.stop()
        server.start()
        expect(dialog(page, "Invite to the table")).to_contain_text("only on this computer")
        button(page, "Anywhere").click()
        button(page, "Share through Cloudflare").click()
        friend.goto(invite_other_than(page, server.url, this_week))
        button(friend, "I am Ann").click()
        button(dialog(page, "Invite to the table"), "Let in Ann").click()
        expect(friend.locator(f"[data-seat='{ann}']")).to_be_visible()
        expect(log(friend)).to_contain_text("See you next week")
        assert names(host) == ["Hana", "Ann"]


def test_an_owner_who_plays_brings_the_host_back_after_the_tunnel_dies(device, tmp_path):
    with Server(
        tmp_path, "--share", command=WITH_DUEL, env=cloudflared.install(tmp_path)
    ) as server:
        host = server.sign_in().table("duel", "Hana")
        first = eventually(lambda: server.request("GET", "api/server").json()["reach"]["url"])
        hana = seated(device("laptop", host.link.replace(server.url, first)))
        owner = device("laptop", server.owner_link)
        owner.wait_for_url(f"{server.url}#/")
        owner.goto(host.join("Olga").link)
        chat(seated(owner), "Ready")
        expect(log(hana)).to_contain_text("Ready")

        os.kill(cloudflared.runs(tmp_path)[0], signal.SIGKILL)
        expect(hana.get_by_text("you need the table's new link")).to_be_visible()
        chat(hana, "I open the door")
        expect(hana.get_by_text("What is waiting will not follow you there")).to_be_visible()
        hana.context.grant_permissions(["clipboard-read", "clipboard-write"])
        button(hana, "Copy what I typed").click()
        expect(hana.get_by_text("Paste it once you are back in")).to_be_visible()
        assert hana.evaluate("navigator.clipboard.readText()") == "I open the door"
        expect(owner.get_by_text("The public address has changed")).to_be_visible()
        button(owner, "Show it").click()
        hana.goto(invite_other_than(owner, server.url, first))
        button(hana, "I am Hana").click()
        button(dialog(owner, "Invite to the table"), "Let in Hana").click()
        seated(hana, host)
        expect(log(hana)).to_contain_text("The server's owner lets Hana back in")
        expect(owner.get_by_text("The public address has changed")).to_have_count(0)
