"""The d20 game in Chromium."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.harness.browser import assert_accessible

# One selector, so that a dialog which is still closing is looked at again on each retry.
ON_TOP = "body:not(:has(dialog[open])) main, dialog[open]:not(:has(dialog[open]))"
MAX_TABS = 25
BELFRY = (Path(__file__).parent / "belfry.md").read_text(encoding="utf-8")


class Screen:
    """Counts taps, and after a command waits until the page shows its result."""

    def __init__(self, page, sitter):
        self.page = page
        self.sitter = sitter
        self.taps = 0

    def button(self, name):
        return self.page.locator(ON_TOP).get_by_role("button", name=re.compile(name)).first

    def catch_up(self):
        revision = self.sitter.snapshot()["revision"]
        self.page.wait_for_selector(f'.frame[data-revision="{revision}"]')
        return revision

    def tap(self, name):
        self.button(name).click()
        self.taps += 1

    def key(self, name):
        """Reaches a button with Tab and presses Enter."""
        button = self.button(name)
        expect(button).to_be_enabled()
        for _ in range(MAX_TABS):
            if button.evaluate("button => button === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{name} is over {MAX_TABS} Tab stops away")

    def send(self, name, press=None):
        before = self.catch_up()
        (press or self.tap)(name)
        self.page.wait_for_selector(f'.frame:not([data-revision="{before}"])')

    def rolls(self, what, faces):
        """Types real dice into the pad that asks for `what`."""
        pad = self.page.get_by_role("dialog").filter(has=self.page.locator("p", has_text=what))
        pad.get_by_role("textbox").fill(faces)
        self.send("^Enter$")

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).last.fill(str(text))

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def shows(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)


def sit(device, size, sitter, **options):
    return Screen(device(size, sitter.link, **options), sitter)


def measure_briefly(page):
    """Difficulty from two fights a batch, since hundreds would take most of a test's time."""
    page.route(
        "**/tools/difficulty",
        lambda route: route.continue_(post_data={**route.request.post_data_json, "fights": 2}),
    )


def test_a_party_is_made_fights_an_ego_with_reinforcements_rests_and_levels_up(server, device):
    host = server.table("d20")
    gm = sit(device, "laptop", host)
    players = {}
    for name, hero_class in (("Ann", "Fighter"), ("Bo", "Wizard"), ("Cy", "Elf")):
        player = players[name] = sit(device, "phone", host.join(name))
        player.send("Roll six scores")
        if name == "Cy":
            expect(player.button("^Fighter")).to_be_disabled()
            assert_accessible(player.page)
            player.tap("^Strength")
            player.send("^Wisdom")
        player.send(f"^{hero_class}")

    measure_briefly(gm.page)
    gm.tap("Invent a monster")
    gm.fill("New monsters", "Bog queen")
    gm.tap(r"\+ ego")
    gm.send("^Add$")
    gm.tap("Add monsters")
    gm.fill("New monsters", "leeches")
    gm.shows("write 3 leeches")
    gm.fill("New monsters", "2 leeches level 0, arrives later")
    gm.shows("Leech ×2")
    gm.send("^Add$")
    gm.shows("victory")
    ann, bo, cy = players.values()
    ann.shows("Bog queen")
    assert "Leech" not in ann.page.content()

    # From here on the dice are real, so the fight always goes the same way.
    for screen in (gm, ann, bo, cy):
        screen.sitter.do("seat_dice", real=True)
    gm.send("Start the fight")
    gm.rolls("Initiative", "1")
    gm.tap("One big attack")
    gm.send("Make 1 attack")
    ann.send("Roll: Defend against Bog queen")
    ann.rolls("defense", "2")
    ann.shows("Bog queen hit Ann. The GM is rolling 4d8")
    gm.rolls("Damage", "8 8 8 8")
    ann.send("Roll: Cling to life")
    ann.rolls("death check", "11")
    gm.shows("Down, but stable")
    for player in (bo, cy):
        player.send("Roll .* at Bog queen")
        player.rolls("at Bog queen", "19")
        player.rolls("damage", "8 8")
    gm.send("Next round")
    gm.rolls("Initiative", "2")
    bo.tap("Fireburst")
    bo.send("Roll Fireburst at Leech 1, Leech 2")
    for what, faces in (("Leech 1", "19"), ("damage", "8 8"), ("Leech 2", "1")):
        bo.rolls(what, faces)
    cy.shows("No foe stands")
    gm.send("End the fight")

    most = host.view()["heroes"][0]["sheet"]["max_hp"]
    gm.send("Take a breather")
    ann.shows(f"{most // 2}/{most}")
    gm.send("Start session 2 at level 2")
    ann.shows(f"Ann has {most * 3 // 2} hit points and deals 3d8")
    host.do("correct_hero", hero=host.view()["heroes"][0]["id"], health="dead")
    ann.sitter.do("new_hero", name="Bartholomew Featherstonehaugh", scores=[10] * 6)
    ann.sitter.do("claim_class", hero_class="dwarf")
    ann.tab("Hero")
    expect(ann.page.locator(".d20-sheet:visible")).to_contain_text("Level 2 dwarf")
    assert ann.page.locator(".d20-sheet:visible").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert_accessible(ann.page)
    story = host.get("/chronicle").text
    for beat in ("Cy the elf joins", "Reinforcements arrive", "The heroes win", "reaches level 2"):
        assert beat in story


