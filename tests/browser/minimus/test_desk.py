"""The GM's desk in Chromium: preparing, linking up, playing cards, and keeping secrets."""

from playwright.sync_api import expect

from tests.browser.minimus.parts import listening, medallion, tab, tab_to, unfold
from tests.browser.table.parts import button
from tests.games.minimus.desk_table import SKILLS
from tests.harness.browser import assert_accessible

MARK = "zebra"
"""Starts every word that the GM writes in their own layer."""
MARKUP = "<img src=x onerror=alert(1)>"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def submit(page, name):
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def sit_down(host, player, name, friend):
    seat = host.join(player)
    people = [{"name": friend, "tie": "blood", "attitude": "likes"}]
    sheet = {"name": name, "skills": SKILLS, "abilities": ["Fast!"], "relationships": people}
    seat.do("type_sheet", sheet={**sheet, "goals": ["Get rich"]})
    return seat


def add_hidden_person(gm, name, antagonist=False):
    press(gm, "Add a person")
    gm.get_by_label("Name", exact=True).fill(name)
    gm.get_by_label("Who they are").fill(f"{MARK}-about" if antagonist else "")
    if antagonist:
        gm.get_by_role("switch", name="The antagonist").click()
    submit(gm, "Add to the map")


def prepare(gm):
    tab(gm, "Desk")
    gm.get_by_label("The theme, in one line").fill(f"Smugglers {MARKUP}")
    press(gm, "Tell the table")
    expect(gm.get_by_role("heading", name=f"Smugglers {MARKUP}")).to_be_visible()
    tab(gm, "Plot")
    gm.get_by_label("The story so far").fill(f"{MARK}-story")
    gm.get_by_label("A new act's title").fill(f"{MARK}-act")
    press(gm, "Add the act")

    tab(gm, "Map")
    add_hidden_person(gm, "Lamplighter")
    add_hidden_person(gm, f"{MARK}-boss", antagonist=True)
    medallion(gm, f"{MARK}-boss").click()
    gm.get_by_label("My note", exact=True).fill(f"{MARK}-note")
    press(gm, "Goal")
    gm.get_by_role("dialog").get_by_label("Goal").fill(f"{MARK}-goal")
    submit(gm, "Save the goal")
    press(gm, "Link to…")
    medallion(gm, "Lamplighter").click()
    press(gm, "More…")
    press(gm.get_by_role("dialog"), "Blood")
    gm.get_by_label("Their tie: why").fill(f"{MARK}-reason")
    submit(gm, "Draw it on the map")
    assert_accessible(gm)

    tab(gm, "Desk")
    tab(gm, "Cards")
    for title in ("The quay", f"{MARK}-unplayed", "The cellar"):
        gm.get_by_label("Jot down a title").fill(title)
        press(gm, "Add")
        expect(gm.get_by_role("heading", name=title)).to_be_visible()
    press(gm, "Rewrite The quay")
    gm.get_by_label("Read aloud").fill("Fog on the water.")
    unfold(gm, "Who is in it", "Problem", "Outcomes")
    gm.get_by_label("What is wrong?").fill(f"{MARK}-problem")
    gm.get_by_label("NPCs to have ready").fill(f"Docker +1, club\n{MARK}-npc")
    expect(gm.get_by_role("dialog")).to_contain_text("Docker: +1 on every roll, club (weapon 3)")
    gm.get_by_label("No, and furthermore… (1)", exact=True).fill(f"{MARK}-not-picked")
    gm.get_by_label("Yes, but… (1)", exact=True).fill("somebody was watching")
    outcome = gm.locator(".desk-inset").filter(has_text="Yes, but… (1)")
    press(outcome, "Change the map")
    outcome.get_by_label("Kind of change").select_option("Reveal something")
    outcome.get_by_label("Which").select_option(label="Reveal Lamplighter")
    press(outcome, "3. The cellar")
    assert_accessible(gm)
    gm.get_by_label("Private notes").press("Control+Enter")
    expect(gm.get_by_role("dialog")).to_have_count(0)


def end_scene(gm, outcome):
    press(gm, "End the scene")
    gm.get_by_role("dialog").get_by_role("button", name=outcome).first.click()
    submit(gm, "End the scene")


