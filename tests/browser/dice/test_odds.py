"""The odds page, and a chat roll in the log."""

import re

from playwright.sync_api import expect

from gamenight.games import GAME_IDS
from scripts.client_build import WEB
from tests.harness.browser import assert_accessible


def test_rolls_are_compared_and_shared_by_link(device, server):
    page = device("laptop", f"{server.url}#/odds")
    readings = page.locator(".odds-readout li")
    expect(readings).to_have_text(["2d616.67% exactly 1/6"])

    page.get_by_label("Dice 1", exact=True).fill("d20+3")
    page.get_by_role("button", name="Compare with other dice").click()
    expect(page.get_by_label("Dice 2", exact=True)).to_be_focused()
    page.keyboard.type("d20 adv # <b>Luck & 100%")
    page.get_by_role("button", name="At least").click()
    expect(readings).to_have_text(
        ["d20+355.00% exactly 11/20", "<b>Luck & 100%64.00% exactly 16/25"]
    )
    page.get_by_role("slider").press("End")
    at_the_top = ["d20+35.00% exactly 1/20", "<b>Luck & 100%0%"]
    expect(readings).to_have_text(at_the_top)
    page.get_by_text("Every total in a table").click()
    expect(page.get_by_role("row").nth(20)).to_have_text("2020.00%1/59.75%39/400")
    assert_accessible(page)

    friend = device("phone", page.url, color_scheme="dark")
    expect(friend.get_by_role("heading", name="At least 23")).to_be_visible()
    expect(friend.locator(".odds-readout li")).to_have_text(at_the_top)
    friend.get_by_role("button", name="Remove dice 1").click()
    expect(friend.locator(".odds-readout li")).to_have_count(1)
    friend.get_by_text("What you can type").click()
    assert_accessible(friend)

    friend.goto(f"{server.url}#/odds?e=20d6&show=at_least&at=100")
    expect(friend.get_by_role("heading", name="At least 100")).to_be_visible()


def test_mistakes_are_explained_and_the_dice_wait_behind_each_games_calculator(device, server):
    page = device("phone", f"{server.url}#/odds?e=[🔥]3d6x6&e=1000d100")
    expect(page.locator("mark")).to_have_text("x6")
    expect(page.get_by_text("could mean two things")).to_be_visible()
    expect(page.get_by_text("too big to work out")).to_be_visible()
    expect(page.get_by_text("Nothing to chart yet")).to_be_visible()

    page.get_by_role("button", name="3d6*6 to multiply").click()
    expect(page.get_by_label("Dice 1", exact=True)).to_have_value("[🔥]3d6*6")
    expect(page.get_by_text("three 6-sided dice [🔥] times 6")).to_be_visible()

    page.get_by_role("button", name="Roll dice 2").click()
    page.get_by_role("button", name="Show 970 more").click()
    expect(page.locator(".rolled-die")).to_have_count(1000)
    page.get_by_role("button", name="Two small dice or one big").click()
    expect(page.locator(".odds-readout li")).to_have_text(
        ["2d616.67% exactly 1/6", "d128.33% exactly 1/12"]
    )

    for game in (path.parent.name for path in WEB.glob("src/games/*/Calculator.tsx")):
        page.get_by_role("tab", name=game).click()
        expect(page.get_by_role("tabpanel").get_by_role("heading").first).to_be_visible()
        expect(page).to_have_url(re.compile(f"#/odds/{game}"))
    page.get_by_role("tab", name="Dice").click()
    expect(page.get_by_label("Dice 1", exact=True)).to_have_value("2d6")


def test_the_log_shows_what_became_of_every_die(device, server):
    host = server.table(GAME_IDS[0])
    host.do("roll", expression="3d6r1!mi3kh3+2 # Maul", dice=[1, 6, 2, 4, 5])
    host.do("roll", expression="{d8,d6}kh1>=5", dice=[2, 5])
    page = device("laptop", host.link)
    first = page.locator(".rolled").first
    second = page.locator(".rolled").last
    expect(first.locator(".rolled-total")).to_have_text("= 17")
    notes = first.locator(".rolled-die").evaluate_all("dice => dice.map(die => die.title)")
    assert notes == ["rerolled", "exploded", "dropped, counts as 3", "", ""]
    expect(page.get_by_text("Read as three 6-sided dice (reroll once on 1, then")).to_be_visible()
    expect(second.locator(".is-dropped").first).to_contain_text("d8")
    expect(second).to_contain_text("Success")

    box = page.get_by_label("Chat", exact=True)
    box.fill("/W Ann a secret")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Nobody else here is called “Ann”")
    expect(box).to_have_value("/W Ann a secret")
    expect(page.get_by_text("Everyone will see this")).to_have_count(0)
    box.fill("/ r d20 secret")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("would not hide this roll")
    box.fill("I duck [[d20+5]]")
    expect(page.get_by_role("button", name="/r d20+5 # I duck")).to_be_visible()
    box.fill("2d6+1")
    page.get_by_role("button", name="/r 2d6+1 to roll two 6-sided dice plus 1").click()
    expect(box).to_have_value("/r 2d6+1")
    box.fill("/gr 2#6d10>=8 hits")
    page.get_by_role("button", name="to count the dice").click()
    expect(page.locator(".understood")).to_contain_text(
        re.compile("Secretly rolls.*8 or more.*2 times over, labelled “hits”")
    )
    assert_accessible(page)
    box.press("Enter")
    expect(page.get_by_text("hits · 2 of 2")).to_be_attached()
    assert [entry.get("secret") for entry in host.entries()[-2:]] == [True, True]
