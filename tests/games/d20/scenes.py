"""Small tables for the tests. Each hero is named after their class, and has no mods."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from gamenight.core import Problem
from gamenight.games.d20.game import GAME
from tests.harness.play import Play

HEROES_FIRST = 2
MONSTERS_FIRST = 1
GEESE = (Path(__file__).parent / "story" / "geese.md").read_text(encoding="utf-8")
"""A short campaign with one of everything, since random play of the sample would be slow."""


class Scene(Play):
    def __init__(self, *classes, level=1, **options):
        super().__init__(GAME, players=max(1, len(classes)), options=options)
        self.seat_of = dict(zip(classes, self.players, strict=False))
        for hero_class in classes:
            self.by(hero_class, "new_hero", name=hero_class, scores=[10] * 6)
            self.by(hero_class, "claim_class", hero_class=hero_class)
        self.gm("correct_campaign", level=level)

    def gm(self, kind, /, rolls=(), **fields):
        return self.do(self.host, {"type": kind, **fields}, rolls)

    def by(self, who, kind, /, rolls=(), **fields):
        return self.do(self.seat_of[who], {"type": kind, **fields}, rolls)

    def hero(self, name):
        return next(hero for hero in self.state.heroes if hero.name == name)

    def sheet(self, name):
        return next(hero.sheet for hero in self.view(self.host).heroes if hero.name == name)

    def correct(self, name, **values):
        return self.gm("correct_hero", hero=self.hero(name).id, **values)

    def monster(self, index=0):
        return self.state.stage.monsters[index]

    def ids(self, *indexes):
        return [self.monster(index).id for index in indexes]

    def add(self, name="Orc", count=1, placing=None, **numbers):
        """Monsters of 100 hit points that deal 2d8, whatever the house numbers are."""
        self.gm("add_monsters", name=name, count=count, **(placing or {}))
        for index in range(-count, 0):
            self.edit(index, **{"hp": 100, "max_hp": 100, "dice": 2, **numbers})
        return self

    def edit(self, index, **values):
        return self.gm("edit_monster", monster=self.monster(index).id, **values)

    def start(self, coin=HEROES_FIRST):
        self.gm("start_fight", [coin])
        return self

    def attack(self, who, rolls, *targets, power="basic"):
        return self.by(who, "attack", rolls, targets=self.ids(*(targets or [0])), power=power)

    def order(self, who, index=0, **how):
        return {"monster": self.monster(index).id, "hero": self.hero(who).id, **how}

    def assault(self, *orders):
        return self.gm("monsters_attack", attacks=orders)

    def defend(self, who, rolls):
        blow = next(blow for blow in self.state.blows if blow.hero == self.hero(who).id)
        return self.by(who, "defend", rolls, step=blow.id)

    def quiet_round(self, coin=HEROES_FIRST):
        """Everyone holds back until the next round starts."""
        while self.step != "events":
            if self.step == "heroes":
                self.gm("end_heroes_turn")
            else:
                self.assault()
        self.gm("next_round", [coin])

    @property
    def step(self):
        return self.state.fight.step

    def waits(self):
        return [(wait.seats, wait.what) for wait in GAME.waiting(self.state)]


def refused(words):
    return pytest.raises(Problem, match=words)


def changed(house, path, value):
    """A copy of the house rules with one dotted key changed."""
    key, _, rest = path.partition(".")
    return replace(house, **{key: changed(getattr(house, key), rest, value) if rest else value})
