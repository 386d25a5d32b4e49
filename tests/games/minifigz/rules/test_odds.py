"""The odds shown are the rulings' values, and equal every roll pushed through the real rules."""

from collections import Counter
from fractions import Fraction

import pytest

from gamenight.core import Context
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import SetOrders
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.state.battle import Boost, Rules, Toggles, Use
from gamenight.lab.minifigz.calculator import Duel, odds_of
from tests.games.minifigz.scene import Scene, piece
from tests.harness.play import OutOfDice


def kill(*attackers, on="minifig", **situation):
    rules = situation.pop("rules", Rules())
    return odds_of(Duel(attackers, on, **situation), rules).kill.exact


@pytest.mark.parametrize(
    ("attackers", "situation", "expected"),
    [
        (["bow"], {}, "7/24"),
        (["pistol"], {}, "13/36"),
        (["large weapon"], {}, "7/18"),
        (["rifle"], {}, "13/27"),
        (["2x small weapon"], {}, "959/1728"),
        (["large weapon", "large weapon"], {}, "287/432"),
        (["minifig"], {}, "7/48"),
        (["bow"], {"moved": True}, "5/36"),
        (["bow"], {"moved": True, "engaged": True}, "5/36"),
        (["bow"], {"moved": True, "engaged": True, "rules": Rules(poor_aim="stacks")}, "1/24"),
        (["kung fu"], {}, "7/24"),
        (["crossbow"], {"moved": True}, "0"),
        (["spear"], {"moved": True}, "7/18"),
        (["spear"], {"moved": True, "thrown": True}, "5/27"),
        (["spear"], {"charge": "attack"}, "13/27"),
        (["spear"], {"charge": "damage"}, "35/72"),
        (["mounted, lance"], {}, "5/9"),
        (["mounted, lance"], {"on": "mounted"}, "13/27"),
        (["bow"], {"cover": True}, "5/24"),
        (["bow"], {"above": True}, "13/36"),
        (["bow"], {"on": "shield"}, "5/24"),
        (["pistol"], {"on": "shield"}, "13/36"),
        (["pistol"], {"on": "riot shield"}, "7/24"),
        (["laser pistol"], {"on": "riot shield"}, "13/36"),
        (["laser pistol"], {"on": "force shield"}, "7/24"),
        (["lightsword"], {"on": "riot shield"}, "7/18"),
        (["sword"], {"on": "kung fu"}, "5/18"),
        (["sword"], {"on": "kung fu, rock"}, "7/18"),
        (["bow"], {"on": "kung fu"}, "7/24"),
        (["bow"], {"on": "lightsword, deflect"}, "5/36"),
        (["bow"], {"on": "armor, helmet"}, "7/72"),
        (["kung fu"], {"on": "fistproof"}, "0"),
        (["hero"], {"on": "fistproof"}, "7/48"),
        (["big fig"], {"on": "fistproof"}, "7/48"),
        (["big weapon 2d, +1 damage"], {}, "7/12"),
        (["big weapon 2d"], {"on": "2 blocks", "rules": Rules(blocks="one")}, "0"),
    ],
)
def test_the_chance_to_kill(attackers, situation, expected):
    assert kill(*attackers, **situation) == expected


class Enumerating(Context):
    def __init__(self, script):
        super().__init__(lambda _: 0, listening=False)
        self.script = iter(script)

    def roll(self, sides, count, what, seat, *, real=False):
        faces = [face for _, face in zip(range(count), self.script, strict=False)]
        if len(faces) < count:
            raise OutOfDice(sides, 1, what)
        return faces


def every_roll(scene, seat, command, outcome):
    """Like the harness's, one die at a time and with no log, since there are thousands."""
    chances = Counter()
    scripts = [()]
    while scripts:
        script = scripts.pop()
        state = scene.copy()
        try:
            GAME.act(state, seat, command, Enumerating(script))
        except OutOfDice:
            scripts += [(*script, face) for face in range(1, 7)]
        else:
            chances[outcome(state)] += Fraction(1, 6 ** len(script))
    return chances


def assert_shown_odds_are_true(scene, command):
    target = scene.state.figures[command.target]
    odds = scene.preview(scene.host, command).targets[0].attack.odds
    shown = {n: Fraction(each.exact) for n, each in enumerate(odds.blocks_lost) if each.value}
    rolled = every_roll(scene, scene.host, command, lambda s: s.figures[target.id].blocks)
    assert {target.blocks - left: chance for left, chance in rolled.items()} == shown
    assert Fraction(odds.kill.exact) == rolled[0]


@pytest.mark.parametrize(
    ("attacker", "defender", "x", "options"),
    [
        ("minifig", "helmet", 11.5, {}),
        ("kung fu, +1 damage", "kung fu", 11.5, {}),
        ("halberd", "shield, armor", 12.9, {}),
        ("2x axe", "riot shield", 16, {}),
        ("mounted, rifle", "2 blocks, force shield", 25, {}),
        ("pistol", "lightsword, deflect", 11.5, {}),
        ("big weapon 2d range 20, +1 damage", "3 blocks, +1 armor", 25, {}),
        ("big weapon 2d range 20, +1 damage", "3 blocks, +1 armor", 25, {"blocks": "one"}),
        ("bow", "minifig", 20, {"pieces": [piece("low wall", 18, 10, 0.4, 4)]}),
        ("bow", "minifig", 20, {"pieces": [piece("hill", 10, 10, 6)]}),
    ],
)
def test_an_attack_falls_as_its_preview_says(attacker, defender, x, options):
    scene = Scene({"A": (attacker, 10, 10)}, {"D": (defender, x, 10)}, **options)
    assert_shown_odds_are_true(scene, scene.strike("A", "D"))


def test_a_team_up_with_a_power_and_a_throw_falls_as_its_preview_says():
    red = {"A": ("axe", 10, 10), "B": ("2x hatchet", 11.5, 15)}
    scene = Scene(red, {"D": ("2 blocks, helmet, +3 defense", 11.5, 10)})
    scene["A"].boost = Boost(damage=2)
    scene["D"].boost = Boost(defense=1, armor=1)
    assert_shown_odds_are_true(scene, scene.strike("A+B", "D"))


def test_two_weapons_on_the_floor_fall_as_their_preview_says():
    scene = Scene({"A": ("axe, pistol",)}, {"D": ("shield, +1 defense",)}, floor=True)
    toggles = Toggles(cover=True, charged=True)
    command = scene.strike("A", "D", uses=(Use(0), Use(1)), toggles=toggles, charge="damage")
    assert_shown_odds_are_true(scene, command)


def test_an_opportunity_attack_and_a_ram_fall_as_the_route_says():
    blue = {"D": ("halberd, helmet", 11.5, 10), "E": ("bow, helmet", 35, 30)}
    scene = Scene({"A": ("minifig", 10, 10), "Car": ("car", 30, 30)}, blue, phase="move")
    scene.do(scene.seats[1], SetOrders(1, "always"))
    for name, to, victim, threats in (
        ("A", (4, 10), "A", "provokes"),
        ("Car", (45, 30), "E", "rams"),
    ):
        [threat] = getattr(scene.route(name, *to), threats)
        place = scene.id(victim)
        move = Move(scene.id(name), to)
        rolled = every_roll(scene, scene.host, move, lambda s, at=place: s.figures[at].blocks)
        assert Fraction(threat.kill.exact) == rolled[0] > 0
