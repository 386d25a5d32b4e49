"""A short campaign in Chromium, played by tapping alone: with a GM, and without one."""

import re

from playwright.sync_api import expect

from tests.browser.d20.test_screens import measure_briefly, sit
from tests.harness.browser import assert_accessible

GEESE = """
# The Goose Road
Game: d20
Sessions: 2

> Every goose in the valley has walked north.

## Heroes
- Wren, elf
- Hob, fighter

## Session 1: North
### The ford
Backdrop: lake, night

> The tracks go into the water.

Notes: The toll keeper has been paid in eggs.

- Ask: What did the geese take?
  - Remember as: keepsake
  - a brass key
  - the good ladle
- Choice: Pay the toll keeper
  - Remember: toll paid
- Choice: Slip past him

### The nest
> A gosling stands guard over {keepsake}.

- Check: Wisdom, everyone, to see it coming
- Fight: Gosling, level 0, hp 1
- Treasure: Quill cloak, +1 armor

## Session 2: Home
### The hills
> There is the pond.

- If toll paid: Ending: Paid in full
- Otherwise: Ending: In arrears
"""


def win_the_fight(hero):
    """Whatever the dice do, it rolls what it is asked to, until the page of the story is back."""
    roll = hero.page.locator(".d20-dock .d20-roll > button:first-child[aria-disabled=false]")
    won = hero.page.get_by_text("The heroes win.", exact=True).and_(hero.page.locator("article *"))
    while True:
        expect(roll.or_(won).first).to_be_visible()
        if won.count():
            return
        # The computer may end the fight at any moment, and a click would wait for the button.
        roll.evaluate_all("buttons => buttons[0]?.click()")


def test_one_person_on_a_phone_plays_an_evening_without_a_gm(server, device):
    host = server.table("d20", adventure=GEESE, options={"gm": "computer"})
    me = sit(device, "phone", host)
    expect(me.button("Play Wren")).to_be_in_viewport()
    me.send("Play Wren")
    me.tap("Who plays what")
    me.send("Fast")
    me.tap("Close")
    me.tap("^Begin$")
    expect(me.page.locator(".d20-banner svg")).to_be_visible()
    me.tap("the good ladle")
    me.tap("Slip past him")
    me.shows("A gosling stands guard over the good ladle.")
    assert not re.search("paid in eggs|The hills|pond", me.page.content())
    me.tap("Roll: Wisdom check")
    me.shows(re.compile("The party (succeeds|fails)"))
    assert_accessible(me.page)

    host.do("pause_computer")
    me.send("Go on")
    me.tap("Play on")
    expect(me.page.get_by_role("region", name="Blow by blow")).to_contain_text("Round 1")
    win_the_fight(me)
    me.tap("Go on")
    me.shows(re.compile(r"Found: Quill cloak.*\+1 armor.*has it"))
    me.tap("Go on")
    me.shows(re.compile("Here ends evening 1 of 2.*Slip past him.*Won the fight"))


def test_a_gm_runs_a_campaign_from_one_page_while_players_vote(server, device):
    host = server.table("d20", adventure=GEESE)
    gm = sit(device, "laptop", host)
    measure_briefly(gm.page)
    ann = sit(device, "phone", host.join("Ann"))
    tv = sit(device, "tv", host.watcher())
    ann.send("Play Wren")
    bo = host.join("Bo")
    bo.do("claim_hero", hero=host.view()["heroes"][1]["id"])

    gm.send("Begin: The ford")
    gm.shows("paid in eggs")
    gm.tap("Cover")
    assert "paid in eggs" not in gm.page.content()
    gm.tap("Show your notes")
    gm.send("Ask: What did the geese take")
    tv.shows("What did the geese take?")
    ann.send("a brass key")
    gm.send("Let the players choose")
    ann.send("Slip past him")
    expect(tv.page.locator(".d20-option").last).to_contain_text("Wren")
    assert "paid in eggs" not in ann.page.content() + tv.page.content()
    assert_accessible(gm.page)
    gm.send("Close the vote")

    gm.tap("Invent a scene")
    gm.fill("Where", "The mill")
    gm.send("Set it")
    ann.shows("The mill")
    gm.send("Back to “The ford”")
    gm.send("Go to “The nest”")
    gm.send("Skip it")
    gm.shows("victory")
    gm.tap("Who plays what")
    gm.page.get_by_role("switch", name="The computer runs the monsters").click()
    gm.send("Fast")
    gm.send("Let the computer play Wren")
    gm.send("Let the computer play Hob")
    gm.tap("Close")
    expect(ann.button("Take Wren back")).to_be_visible()
    gm.send("Start the fight")
    gm.shows("No foe stands")
    gm.send("End the fight")
    gm.send("Hand out: Quill cloak")
    ann.shows("Found: Quill cloak")

    gm.tap("Contents")
    gm.tab("Remembered")
    gm.send("toll paid")
    gm.tab("Scenes")
    gm.page.get_by_text("Evening 2: Home").click()
    gm.tap("The hills")
    gm.shows("There is the pond.")
    assert "pond" not in ann.page.content()
    gm.send("Play it now")
    gm.send("End the campaign: Paid in full")
    expect(tv.page.get_by_role("region", name="The end")).to_contain_text("Paid in full")