def test_a_check_takes_two_taps_and_an_attack_three_with_the_odds_shown(server, device):
    host = server.table("d20", adventure=BELFRY, solo=True)
    brannoch = sit(device, "phone", host.others[0], color_scheme="dark")
    brannoch.tap("^Strength")
    expect(brannoch.button("Hard")).to_contain_text("40%")
    brannoch.send("Hard")
    assert (brannoch.taps, "Strength check" in host.heard()[-1]) == (2, True)

    belfry = host.view()["gm"]["encounters"][1]["id"]
    host.do("add_monsters", name="Lurker", hidden=True)
    host.do("start_fight", encounter=belfry, dice=[2])
    brannoch.shows("The Sexton")
    brannoch.tap("^Wisdom")
    brannoch.send("Easy")
    assert (brannoch.taps, "Wisdom check" in host.heard()[-1]) == (2 + 2, True)
    host.do("add_monsters", name="Imp")
    brannoch.tap("Mighty blow")
    expect(brannoch.button("Target Imp")).to_contain_text("70% to hit")
    brannoch.tap("Target The Sexton")
    expect(brannoch.button("Roll Mighty blow")).to_contain_text("23%about 1 in 4")
    brannoch.button("The chance as a fraction").click()
    expect(brannoch.page.get_by_text("7/30")).to_be_visible()
    assert_accessible(brannoch.page)
    act_offline(brannoch)
    assert sum("Mighty blow at Imp" in line for line in host.heard()) == 1
    assert [note["title"] for note in host.view()["notes"]].count("The weir") == 1

    tv = sit(device, "tv", host.watcher())
    tv.shows("The Sexton")
    assert not re.search("Lurker|Gutter crow|great bell", tv.page.content())
    assert_accessible(tv.page)


def act_offline(hero):
    """A note, a check and an attack, whose last tap is made again out of impatience."""
    hero.page.context.set_offline(True)
    hero.tab("World")
    hero.tap("Add to the world")
    hero.fill("Title", "The weir")
    hero.tap("Add the note")
    hero.tap("Add to the world")
    expect(hero.page.get_by_label("Title", exact=True)).to_have_value("")
    hero.tab("Play")
    hero.tap("^Strength")
    expect(hero.button("Hard")).to_contain_text(re.compile(r"\+2.*You need 15"))
    hero.tap("Close")
    hero.taps = 0
    hero.tap("Mighty blow")
    hero.tap("Target Imp")
    expect(hero.button("Roll Mighty blow")).to_contain_text("+4")
    hero.tap("Roll Mighty blow")
    hero.button("Roll Mighty blow").click(force=True)
    hero.page.context.set_offline(False)
    hero.shows(re.compile("Done|Attack again"))
    assert hero.taps == 3


