from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.harness.browser import assert_accessible


@pytest.fixture
def builder(device, server):
    return lambda size, **options: device(size, f"{server.url}#/g/minifigz/builder", **options)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def plain_figure(page):
    press(page, "New army")
    page.get_by_role("tab", name="Your army").click()
    press(page, "Add a plain figure")


def total(page):
    return page.locator(".fb-total")


def kit(page):
    return page.get_by_label("Kit", exact=True)


def test_a_copied_hero_doubles_the_price_and_is_edited_alone(builder):
    page = builder("laptop")
    plain_figure(page)
    hero = "hero, longsword, shield, armor, helmet, 2 blocks, +1 attack, +1 damage"
    kit(page).fill(hero)
    expect(total(page)).to_have_text("$14")
    press(page, "Copy figure")
    expect(total(page)).to_have_text("$28")
    page.get_by_role("tab", name="Protection").click()
    press(page, "Remove helmet")
    expect(total(page)).to_have_text("$27")

    page.reload()
    expect(total(page)).to_have_text("$27")
    expect(page.locator(".fb-row").first).to_contain_text("longsword, shield, armor, helmet")
    # It is pressed before the server has said that this kit has a rider.
    kit(page).fill("sword, horse")
    press(page, "Make it fair and play")
    mine = page.get_by_role("dialog").get_by_role("region", name="My army")
    expect(mine.get_by_role("listitem").last).to_have_attribute("title", "mounted, sword")


def test_an_army_is_built_by_tapping_on_a_phone(builder):
    page = builder("phone", color_scheme="dark")
    expect(page.get_by_role("button", name="Castle guard")).to_contain_text("$60")
    page.get_by_role("button", name="Motor patrol").tap()
    expect(page.get_by_label("Army's name")).to_be_in_viewport()
    press(page, "Armies")
    plain_figure(page)
    page.get_by_role("button", name="Add Pistol").click(click_count=3)
    expect(kit(page)).to_have_value("3x pistol")
    expect(page.get_by_role("region", name="Workbench")).to_contain_text("3 hands' worth")
    expect(page.locator(".fb-row")).to_contain_text("moves 3″")
    page.get_by_label("How many", exact=True).fill("9")
    expect(total(page)).to_have_text("$63")
    expect(page.get_by_text("over the budget")).to_have_count(0)
    press(page, "A budget")
    expect(page.get_by_text("$3 over the budget")).to_be_visible()
    assert_accessible(page)

    kit(page).fill("sword, horse")
    expect(page.locator(".fb-row")).to_contain_text("Rides a horse, sword")
    expect(kit(page)).to_have_value("sword, horse")
    page.get_by_role("tab", name="Body").tap()
    page.get_by_role("button", name="Cycle $8").tap()
    expect(kit(page)).to_have_value("armed cycle, sword")

    kit(page).fill("pistle")
    expect(page.get_by_role("alert")).to_contain_text('did you mean "pistol"')
    expect(page.get_by_role("button", name="Export CSV")).to_be_disabled()


def test_a_toy_box_reaches_a_fair_battle_in_under_twenty_taps(builder):
    page = builder("phone")
    page.evaluate("() => { taps = 0; addEventListener('pointerdown', () => taps++, true) }")
    box = [
        *["Trooper"] * 5,
        "Wizard",
        "Dragon",
        "Catapult",
        *["Skeleton"] * 2,
        "Pirate",
        "Motorbike",
    ]
    for name in ["New army", *(f"Add {toy} $" for toy in box), "Put Pirate on Motorbike"]:
        page.get_by_role("button", name=name).tap()
    expect(page.get_by_role("button", name="Change Motorbike")).to_have_count(0)
    expect(total(page)).to_have_text("$91")
    assert_accessible(page)
    page.get_by_role("button", name="Make it fair and play").tap()
    page.get_by_role("button", name="Play the computer").tap(timeout=60_000)
    expect(page.get_by_text("Turn 1").first).to_be_visible()
    assert page.evaluate("taps") == 16


def test_an_army_is_imported_exported_and_printed(builder):
    page = builder("laptop")
    press(page, "Import")
    page.get_by_label("Or type a list").fill("Cook: rock\nScout: bowe")
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    page.get_by_label("Or type a list").fill("three knights with swords, on horses")
    understood = page.get_by_label("What was understood")
    expect(understood).to_contain_text("3× knights Rides a horse, sword")

    saved = "Name;Count;Kit\r\n=Zoë <b>;2;hero, 2 blocks\r\n".encode("utf-8-sig")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files({"name": "Scouts.csv", "mimeType": "text/csv", "buffer": saved})
    expect(understood).to_contain_text("Scouts: 2 figures, $12")
    press(page, "Open this army")
    expect(total(page)).to_have_text("$12")
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert download.value.suggested_filename == "Scouts.csv"
    assert Path(download.value.path()).read_bytes() == (
        '\ufeffname,count,kit,cost\r\n"\'=Zoë <b>",2,"hero, 2 blocks",6\r\n'.encode()
    )

    page.evaluate("() => { window.print = () => {} }")
    press(page, "Print cards")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="2× =Zoë <b>")).to_be_visible()
    expect(page.get_by_text("Blocks □ □")).to_have_count(2)


def test_the_calculator_gives_exact_odds_that_a_link_keeps(device, server):
    page = device("phone", f"{server.url}#/odds/minifigz")
    page.get_by_label("Attacker's kit").fill("axe")
    page.get_by_label("Defender's kit").fill("minifig")
    press(page, "Team up")
    chance = page.get_by_title("Show the exact fraction").filter(has_text="287/432")
    expect(chance).to_be_visible()
    page.reload()
    chance.click()
    expect(page.get_by_text("287/432")).to_be_visible()
    assert_accessible(page)


def test_an_army_is_edited_and_fielded_at_a_table(device, server):
    host = server.table("minifigz", options={"sides": [{}, {"army": "posse"}]})
    page = device("phone", host.link)
    page.get_by_role("button", name="Choose an army").first.click()
    press(page, "Edit Paper Crane dojo")
    page.locator(".fb-row").last.click()
    page.get_by_label("Figure's name").fill("Novice")
    press(page, "Use this army")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert host.view()["sides"][0]["army"]["squads"][-1]["name"] == "Novice"
