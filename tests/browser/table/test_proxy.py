import re

from playwright.sync_api import expect

from scripts.client_build import ROOT
from tests.browser.table.parts import chat, log
from tests.harness.browser import LAN_NAME
from tests.harness.server import SEEDED, Server
from tests.harness.services import free_port, nginx


def test_the_documented_nginx_block_serves_a_table_over_tls_under_a_subpath(device, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    port = free_port()
    public = f"https://{LAN_NAME}:{port}/games/"
    with (
        Server(tmp_path, "--public-url", public, command=SEEDED) as server,
        nginx(tmp_path, port, block.replace("8420", str(server.port))),
    ):
        host = server.table("d20", "Hana", sample=True)
        laptop = device("laptop", host.link.replace(server.url, public), ignore_https_errors=True)
        with laptop.expect_request("**/games/api/qr") as drawn:
            laptop.get_by_role("button", name="Invite").first.click()
        invite = laptop.get_by_label("Invite link").input_value()
        assert invite.startswith(f"{public}#/t/{host.table}/join/")
        assert drawn.value.post_data_json == {"text": invite}
        expect(laptop.get_by_role("img", name="QR code")).to_be_visible()
        laptop.keyboard.press("Escape")

        phone = device("phone", invite.replace("/#", "#"), ignore_https_errors=True)
        phone.get_by_label("Your name").fill("Ann")
        phone.keyboard.press("Enter")
        expect(laptop.get_by_role("log")).to_contain_text("Ann joins the table.")
        assert server.request("GET", "games/api/health").is_success, "A proxy may keep the subpath"
    assert not re.search(f"{host.token}|{invite[-32:]}", (tmp_path / "access.log").read_text())


def test_a_table_is_played_behind_a_proxys_password_and_no_seat_is_lost_to_it(device, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    port = free_port()
    public = f"https://{LAN_NAME}:{port}/games/"
    passwords = tmp_path / "passwords"
    passwords.write_text("friend:{PLAIN}sesame\n")
    guarded = f'auth_basic "Game Night"; auth_basic_user_file {passwords};\n{block}'
    with (
        Server(tmp_path, "--public-url", public, command=SEEDED) as server,
        nginx(tmp_path, port, guarded.replace("8420", str(server.port))),
    ):
        host = server.table("d20", "Hana")
        invite = host.invite_link.replace(server.url, public)
        page = device(
            "laptop",
            invite,
            ignore_https_errors=True,
            http_credentials={"username": "friend", "password": "sesame"},
        )
        page.get_by_label("Your name").fill("Ann")
        with page.expect_response(lambda answer: "token/" in (answer.request.post_data or "")):
            page.keyboard.press("Enter")
        chat(page, "Hello")
        expect(log(page)).to_contain_text("Hello")
        assert {each["path"] for each in page.context.cookies()} == {"/games/"}

        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], public)
        icons = [each["url"] for each in manifest["manifest"]["icons"]]
        icons.append(page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href"))
        types = "urls => Promise.all(urls.map(async url => (await (await fetch(url)).blob()).type))"
        assert set(page.evaluate(types, icons)) == {"image/png"}

        passwords.write_text("friend:{PLAIN}changed\n")
        page.evaluate("url => { location.href = url }", invite)
        expect(page.get_by_text("You already have a seat here.")).to_be_visible()
        passwords.write_text("friend:{PLAIN}sesame\n")
        page.reload()
        chat(page, "Still here")
        expect(log(page)).to_contain_text("Still here")
