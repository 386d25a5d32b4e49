"""The desk's forms in Chromium: they send what is on screen, and show what is not saved."""

from playwright.sync_api import expect

from tests.browser.minimus.parts import tab, unfold
from tests.browser.minimus.test_desk import medallion, press, submit
from tests.harness.server import eventually


def links(seat):
    return [each["text"] for bond in seat.view()["desk"]["map"]["bonds"] for each in bond["links"]]


def table_with(server, *names):
    host = server.table("minimus")
    for name in names:
        host.do("add_person", name=name)
    return host


def test_the_map_tells_the_players_only_what_the_gm_means_to(server, device):
    host = table_with(server, "Cook", "Judge")
    ann = host.join("Ann")
    judge = ann.view()["desk"]["map"]["people"][1]["id"]
    ann.do("write_note", person=judge, text="Takes bribes")
    gm = device("laptop", host.link)
    dialog = gm.get_by_role("dialog")
    feeling = gm.get_by_role("group", name="How Cook feels")
    tab(gm, "Map")
    medallion(gm, "Cook").click()
    gm.get_by_label("My note", exact=True).fill("The poisoner")

    def link_in_the_open():
        press(gm, "Link to…")
        medallion(gm, "Judge").click()
        press(gm, "More…")
        expect(dialog).to_contain_text("Only you will see this")
        press(dialog, "In the open")
        expect(dialog).to_contain_text("Everyone will see this")

    link_in_the_open()
    press(dialog, "Romance")
    press(dialog, "Close")
    link_in_the_open()
    expect(dialog.get_by_role("button", name="Draw it on the map")).to_be_disabled()
    press(feeling, "Dislikes")
    press(dialog, "In secret")
    press(feeling, "Dislikes")
    submit(gm, "Draw it in secret")
    assert (links(host), links(ann)) == (["Cook secretly dislikes Judge"], [])
    press(gm, "Cook secretly dislikes Judge")
    expect(dialog.get_by_role("button", name="In secret", exact=True, pressed=True)).to_be_visible()
    press(dialog, "Close")

    medallion(gm, "Judge").click()
    press(gm, "Hide from players")
    expect(gm.get_by_role("button", name="Reveal to everyone")).to_be_visible()
    press(gm, "As the players see it")
    press(gm, "Print or export the map")
    with gm.expect_download() as download:
        press(dialog, "A picture (SVG)")
    handout = download.value.path().read_text(encoding="utf-8")
    assert [word in handout for word in ("Cook", "Judge", "poisoner")] == [True, False, False]
    assert "The poisoner" in host.get("/map.svg").text

    phone = device("phone", ann.link)
    tab(phone, "Map")
    press(phone, "My notes")
    note = phone.get_by_label("Judge (not on the map now)")
    expect(note).to_have_value("Takes bribes")
    note.fill("Gone to ground")
    press(phone.get_by_role("dialog"), "Close")
    eventually(lambda: ann.snapshot()["notes"][0]["text"] == "Gone to ground")


def test_edits_to_the_plot_and_the_cards_are_saved_whole_or_look_unsaved(server, device):
    host = table_with(server, "Cook", "Judge")
    host.do("write_card", text={"title": "Supper", "shot": "Old words"})
    gm = device("laptop", host.link)
    tab(gm, "Desk")
    tab(gm, "Plot")
    gm.context.set_offline(True)
    gm.get_by_label("What happens: Trouble").fill("Fire")
    gm.get_by_label("What happens: Hope").fill("Rain")
    gm.get_by_label("What happens: Hope").blur()
    expect(gm.get_by_text("Not saved yet")).to_have_count(2)
    gm.context.set_offline(False)
    expect(gm.get_by_text("Not saved")).to_have_count(0)
    assert host.view()["desk"]["gm"]["strokes"] == ["Fire", "Rain", "", ""]

    tab(gm, "Cards")
    press(gm, "Rewrite Supper")
    unfold(gm, "The map")
    change = gm.get_by_role("group", name="The card's changes to the map")
    press(change, "Change the map")
    change.get_by_label("Who", exact=True).select_option(label="Cook")
    press(gm, "Save the card")
    expect(gm.get_by_text("needs two different people").first).to_be_visible()
    change.get_by_label("Whom").select_option(label="Judge")
    gm.route("**/commands", lambda route: route.abort())
    press(gm, "Save the card")
    gm.reload()
    submit(gm, "Close")
    expect(gm.locator(".desk-card")).to_contain_text("Not saved")
    gm.unroute("**/commands")
    expect(gm.locator(".desk-card")).not_to_contain_text("Not saved")

    press(gm, "Rewrite Supper")
    gm.get_by_label("Read aloud").fill("New words")
    submit(gm, "Close")
    press(gm, "Play Supper")
    submit(gm, "Save and play")
    expect(gm.get_by_role("region", name="Scene")).to_contain_text("New words")
    assert host.view()["desk"]["gm"]["cards"][0]["changes"] == ["Cook dislikes Judge."]
    host.do("end_session")
    assert links(host) == ["Cook dislikes Judge"]


def test_three_quick_taps_on_raise_are_three_bids_even_offline(server, guarded_device):
    host = server.table("minimus")
    ann = host.join("Ann")
    host.do("open_theme_step", step="auction")
    host.do("define_element", kind="location", name="A lighthouse")
    phone = guarded_device("phone", ann.link)
    tab(phone, "Theme")
    for offline, worth in ((False, 4), (True, 7)):
        phone.context.set_offline(offline)
        for _ in range(3):
            press(phone, "Raise A lighthouse")
        phone.context.set_offline(False)
        expect(phone.locator(".desk-lot-worth")).to_have_text(f"Importance {worth}")
