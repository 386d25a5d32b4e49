"""The armies that come with the game. All have one price."""

from functools import cache
from importlib.resources import files

from gamenight.games.minifigz.model.armies.files import read_army
from gamenight.games.minifigz.state.army import Army

SHIPPED_PRICE = 60
SHIPPED_IDS = ("castle", "raiders", "pirates", "posse", "troopers", "dojo", "beasts", "motor")


@cache
def shipped_armies() -> dict[str, Army]:
    lists = files("gamenight.games.minifigz.model.armies") / "lists"
    return {each: read_army((lists / f"{each}.txt").read_bytes()).army for each in SHIPPED_IDS}
