"""What wounds, conditions and healing do."""

from gamenight.core import EVERYONE, Context
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.terms import Affliction


def afflict(victim: Hero | Monster, condition: Affliction) -> None:
    if condition != "none" and victim.hp and condition not in victim.conditions:
        victim.conditions.append(condition)


def withdraw(state: State, hero: Hero) -> None:
    """Drops the rolls that wait for a hero who has fallen or left, and a paladin's challenge."""
    state.blows = [blow for blow in state.blows if blow.hero != hero.id]
    state.calls = [call for call in state.calls if call.hero != hero.id]
    hero.stances = []
    hero.blessed = False
    hero.turn.cleaving = False
    for monster in state.stage.monsters:
        if monster.rival == hero.id:
            monster.rival = ""
        if hero.hero_class == "paladin":
            monster.challenged = False


def fall(state: State, hero: Hero) -> None:
    hero.hp = 0
    hero.health = "dying"
    hero.failures = 0
    hero.conditions = []
    withdraw(state, hero)


def max_failures(state: State) -> int:
    """The most death checks that a hero can have failed, and still live."""
    return state.house.dying.failures - 1


def wound(state: State, hero: Hero, damage: int, source: str, ctx: Context) -> None:
    hero.hp = max(0, hero.hp - damage)
    if not hero.hp:
        fall(state, hero)
        ctx.tell(EVERYONE, f"{hero.name} falls to {source}.", rule="dying", story="beat")


def heal(state: State, hero: Hero, amount: int) -> int:
    """Heals, and returns what was regained. Any healing puts a fallen hero back on their feet."""
    gained = min(amount, sheet.max_hp(state, hero) - hero.hp)
    if gained:
        hero.hp = hero.hp + gained
        hero.health = "up"
        hero.failures = 0
    return gained


def heal_share(state: State, hero: Hero, percent: int) -> int:
    return heal(state, hero, sheet.max_hp(state, hero) * percent // 100)
