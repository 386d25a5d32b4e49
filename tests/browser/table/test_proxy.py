import re

from playwright.sync_api import expect

from scripts.client_build import ROOT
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
