"""Pictures, the TV and the world's notes, in Chromium."""

from playwright.sync_api import expect

from tests.browser.d20.test_screens import BELFRY, measure_briefly, sit
from tests.harness.pictures import can_fetch, quartered, saved


def choose_picture(screen, image):
    with screen.page.expect_file_chooser() as chooser:
        screen.tap("Choose a picture")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": saved(image)})


def test_a_hidden_monsters_portrait_reaches_the_tv_when_it_is_revealed(server, device):
    host = server.table("d20", adventure=BELFRY)
    host.do("add_monsters", name="Lurker", count=2, hidden=True)
    watcher = host.watcher()
    tv = sit(device, "tv", watcher)
    gm = sit(device, "sideways", host)
    measure_briefly(gm.page)
    gm.tap("Set the scene")
    gm.tap("The nave of candles")
    choose_picture(gm, quartered())
    expect(gm.button("^Change$")).to_be_visible()
    gm.send("Set it")
    expect(tv.page.locator(".tv-art img")).to_be_visible()
    expect(tv.page.locator(".tv-scene strong")).to_have_text("hundreds of candles are burning")

    gm.tap("Change Lurker")
    choose_picture(gm, quartered(80, 80))
    gm.tap("Use this")
    expect(gm.button("^Change$")).to_be_visible()
    gm.send("^Save$")
    [picture] = {monster["picture"] for monster in host.view()["gm"]["stage"]["monsters"]}
    assert not can_fetch(watcher, picture)
    gm.send("Reveal: Lurker")
    expect(tv.page.locator(".d20-tv-foes image")).to_have_count(1)

    host.do("start_fight", dice=[2])
    tv.shows("The heroes' turn")
    expect(gm.button("Roll Strike at Lurker")).to_be_in_viewport(ratio=1)
    gm.tap("Show the picture")
    gm.tap("The TV")
    expect(tv.page.locator(".tv-handout img")).to_be_visible()


def test_a_note_that_is_deleted_during_an_edit_keeps_its_form_and_its_words(server, device):
    host = server.table("d20")
    ann = sit(device, "phone", host.join("Ann"))
    ann.sitter.do("add_note", title="The weir", text="Old.")
    ann.tab("World")
    ann.tap("Edit The weir")
    ann.fill("What is known", "Old, and **haunted**.")
    host.do("remove_note", note=host.view()["notes"][0]["id"])
    ann.shows("taken out of the world while you were editing it")
    ann.send("Add it as a new note")
    expect(ann.page.locator(".d20-notes strong")).to_have_text("haunted")
    expect(ann.page.get_by_role("heading", name="The weir")).to_have_count(1)
