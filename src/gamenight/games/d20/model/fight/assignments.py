"""Which monsters may attack whom, and the blows that their attacks become."""

from collections import Counter

from gamenight.core import Id, Record, Refusal, refuse
from gamenight.games.d20.model.heroes.party import find_hero, standing, why_not_standing
from gamenight.games.d20.model.monsters.scene_monsters import current_target, foes
from gamenight.games.d20.state import Blow, Hero, Monster, State


class Assignment(Record):
    """One of a monster's attacks. With `big`, an ego monster puts all of them into this one."""

    monster: Id
    hero: Id
    special: bool = False
    big: bool = False


def standing_paladin(state: State) -> Hero | None:
    return next((hero for hero in standing(state) if hero.hero_class == "paladin"), None)


def suggested_attacks(state: State) -> list[Assignment]:
    """Goes round the party, starting one hero further along each round."""
    heroes, paladin = standing(state), standing_paladin(state)
    turn = state.fight.round - 1 if state.fight else 0
    attacks = []
    for monster in foes(state):
        for _ in range(monster.size if heroes and "stunned" not in monster.conditions else 0):
            if paladin and monster.challenged:
                attacks.append(Assignment(monster.id, paladin.id))
            else:
                attacks.append(Assignment(monster.id, heroes[turn % len(heroes)].id))
                turn += 1
    return attacks


def blows_of(state: State, attacks: list[Assignment] | None) -> list[tuple[Monster, Blow]]:
    present = {m.id: m for m in state.stage.monsters if m.hp and not m.arrives}
    paladin = standing_paladin(state)
    made: Counter[str] = Counter()
    blows = []
    for order in suggested_attacks(state) if attacks is None else attacks:
        monster, hero = present.get(order.monster), find_hero(state, order.hero)
        if not monster:
            raise Refusal("One of those monsters is not in the fight.")
        refuse(why_not_standing(hero))
        if "stunned" in monster.conditions:
            raise Refusal(f"{monster.label} is stunned.")
        if paladin and monster.challenged and hero is not paladin:
            raise Refusal(f"{monster.label} is challenged, and must attack {paladin.name}.")
        if order.special and not monster.has_special:
            raise Refusal(f"Give {monster.label} a special attack first.")
        made[monster.id] += monster.size if order.big else 1
        if made[monster.id] > monster.size:
            raise Refusal(f"{monster.label} does not have that many attacks.")
        blow = _blow(state, monster, order)
        blow.number = 1 if order.big else made[monster.id]
        blows.append((monster, blow))
    return blows


def _blow(state: State, monster: Monster, order: Assignment) -> Blow:
    dice = monster.dice * (monster.size if order.big else 1)
    target = current_target(
        state, monster, monster.special_attack if order.special else monster.attack
    )
    blow = Blow("", order.hero, "", "armor_class", target, dice, monster.die, can_guard=True)
    if order.special:
        blow.defense, blow.inflicts = "save", monster.inflicts
        blow.percent = state.house.monsters.special_percent
    if "weakened" in monster.conditions:
        blow.percent = blow.percent * state.house.conditions.weakened_percent // 100
    return blow