def test_the_gms_laptop_alone_runs_a_round_by_keyboard_and_keeps_the_campaign(server, device):
    host = server.table("d20", adventure=BELFRY)
    gm = sit(device, "laptop", host)
    measure_briefly(gm.page)
    gm.tab("Prepare")
    gm.tap("The belfry")
    gm.tap("Bestiary")
    gm.tap("Toll troll")
    gm.send("^Add$")
    gm.tap("Judge for")
    gm.tap("Session 2")
    gm.tap("^Odo")
    gm.tap("Done")
    gm.shows("For Brannoch, Ysolt and Tamsin at level 2, as session 2 begins")
    gm.shows(re.compile("rounds?, likely"))
    assert_accessible(gm.page)
    host.do("start_fight", encounter=host.view()["gm"]["encounters"][1]["id"], dice=[2])

    gm.shows("Round 1")
    gm.taps = 0
    gm.tap("Dexterity check")
    gm.send("Roll for Tamsin: Hard")
    assert (gm.taps, "Tamsin's Dexterity check" in host.heard()[-1]) == (2, True)

    gm.page.get_by_role("tab", name="Play").focus()
    gm.key("Add monsters")
    expect(gm.page.get_by_label("New monsters")).to_be_focused()
    gm.page.keyboard.type("Eel\n")
    gm.key("Target Toll troll")
    expect(gm.button("Roll Strike at Toll troll")).to_be_focused()
    gm.send("Roll Strike at Toll troll", gm.key)
    gm.key("Act as Odo")
    gm.key("Bless")
    gm.send("Tamsin", gm.key)
    gm.send("End the heroes' turn", gm.key)
    gm.key("One big attack")
    orders = gm.page.get_by_role("toolbar", name="The Sexton, attack 1")
    orders.get_by_role("button", name="Ysolt").press("ArrowRight")
    gm.page.keyboard.press("Enter")
    orders.get_by_role("button", name="Special").press("Enter")
    expect(orders).to_contain_text("half of 6d8 damage and stunned")
    assert_accessible(gm.page)
    gm.page.keyboard.press("Escape")
    gm.send("Make 4 attacks", gm.key)
    assert "The Sexton's Toll of the bell on Odo" in host.heard()[-1]

    # With four rolls waiting, most of a phone is still the fight.
    gm.page.set_viewport_size({"width": 360, "height": 740})
    expect(gm.button("End fight")).to_be_in_viewport(ratio=1)
    assert gm.page.locator(".d20-dock").bounding_box()["height"] < 740 / 3
    gm.send("Roll them all", gm.key)
    gm.send("Next round", gm.key)
    gm.shows("Gutter crow 2")

    gm.tap("Change The Sexton")
    gm.fill("Armor class", 19)
    gm.tap("Keep in my bestiary")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.send("End fight")
    correct_write_load_and_print(gm)

    gm.sitter = server.table("d20")
    gm.page.goto(gm.sitter.link)
    gm.shows("Gather a party")
    gm.tap("^Monsters")
    gm.tap("Bestiary")
    gm.tap("The Sexton.*from another table")
    gm.fill("New monsters", "The Sexton, ego 2")
    gm.send("^Add$")
    gm.shows("Armor 19")
    gm.shows("Fights like 2")


def correct_write_load_and_print(gm):
    gm.tap("Odo's sheet")
    gm.tap("Correct")
    gm.fill("Level", 3)
    gm.send("^Save$")
    gm.shows("Level 3 cleric")
    expect(gm.page.get_by_role("dialog")).to_have_count(1)
    gm.tap("Close")

    gm.tap("Read your story notes")
    gm.tap("Add to the world")
    gm.fill("Title", "<b>The weir</b>")
    gm.sitter.join("Ann").do("roll", expression="d20")
    gm.send("Add the note")
    expect(gm.page.get_by_role("heading", name="<b>The weir</b>")).to_be_visible()
    assert_accessible(gm.page)

    gm.tab("Campaign")
    with gm.page.expect_download() as download:
        gm.tap("Download")
    ours = download.value.path().read_text(encoding="utf-8")
    for value, answer in (("99", "rest.breathers must be"), ("5", "numbers of its own")):
        data = ours.replace("breathers = 3", f"breathers = {value}").encode("utf-8-sig")
        with gm.page.expect_file_chooser() as chooser:
            gm.tap("Load a file")
        chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": data})
        gm.shows(answer)
    assert gm.sitter.view()["breathers_left"] == 5
    with gm.page.expect_file_chooser() as chooser:
        gm.tap("Load a file")
    chooser.value.set_files({"name": "ours", "mimeType": "text/plain", "buffer": b"\xff"})
    gm.shows("not UTF-8")
    gm.send("Go back to the standard")
    expect(gm.page.get_by_role("main")).not_to_contain_text("not UTF-8")
    gm.tap("Paste")
    gm.fill("The whole file's text", ours.replace("breathers = 3", "breathers = 4"))
    gm.shows("rest.breathers from 3 to 4")
    gm.send("Load these rules")
    gm.sitter.do("correct_campaign", session=7)
    gm.shows("Session 7, beyond the 6 planned")
    assert_accessible(gm.page)

    gm.page.evaluate("() => { window.print = () => {}; }")
    gm.tap("Print all sheets")
    expect(gm.page.locator(".d20-paper").first).to_contain_text("Mighty blow")
    assert len(re.findall(rb"/Type /Page\b", gm.page.pdf())) == 4
