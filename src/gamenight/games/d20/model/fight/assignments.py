"""Which monsters may attack whom, and the blows that their attacks become."""

from collections import defaultdict

from gamenight.core import Id, Record, Refusal, refuse
from gamenight.games.d20.model.heroes.party import find_hero, standing, why_not_standing
from gamenight.games.d20.model.monsters.scene_monsters import current_target
from gamenight.games.d20.state import Blow, Hero, Monster, State

NOT_IN_THE_FIGHT = "One of those monsters is not in the fight."


class Assignment(Record):
    """One of a monster's attacks. With `big`, an ego monster puts all of them into this one."""

    monster: Id
    hero: Id
    special: bool = False
    big: bool = False


def standing_paladin(state: State) -> Hero | None:
    return next((hero for hero in standing(state) if hero.hero_class == "paladin"), None)


def _is_present(monster: Monster) -> bool:
    """Whether it stands in the scene, in sight or hidden."""
    return monster.hp > 0 and not monster.arrives


def why_cannot_attack(monster: Monster) -> str:
    if not _is_present(monster):
        return NOT_IN_THE_FIGHT
    return f"{monster.label} is stunned." if "stunned" in monster.conditions else ""


def attackers(state: State) -> list[Monster]:
    """The monsters that may attack in their turn. Hidden ones may, and come into sight by it."""
    return [monster for monster in state.stage.monsters if not why_cannot_attack(monster)]


def suggested_attacks(state: State) -> list[Assignment]:
    """Spreads the attacks of those in sight over the party, one hero further along each round."""
    heroes = standing(state)
    if not heroes:
        return []
    paladin = standing_paladin(state)
    next_victim = state.fight.round - 1 if state.fight else 0
    attacks = []
    for monster in attackers(state):
        if monster.hidden:
            continue
        for _ in range(monster.size):
            if paladin and monster.challenged:
                attacks.append(Assignment(monster.id, paladin.id))
            else:
                attacks.append(Assignment(monster.id, heroes[next_victim % len(heroes)].id))
                next_victim += 1
    return attacks


def blows_of(state: State, attacks: list[Assignment] | None) -> list[tuple[Monster, Blow]]:
    """Checks the attacks, or else the suggested ones, and makes a blow of each."""
    present = {monster.id: monster for monster in state.stage.monsters if _is_present(monster)}
    paladin = standing_paladin(state)
    made: dict[str, int] = defaultdict(int)
    blows = []
    for order in suggested_attacks(state) if attacks is None else attacks:
        hero = find_hero(state, order.hero)
        monster = present.get(order.monster)
        if not monster:
            raise Refusal(NOT_IN_THE_FIGHT)
        refuse(why_not_standing(hero))
        refuse(why_cannot_attack(monster))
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
    # It gets its id and its source when it is made, since a hidden monster has no number yet.
    blow = Blow(
        id="",
        hero=order.hero,
        source="",
        defense="armor_class",
        target=target,
        dice=dice,
        die=monster.die,
        can_guard=True,
    )
    if order.special:
        blow.defense = "save"
        blow.inflicts = monster.inflicts
        blow.percent = state.house.monsters.special_percent
    if "weakened" in monster.conditions:
        blow.percent = blow.percent * state.house.conditions.weakened_percent // 100
    return blow
