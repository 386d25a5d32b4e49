"""The pad for real dice, on a bad network and on a shared device."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, dialog, seated


def test_faces_that_wait_to_be_sent_outlast_a_reload_and_count_or_come_back(server, device):
    host = server.table("d20")
    ann = host.join("Ann")
    ann.do("seat_dice", real=True)
    ann.do("roll", expression="d100 + d100 + d20 + d6")
    page = device("phone", ann.link)
    for typed, face in (("00", 100), ("70 3", 73)):
        page.get_by_label("Type the number").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(f".pad-tray [aria-label='d100: {face}, real die']")).to_be_visible()

    def cut_off():
        page.route("**/commands", lambda route: route.fulfill(status=530, body="No tunnel"))

    cut_off()
    pad = dialog(page, "Ann, roll d20")
    button(pad, "7", exact=True).click()
    page.reload()
    expect(pad).to_contain_text("These dice count")
    expect(pad.get_by_label("Type the number")).to_have_value("7")
    expect(button(pad, "17")).to_be_disabled()
    page.unroute("**/commands")

    pad = dialog(page, "Ann, roll d6")
    expect(pad).to_be_visible()
    cut_off()
    button(pad, "4", exact=True).click()
    host.do("dice_faces", step=host.snapshot()["dice"][0]["step"], faces=[1])
    page.unroute("**/commands")
    expect(page.get_by_text("Those dice are no longer wanted.")).to_be_visible()
    assert host.heard()[-1].endswith("= 181")


def test_on_a_shared_device_a_secret_roll_comes_up_only_for_its_own_seat(server, device):
    host = server.table("d20", name="Gwen")
    ann, bo = host.join("Ann"), host.join("Bo")
    ann.do("seat_dice", real=True)
    page = device("laptop")
    for sitter in (ann, bo, host):
        page.goto(sitter.link)
        seated(page, sitter)
    ann.do("roll", expression="d20 pick a pocket", secret=True)
    expect(button(page, "Waiting for Ann to roll in secret")).to_be_visible()
    assert "pocket" not in page.content()
    button(page, "Play as Bo").click()
    assert "in secret" not in seated(page, bo).content()
    button(page, "Play as Ann").click()
    expect(dialog(page, "Ann, roll d20 in secret")).to_contain_text("pick a pocket")
