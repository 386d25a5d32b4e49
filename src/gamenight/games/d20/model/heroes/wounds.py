"""What wounds, conditions and healing do."""

from gamenight.core import EVERYONE, Context
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.terms import Affliction


def afflict(victim: Hero | Monster, condition: Affliction) -> None:
    if condition != "none" and victim.hp and condition not in victim.conditions:
        victim.conditions.append(condition)


def withdraw(state: State, hero: Hero) -> None:
    """Nothing waits for a hero who has fallen or left, and a paladin's challenge lapses."""
    state.blows = [blow for blow in state.blows if blow.hero != hero.id]
    state.calls = [call for call in state.calls if call.hero != hero.id]
    hero.stances, hero.blessed, hero.turn.cleaving = [], False, False
    for monster in state.stage.monsters:
        if monster.rival == hero.id:
            monster.rival = ""
        if hero.hero_class == "paladin":
            monster.challenged = False


def fall(state: State, hero: Hero) -> None:
    hero.hp, hero.health, hero.failures, hero.conditions = 0, "dying", 0, []
    withdraw(state, hero)


def wound(state: State, hero: Hero, damage: int, source: str, ctx: Context) -> None:
    hero.hp = max(0, hero.hp - damage)
    if not hero.hp:
        fall(state, hero)
        ctx.tell(EVERYONE, f"{hero.name} falls to {source}.", rule="dying", story="beat")


def heal(state: State, hero: Hero, amount: int) -> int:
    """Any healing puts a fallen hero back on their feet. Returns what was regained."""
    gained = min(amount, sheet.max_hp(state, hero) - hero.hp)
    if gained:
        hero.hp, hero.health, hero.failures = hero.hp + gained, "up", 0
    return gained


def heal_share(state: State, hero: Hero, percent: int) -> int:
    return heal(state, hero, sheet.max_hp(state, hero) * percent // 100)