def test_a_gm_prepares_alone_players_link_up_two_cards_are_played_and_nothing_leaks(server, device):
    host = server.table("minimus")
    gm = device("laptop", host.link)
    prepare(gm)

    ann = sit_down(host, "Ann", "Ada", "Aunt")
    bob = sit_down(host, "Bob", "Ben", "Brother")
    watcher = host.watcher()
    phone, to_phone = listening(device, "phone", ann.link)
    tv, to_tv = listening(device, "tv", watcher.link)
    tab(phone, "Map")
    medallion(phone, "Aunt").click()
    press(phone, "Link Aunt to…")
    medallion(phone, "Brother").click()
    assert_accessible(phone)
    press(phone, "More…")
    press(phone.get_by_role("group", name="How Aunt feels"), "Dislikes")
    phone.get_by_label("How Aunt feels about Brother: why").fill(MARKUP)
    submit(phone, "Draw it on the map")
    expect(
        phone.get_by_role("button", name=f"Aunt dislikes Brother: {MARKUP}").first
    ).to_be_visible()
    assert_accessible(phone)

    press(gm, "Play The quay")
    press(gm, "Bring on Docker")
    expect(tv.get_by_role("main")).to_contain_text("Docker")
    end_scene(gm, "somebody was watching")
    expect(tv.get_by_role("main")).to_contain_text("somebody was watching")
    press(gm, "Send them off")
    expect(tv.get_by_role("main")).not_to_contain_text("Docker")
    expect(gm.locator(".desk-card").first).to_contain_text("Follows from that outcome")
    press(gm, "Play The cellar")
    end_scene(gm, "No")
    expect(medallion(tv, "Lamplighter")).to_be_visible()
    expect(tv.get_by_text("Did it work? No.").first).to_be_visible()
    assert_accessible(tv)
    tab(gm, "Map")
    press(gm, "Changes")
    gm.get_by_role("button", name="The quay").click()
    expect(gm.locator(".desk-told.is-shown")).to_contain_text("Lamplighter enters the story.")

    routes = ["", "/log", "/chronicle", "/chronicle.json", "/map.svg", "/map.canvas", "/export"]
    planted = host.get().text
    for word in (
        "story",
        "act",
        "boss",
        "about",
        "note",
        "goal",
        "reason",
        "problem",
        "npc",
        "not-picked",
    ):
        assert f"{MARK}-{word}" in planted
    received = [*to_phone, *to_tv, phone.content(), tv.content()]
    received += [
        seat.request("GET", route).text for seat in (ann, bob, watcher) for route in routes
    ]
    assert any("Lamplighter" in each for each in to_phone)
    assert [each for each in received if MARK in each] == []
    assert "Yes, but somebody was watching" in ann.get("/chronicle").text
    assert [page.locator("img[src=x]").count() for page in (gm, phone, tv)] == [0, 0, 0]


def place(seat, name):
    [person] = [each for each in seat.view()["desk"]["map"]["people"] if each["name"] == name]
    return person["x"], person["y"]


def smallest_name(page):
    """Its height on the screen, in pixels."""
    size = "n => parseFloat(getComputedStyle(n).fontSize) * n.getScreenCTM().a"
    return page.locator(".desk-name").evaluate_all(f"all => Math.min(...all.map({size}))")


