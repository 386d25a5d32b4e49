"""Remakes the README's pictures from each game's sample: `python -m scripts.screenshots`."""

import base64
import re
import tempfile

from playwright.sync_api import Page

from benchmarks.recorded_battle import rush
from gamenight.games.minifigz.chapters.play.initiative import RollInitiative
from gamenight.games.minifigz.model.turns.order import answering_side
from gamenight.store.database import Store
from scripts.client_build import ROOT
from tests.browser.minifigz.parts import TO_WINDOW
from tests.formats.frozen import StoredTable
from tests.harness.browser import Devices, launch
from tests.harness.server import SEEDED, Server

FOLDER = ROOT / "docs" / "table" / "screenshots"
SIDE_BY_SIDE = """<body style="margin:0;padding:16px;display:flex;gap:16px;background:#2b2622">
<img src="{}" style="height:768px;border-radius:10px">
<img src="{}" style="height:768px;border-radius:22px">"""
SETTLE_MS = 1200


def picture(page: Page) -> str:
    page.wait_for_timeout(SETTLE_MS)
    return f"data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}"


def save(device: Devices, name: str, laptop: Page, phone: Page) -> None:
    both = device("laptop", viewport={"width": 1788, "height": 800})
    both.set_content(SIDE_BY_SIDE.format(picture(laptop), picture(phone)))
    both.screenshot(path=FOLDER / f"{name}.jpg", quality=82)


def press(page: Page, name: str, role: str = "button") -> None:
    page.get_by_role("main").get_by_role(role, name=re.compile(name)).first.click()


def minimus(server: Server, device: Devices) -> None:
    host = server.table("minimus", "GM", "Sallow Bridge", sample=True, solo=True)
    host.do("play_card", card=host.view()["desk"]["gm"]["cards"][0]["id"])
    laptop = device("laptop", host.link)
    phone = device("phone", host.others[0].link)
    press(laptop, "Map", "tab")
    press(phone, r" \+[34]$")
    save(device, "minimus", laptop, phone)


def d20(server: Server, device: Devices) -> None:
    host = server.table("d20", "GM", "The drowned bell", sample=True, solo=True)
    [belfry] = (each for each in host.view()["gm"]["encounters"] if each["name"] == "The belfry")
    host.do("start_fight", encounter=belfry["id"], dice=[2])
    laptop = device("laptop", host.link)
    phone = device("phone", host.others[0].link)
    save(device, "d20", laptop, phone)


def minifigz(server: Server, device: Devices) -> None:
    host = server.table("minifigz", "Red", "The village green", sample=True, solo=True)
    table = StoredTable(Store(str(server.db)), host.table)
    while (table.state.turn, table.state.phase, table.state.step) != (2, "attack", None):
        side = answering_side(table.state)
        mover = table.seats[side or 0]
        table.do(mover, RollInitiative() if side is None else rush(table.state, mover, side))
    seat = (host, *host.others)[table.state.active]
    laptop = device("laptop", seat.link)
    phone = device("phone", seat.link)

    def targets(figure: dict) -> int:
        attack = {"type": "attack", "attackers": [{"figure": figure["id"]}]}
        return str(seat.post("/preview", {"command": attack})).count("'kill'")

    best = max((each for each in seat.view()["figures"] if each.get("ready")), key=targets)
    for page in (laptop, phone):
        page.wait_for_timeout(SETTLE_MS)
        page.mouse.click(*page.evaluate(TO_WINDOW, [best["x"], best["y"]]))
    save(device, "minifigz", laptop, phone)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        launch() as browser,
        Server(scratch, command=SEEDED) as running,
    ):
        devices = Devices(browser)
        home = devices("laptop", running.url)
        home.wait_for_timeout(SETTLE_MS)
        home.screenshot(path=FOLDER / "home.jpg", quality=82)
        for game in (minimus, d20, minifigz):
            game(running, devices)
