"""A GM on a laptop and three players on phones play Minimus, through the screens alone."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.minimus import slow_trade
from tests.browser.minimus.parts import bennies, fill_in, latest_roll, peek, roll, stage, tap
from tests.browser.table.parts import button, log, seated
from tests.harness.browser import assert_accessible
from tests.harness.server import Server, eventually

NAMES = ("Asa", "Bryn", "Cade")
EVENTS = ("In childhood", "In adolescence", "As an adult", "Tied to the theme", "Also tied")


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, command=[sys.executable, slow_trade.__file__]) as running:
        yield running


def write_a_past(page, name):
    page.get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    for label in EVENTS:
        page.get_by_label(label).first.fill(f"{label}, {name} crossed the weir.")
    tap(page, "Pass the sheet left")


def list_skills(page, neighbour):
    expect(stage(page)).to_contain_text(f"As an adult, {neighbour} crossed the weir.")
    for skill in ("1H Melee", "Defense", "Notice", "Swimming", "Medic", "Throwing"):
        page.locator(f".chip:text-is('{skill}')").press("Space")
    page.get_by_label("Or invent one").fill("Boats")
    tap(page, "Pass the sheet on")


def give_abilities(page):
    page.get_by_label("First ability").fill("Tough")
    page.get_by_label("Second ability").fill("Weatherwise!")
    page.keyboard.press("Enter")


def finish_sheet(page, name):
    tap(page, "Keep both, and take a flaw" if name == "Asa" else "No flaw: give up Tough!")
    page.get_by_label("1H Melee", exact=True).fill("4")
    page.get_by_label("Defense", exact=True).fill("3")
    tap(page, "Place the ranks")
    for step, label, words in (
        ("Person 1", "Name", f"{name}'s mother"),
        ("Person 2", "Name", f"{name}'s friend"),
        ("Person 3", "Name", f"{name}'s rival"),
        ("Goal 1", "Goal", "Buy a boat"),
        ("Goal 2", "Goal", "Find the source"),
        ("A secret", "to hide", f"{name} sank the ferry"),
    ):
        field = page.locator(f"h3:has-text('{step}') ~ form").get_by_label(label)
        field.fill(words)
        field.press("Enter")
    tap(page, "Finish")
    expect(page.locator(".mm-hand")).to_contain_text("1H Melee+4")


def make_characters(gm, phones):
    for page, name in zip(phones, NAMES, strict=True):
        write_a_past(page, name)
    list_skills(phones[0], "Cade")
    for page, neighbour, passed_on in zip(phones[1:], NAMES, ("Cade", "Asa"), strict=False):
        # A sheet that arrives goes under the one in hand.
        expect(stage(page)).to_contain_text(f"Next on your pile: {passed_on}.")
        list_skills(page, neighbour)
    for page in phones:
        give_abilities(page)
    for page, name in zip(phones, NAMES, strict=True):
        finish_sheet(page, name)
    gm.get_by_label("Flaw", exact=True).fill("Owes the toll keeper")
    tap(gm, "Assign a flaw")
    fill_in(gm, "Equip Asa", {"Item": "Spear"}, "Give equipment")
    expect(log(gm)).to_contain_text("Asa now has Spear (weapon 3).")


def play_a_scene(gm, phones):
    asa, bryn, cade = phones
    fill_in(gm, "Open a scene", {"Title": "The toll bridge", "characters see": "Fog, and a chain."})
    asa.get_by_label("Your question").fill("Is the chain rusted?")
    tap(asa, "Ask")
    expect(stage(gm)).to_contain_text("Asa asks: “Is the chain rusted?”")
    gm.get_by_label("Word the detail").fill("A rusted chain")
    tap(gm, "Yes")
    tap(bryn, "No question")
    tap(cade, "No question")
    for choice in ("Call for a roll", "Bryn", "28 Impossible", "Notice"):
        tap(gm, choice)
    tap(gm, "Call for Notice against 28")
    expect(button(stage(bryn), "Make the roll")).to_be_in_viewport()
    expect(stage(gm)).to_contain_text("Yet to roll: Bryn.")
    tap(bryn, "Make the roll")
    tap(bryn, "A rusted chain")
    expect(button(bryn, "Roll +2")).to_be_visible()
    roll(bryn)
    bryn.get_by_label("Describe the failure").fill("I walk into the chain")
    tap(bryn, "Tell it")
    tap(asa, "Well told: a bennie for Bryn")
    tap(cade, "I agree")
    expect(bennies(bryn)).to_have_accessible_name("4 bennies")
    tap(asa, "Throwing +1")
    for bonus in (3, 5):
        tap(asa, "Spend a bennie: +2 Throwing all scene")
        expect(button(asa, f"Roll +{bonus}")).to_be_enabled()
    tap(asa, "Close")


def reopen(page):
    address = page.url
    again = page.context.new_page()
    page.close()
    again.goto(address)
    return again


def test_an_evening_with_the_server_killed_in_the_card_trade(own_server, device):
    host = own_server.table("minimus")
    players = [host.join(name) for name in ("Ann", "Ben", "Cy")]
    gm = seated(device("laptop", host.link))
    phones = [seated(device("phone", each.link)) for each in players]
    asa, bryn, cade = phones
    make_characters(gm, phones)
    play_a_scene(gm, phones)

    gm.get_by_label("Add an NPC").fill("Toll keeper +1, club")
    gm.keyboard.press("Enter")
    expect(stage(asa)).to_contain_text("Toll keeper")
    tap(gm, "Begin a round")
    asa.get_by_label("What Asa does").fill("I lunge")
    for page in phones:
        tap(page, "Ready")
    expect(gm.locator(".mm-slot .is-empty svg")).to_have_count(3)
    tap(gm, "Deal the cards")
    # The clock is running, so nothing of the trade may need a scroll.
    for name in ("Keep my card", "Trade with Bryn"):
        expect(button(cade, name)).to_be_in_viewport(ratio=0.99)
    cards = [peek(asa), peek(bryn)]
    assert cards[0] != cards[1]
    assert_accessible(bryn)
    asa = phones[0] = reopen(asa)
    assert peek(asa) == cards[0]
    expect(bennies(asa)).to_have_accessible_name("1 bennie")
    assert len(host.snapshot()["table"]["seats"]) == 4
    tap(asa, "Trade with Bryn")
    expect(button(bryn, "Accept a trade with Asa")).to_be_visible()

    own_server.kill()
    own_server.start()
    assert host.snapshot()["table"]["timer"]["remaining"] < slow_trade.SECONDS
    tap(bryn, "Accept a trade with Asa")
    expect(button(bryn, "Trade with Asa", exact=True)).to_be_visible()
    assert peek(bryn) == cards[0]
    assert [slot["card"] for slot in host.view()["round"]["slots"][:3]] == [None] * 3
    for page in phones:
        tap(page, "Keep my card")
    expect(gm.locator(".mm-slot", has_text="Asa").get_by_role("img")).to_have_accessible_name(
        cards[1]
    )

    for other in ("Bryn", "Cade", "Toll keeper"):
        tap(gm, f"End the turn of {other}")
    tap(asa, "Attack Toll keeper")
    expect(asa.get_by_role("dialog")).to_contain_text("To hit")
    roll(asa)
    expect(latest_roll(gm)).to_contain_text("Asa attacks Toll keeper")
    assert_accessible(gm)
    tap(gm, "Let the dice stand")
    eventually(lambda: host.view()["rolls"][0]["settled"])
    verdict = host.view()["rolls"][0]["verdict"]
    for page in (gm, *phones):
        expect(latest_roll(page).locator(".mm-verdict b")).to_have_text(verdict)
    tap(gm, "Put the cards away")

    tap(cade, "Boats +1")
    tap(cade, "Spend a bennie: +2 Boats all scene")
    expect(button(cade, "Roll +3")).to_be_visible()
    roll(cade)
    expect(bennies(cade)).to_have_accessible_name("2 bennies")
    fill_in(gm, "End the scene", {})
    tap(gm, "End the play session")
    tap(bryn, "Defense to +4 for 4 bennies")
    expect(bryn.locator(".mm-hand")).to_contain_text("Defense+4")
    expect(bennies(bryn)).to_have_accessible_name("0 bennies")
    assert "sank the ferry" not in str(host.watcher().snapshot())