def test_the_map_works_by_drag_and_keys_cards_print_and_a_tv_shows_forty_names(server, device):
    host = server.table("minimus", sample=True)
    gm = device("laptop", host.link, color_scheme="dark")
    tv = device("tv", host.watcher().link)
    tab(gm, "Map")
    x, y = place(host, "Aunt Dot")
    medallion(gm, "Aunt Dot").press("ArrowRight")
    expect(medallion(tv, "Aunt Dot")).to_have_attribute("transform", f"translate({x + 30} {y})")
    medallion(gm, "Aunt Dot").locator(".desk-face").drag_to(
        gm.locator(".desk-board"), force=True, target_position={"x": 120, "y": 30}
    )
    expect(medallion(tv, "Aunt Dot")).not_to_have_attribute("transform", f"translate({x + 30} {y})")
    moved = place(host, "Aunt Dot")
    face = medallion(gm, "Aunt Dot").locator(".desk-face")
    face.drag_to(medallion(gm, "Old Gideon").locator(".desk-face"))
    press(gm.get_by_role("group", name="Only you see it"), "Dislikes")
    expect(gm.locator(".desk-bond", has_text="Aunt Dot secretly dislikes Old")).to_have_count(1)
    assert place(host, "Aunt Dot") == moved
    expect(gm.get_by_role("region", name="Aunt Dot")).to_have_count(0)

    medallion(gm, "Aunt Dot").press("Shift+Tab")
    tab_to(gm, medallion(gm, "Aunt Dot"))
    expect(gm.locator(".desk-side")).to_be_focused()
    tab_to(gm, button(gm, "Link to…"))
    expect(gm.get_by_role("dialog", name="Link Aunt Dot")).to_be_visible()
    gm.keyboard.press("Escape")
    expect(button(gm, "Link to…")).to_be_focused()
    gm.keyboard.press("Escape")
    expect(medallion(gm, "Aunt Dot")).to_be_focused()

    tab(gm, "Desk")
    for page in ("Plot", "Cards"):
        tab(gm, page)
        assert_accessible(gm)
    gm.evaluate("window.print = () => {}; null")
    press(gm, "Print the cards: Play session 1")
    gm.emulate_media(media="print")
    expect(gm.locator(".desk-card:visible")).to_have_count(12)
    expect(gm.locator(".desk-endings li:visible")).to_have_count(48)
    gm.close()

    host.do("play_card", card=host.view()["desk"]["gm"]["cards"][0]["id"])
    expect(tv.get_by_role("heading", name="The Strongbox").first).to_be_visible()
    assert smallest_name(tv) >= 20
    host.do("end_scene")
    for number in range(24):
        host.do("add_person", name=f"Villager {number}")
    expect(tv.locator(".desk-person")).to_have_count(40)
    assert smallest_name(tv) >= 17
    for name in ("Nell Harrow", "Villager 23"):
        expect(medallion(tv, name)).to_be_in_viewport(ratio=1)


def test_a_table_chooses_its_theme_by_survey_and_auction(server, device):
    host = server.table("minimus")
    ann = host.join("Ann")
    host.do("open_theme_step", step="survey")
    phone = device("phone", ann.link)
    tab(phone, "Theme")
    phone.get_by_label("First film").fill("The Long Tide")
    press(phone, "Share my films")
    expect(phone.locator(".desk-ticket")).to_contain_text("The Long Tide")
    host.do("open_theme_step", step="auction")
    phone.get_by_label("Name the location").fill("A lighthouse")
    press(phone, "Spend 1")
    press(phone, "Raise A lighthouse")
    expect(phone.get_by_text("You have 8 left")).to_be_visible()
    expect(phone.locator(".desk-lot-worth")).to_have_text("Importance 2")
    assert_accessible(phone)


def test_a_gms_phone_keeps_its_cards_covered_during_play(server, device):
    phone = device("phone", server.table("minimus", sample=True).link)
    stage = phone.get_by_role("main")
    problem = "hers is the only key"
    expect(stage).to_contain_text("The Strongbox")
    expect(stage).not_to_contain_text(problem)
    press(phone, "Play card 1")
    cover = stage.get_by_role("button", name="Your card")
    expect(cover).to_be_visible()
    expect(stage).not_to_contain_text(problem)
    cover.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(stage.locator(".desk-card")).to_contain_text(problem)
    expect(stage.locator(".desk-card")).to_be_in_viewport(ratio=0.99)


def test_a_pinch_in_the_middle_of_a_drag_zooms_and_moves_nobody(server, device):
    host = server.table("minimus", sample=True)
    phone = device("phone", host.join("Ann").link)
    tab(phone, "Map")
    expect(medallion(phone, "Nell Harrow")).to_be_visible()
    assert smallest_name(phone) >= 11
    press(phone, "Move")
    board = phone.locator(".desk-board")
    revision = host.snapshot()["revision"]
    whole = board.get_attribute("viewBox")
    box = medallion(phone, "Nell Harrow").locator(".desk-face").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = phone.context.new_cdp_session(phone)
    for kind, reaches in (
        ("touchStart", [0]),
        ("touchMove", [40]),
        ("touchStart", [40, 100]),
        ("touchMove", [20, 180]),
        ("touchEnd", []),
    ):
        fingers = [{"id": n, "x": x + reach, "y": y} for n, reach in enumerate(reaches)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(board).not_to_have_attribute("viewBox", whole)
    press(phone, "Show everyone")
    expect(board).to_have_attribute("viewBox", whole)
    assert host.snapshot()["revision"] == revision
