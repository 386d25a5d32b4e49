"""Who may act now, and who owes a roll. All of it follows from the state."""

from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import standing, why_not_standing
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.terms import Outcome, PowerId, Side, display_name


def other_side(side: Side) -> Side:
    return "monsters" if side == "heroes" else "heroes"


def is_heroes_turn(state: State) -> bool:
    return state.fight is not None and state.fight.step == "heroes"


def why_not_heroes_turn(state: State) -> str:
    return "" if is_heroes_turn(state) else "It is not the heroes' turn."


def has_action(hero: Hero) -> bool:
    """Whether the hero could act, were it the heroes' turn. A fighter's extra attack counts."""
    if not hero.hp or hero.away or "stunned" in hero.conditions:
        return False
    return not hero.turn.acted or hero.turn.cleaving


def why_unable(hero: Hero) -> str:
    stunned = f"{hero.name} is stunned." if "stunned" in hero.conditions else ""
    return why_not_standing(hero) or stunned


def why_no_action(state: State, hero: Hero) -> str:
    if not state.fight:
        return "There is no fight yet."
    if state.fight.step != "heroes":
        return "It is not the heroes' turn."
    if has_action(hero):
        return ""
    return why_unable(hero) or f"{hero.name} has already acted this round."


def why_no_free_action(state: State, hero: Hero) -> str:
    """Why a hero can take no free action.

    The turn passes by itself, so free actions stay open until the next thing happens.
    """
    if not state.fight:
        return "There is no fight yet."
    if state.fight.step != "heroes" and not state.fight.lingering:
        return "It is not the heroes' turn."
    return why_unable(hero)


def why_no_use(state: State, hero: Hero, power: PowerId) -> str:
    if sheet.uses_left(state, hero, power):
        return ""
    if sheet.uses(state, hero, power):
        return f"{hero.name} has no use of {display_name(power)} left."
    return f"{hero.name} has not learnt {display_name(power)}."


def owes_recovery(state: State, hero: Hero) -> bool:
    if not hero.conditions or not hero.hp or hero.away:
        return False
    if not state.fight:
        return True
    return state.fight.step == "heroes" and not hero.turn.checked and not has_action(hero)


def owes_death_check(state: State, hero: Hero) -> bool:
    if hero.health != "dying" or hero.away:
        return False
    return not state.fight or (state.fight.step == "heroes" and not hero.turn.checked)


def recovering_monsters(state: State) -> list[Monster]:
    fight = state.fight
    if not fight or fight.step != "monsters" or not fight.attacked or state.blows:
        return []
    return [monster for monster in foes(state) if monster.conditions and not monster.checked]


def outcome(state: State) -> Outcome | None:
    """How things look to the players. Only the GM ends a fight, since more may lie hidden."""
    if not state.fight:
        return None
    if not standing(state):
        return "lost"
    beaten = not foes(state) and any(monster.in_sight for monster in state.stage.monsters)
    return "won" if beaten else None
