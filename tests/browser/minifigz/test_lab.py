import re
import subprocess

from playwright.sync_api import expect

from tests.harness.browser import assert_accessible
from tests.harness.server import COMMAND, ENVIRONMENT


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_an_unfair_fight_is_called_and_mended(device, server):
    page = device("phone", f"{server.url}#/g/minifigz/builder")
    for name, count in (("Loner", 1), ("Trio", 3)):
        press(page, "Import")
        page.get_by_label("Or type a list").fill(f"# {name}\n{count}x Scout: pistol")
        press(page, "Open this army")
        press(page, "Armies")
    page.goto(f"{server.url}#/g/minifigz/lab")
    page.get_by_label("First army").select_option(label="Loner (mine)")
    page.get_by_label("Second army").select_option(label="Trio (mine)")
    press(page, "Is this fair?")
    expect(page.get_by_text("Not fair: Trio is stronger.")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("If Loner also gets 2× Scout,")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("400 of 400 battles")).to_be_visible()
    assert_accessible(page)
    press(page, "Add it")
    expect(page.get_by_text("$15, 3 figures")).to_have_count(2)
    first = page.get_by_label("First army")
    expect(first.locator("option:checked")).to_have_text("Loner, reinforced (mine)")
    first.select_option(label="Loner (mine)")
    expect(page.get_by_text("$5, 1 figure")).to_be_visible()

    page.goto(f"{server.url}#/g/minifigz/builder")
    page.get_by_role("button", name="Loner 1 figure").click()
    page.get_by_label("Rival", exact=True).select_option(label="Trio (mine)")
    press(page, "Is this fair?")
    press(page, "Add it")
    expect(page.get_by_label("Army's name")).to_have_value("Loner, reinforced 2")
    press(page, "Armies")
    expect(page.get_by_role("button", name="Loner 1 figure")).to_be_visible()


def test_a_run_stops_and_any_of_its_battles_replays(device, server):
    page = device("laptop", f"{server.url}#/g/minifigz/lab")
    press(page, "Is this fair?")
    expect(page.get_by_role("img", name="Castle guard takes")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    press(page, "Watch it")
    expect(page.get_by_role("dialog")).to_contain_text("Red is Castle guard")
    expect(page.get_by_role("dialog").get_by_role("slider")).to_be_visible()


def test_a_battle_from_the_command_line_replays(device):
    command = [*COMMAND, "minifigz", "simulate", "dojo", "posse", "--watch", "2"]
    no_screen = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": ""}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT | no_screen
    ) as viewer:
        try:
            page = device("laptop", re.search(r"http\S+", viewer.stdout.readline())[0])
            expect(page.get_by_text("Red is Dust Gulch posse")).to_be_visible()
            expect(page.get_by_role("slider")).to_be_visible()
        finally:
            viewer.terminate()


def test_the_two_shares_add_up(device, server):
    def halves(route):
        trial = route.fetch().json()
        score = {"share": 0.525, "low": 0.48, "high": 0.57}
        route.fulfill(json={**trial, "battles": 400, "score": score, "weaker": None})

    page = device("laptop", f"{server.url}#/g/minifigz/lab")
    page.route("**/tools/minifigz/trial", halves)
    press(page, "Is this fair?")
    expect(page.locator(".fl-ends b")).to_have_text(["53%", "47%"])
