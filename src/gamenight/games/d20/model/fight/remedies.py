"""When a thing can be used, on whom, and when a sensible hero does so."""

from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import hits
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.heroes.thing_bonuses import gain
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.model.things.holding import why_full
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.things import Thing

BADLY_HURT = 0.25


def why_no_use(state: State, hero: Hero, thing: Thing) -> str:
    if not thing.uses:
        return f"{thing.name} is not something to use up."
    if hits(state):
        return "The GM has yet to roll some damage."
    if thing.bonuses and (why_not := why_full(state)):
        return why_not
    return turns.why_no_free_action(state, hero) if state.fight else turns.why_unable(hero)


def _helps(state: State, thing: Thing, hero: Hero) -> bool:
    if thing.heals and hero.hp < sheet.max_hp(state, hero):
        return True
    if thing.cures and hero.conditions:
        return True
    return bool(hero.hp and gain(hero, thing))


def helped_by(state: State, thing: Thing) -> list[Hero]:
    """Those on whom it would not be wasted."""
    return [hero for hero in party(state) if _helps(state, thing, hero)]


def remedy_for(state: State, hero: Hero) -> tuple[Thing, Hero] | None:
    """What this hero would use now, and on whom. Such things are kept for real need."""
    for thing in hero.things:
        if thing.uses and not why_no_use(state, hero, thing):
            for ally in sorted(helped_by(state, thing), key=lambda each: each.hp):
                if _is_needed(state, thing, ally):
                    return thing, ally
    return None


def _is_needed(state: State, thing: Thing, hero: Hero) -> bool:
    if not foes(state):
        return False
    if thing.heals:
        return hero.hp <= BADLY_HURT * sheet.max_hp(state, hero)
    if thing.cures:
        return "stunned" in hero.conditions
    helps_in_a_fight = thing.bonuses.keys() & {"attack", "damage", "armor_class", "save"}
    return bool(helps_in_a_fight) and any(monster.size > 2 for monster in foes(state))
