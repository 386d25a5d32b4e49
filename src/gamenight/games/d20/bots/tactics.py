"""How the computer's heroes and monsters choose, at a table and in the simulator alike.

Heroes play like a sensible table: they finish off the wounded, spend powers where the damage
would not be wasted, and heal whoever is worst off. Monsters pick their victims at random.
"""

from gamenight.core import Command, RandBelow
from gamenight.games.d20.chapters.fight.attacks import Attack
from gamenight.games.d20.chapters.fight.closing_in import CloseIn
from gamenight.games.d20.chapters.fight.defending import MonstersAttack
from gamenight.games.d20.chapters.fight.rounds import PassTurn
from gamenight.games.d20.chapters.heroes import classes
from gamenight.games.d20.chapters.heroes.classes import Bless, Challenge, Guard, UsePower
from gamenight.games.d20.chapters.heroes.things import UseThing
from gamenight.games.d20.model import computer, odds
from gamenight.games.d20.model.fight import attack_moves
from gamenight.games.d20.model.fight.assignments import (
    Assignment,
    attackers,
    standing_paladin,
)
from gamenight.games.d20.model.fight.attack_moves import AttackMove, MoveId
from gamenight.games.d20.model.fight.remedies import remedy_for
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import find_hero, party, standing
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.terms import AidId

# A power is kept for later unless it does this much better than a basic attack.
POWER_EDGE = 1.15
# What a condition is worth, as a share of the damage that the monster deals in a round.
CONDITION_WORTH = {"none": 0.0, "stunned": 1.0, "weakened": 0.6, "hindered": 0.5}
# Shares of a hero's hit points.
BADLY_HURT = 0.5
SCRATCHED = 0.9


def _health_share(state: State, hero: Hero) -> float:
    return hero.hp / sheet.max_hp(state, hero)


def _can_aid(state: State, hero: Hero, power: AidId) -> bool:
    # A spent power is the usual case, and wording its refusal takes longer than counting.
    return bool(sheet.uses_left(state, hero, power)) and not classes.why_no_aid(state, hero, power)


def free_action(state: State, hero: Hero) -> Command | None:
    """The next thing that the hero does before their action, if there is one."""
    if hero.hero_class == "cleric" and (aid := _cleric(state, hero)):
        return aid
    if remedy := remedy_for(state, hero):
        thing, ally = remedy
        return UseThing(thing.id, ally.id)
    if hero.hero_class == "dwarf":
        for power in classes.AIDS_OF["dwarf"]:
            if _can_aid(state, hero, power) and sum(each.size for each in foes(state)) >= 3:
                return UsePower(power, hero=hero.id)
    elif hero.hero_class == "paladin" and not classes.why_no_talent(state, hero, "paladin"):
        monsters = attack_moves.in_reach(state, hero)
        if monsters and not any(monster.challenged for monster in monsters):
            return Challenge(min(monsters, key=_urgency).id, hero.id)
    return None


def _heal(state: State, hero: Hero, share: float) -> UsePower | None:
    """Heals whoever is worst off, if they have no more than this share of their hit points."""
    if not _can_aid(state, hero, "heal"):
        return None
    worst = min(party(state), key=lambda ally: _health_share(state, ally))
    return UsePower("heal", worst.id, hero.id) if _health_share(state, worst) <= share else None


def _cleric(state: State, hero: Hero) -> Command | None:
    if heal := _heal(state, hero, BADLY_HURT):
        return heal
    if _can_aid(state, hero, "inspire") and (allies := classes.allies_for(state, hero, "inspire")):
        return UsePower("inspire", allies[0].id, hero.id)
    if not hero.turn.helped and (allies := classes.unblessed(state, hero)):
        # People first: it is more fun to be blessed than to watch.
        return Bless(min(allies, key=lambda ally: computer.plays(state, ally)).id, hero.id)
    return None


def tend_wounds(state: State, hero: Hero) -> Command | None:
    """Between fights the cleric spends what healing is left, if the next fight brings it back."""
    is_free = state.house.powers.heal.returns == "fight"
    return _heal(state, hero, SCRATCHED if is_free else BADLY_HURT)


def _urgency(monster: Monster) -> float:
    """Low for the monster whose defeat is cheapest for the harm that it ends."""
    return monster.hp / (monster.size * monster.dice * monster.die + 1)


def _weigh(
    state: State, hero: Hero, move: AttackMove, monsters: list[Monster]
) -> tuple[float, list[str]]:
    """The worth of a move in damage that is not wasted, and its targets."""
    bonus = odds.total(move.parts)
    left = move.targets
    damage = (
        (move.dice * (move.die + 1) / 2 + sum(extra for _, extra in move.extra))
        * move.percent
        / 100
    )
    if move.id != "basic":
        # Powers go where they can do the most: to the wounded only when none would be wasted.
        monsters = sorted(monsters, key=lambda monster: monster.hp < damage * 0.75)
    worth = 0.0
    targets = []
    for monster in monsters:
        slots = ego.slots(monster, move.targets)
        if slots > left:
            continue
        hit = (21 - odds.face_needed(bonus, attack_moves.defense_of(state, hero, monster))) / 20
        value = hit * min(monster.hp, damage * slots)
        if move.half_on_miss:
            value += (1 - hit) * min(monster.hp, damage * slots / 2)
        if move.condition not in monster.conditions:
            threat = monster.size * monster.dice * (monster.die + 1) / 2
            value += hit * CONDITION_WORTH[move.condition] * threat
        worth += value / monster.size if attack_moves.can_shrug(state, move, monster) else value
        targets.append(monster.id)
        left -= slots
        if not left:
            break
    return worth, targets


def action(state: State, hero: Hero) -> Command:
    if hero.hero_class == "cleric" and _can_aid(state, hero, "dawn_hymn"):
        hurt = [ally for ally in party(state) if _health_share(state, ally) <= BADLY_HURT]
        if len(hurt) >= 2:
            return UsePower("dawn_hymn", hero=hero.id)
    monsters = sorted(attack_moves.in_reach(state, hero), key=_urgency)
    if not monsters:
        return PassTurn(hero.id)
    attack = Attack([monsters[0].id], "basic", hero.id)
    powers = [] if hero.turn.cleaving else _powers_left(state, hero)
    if powers:
        basic_worth, _ = _weigh(
            state, hero, attack_moves.attack_move(state, hero, "basic"), monsters
        )
        to_beat = basic_worth * POWER_EDGE
        for power in powers:
            worth, targets = _weigh(
                state, hero, attack_moves.attack_move(state, hero, power), monsters
            )
            if worth > to_beat:
                to_beat = worth
                attack = Attack(targets, power, hero.id)
    return attack


def _powers_left(state: State, hero: Hero) -> list[MoveId]:
    moves = attack_moves.moves_of(hero)
    return [move for move in moves if move != "basic" and sheet.uses_left(state, hero, move)]


def guard(state: State, dwarf: Hero) -> Guard | None:
    """The dwarf covers the frailest ally under attack, while sturdier than that ally."""
    if classes.why_no_guard(state, dwarf):
        return None
    blows = [blow for blow in state.blows if not classes.why_unguardable(blow, dwarf)]
    blow = min(blows, key=lambda blow: find_hero(state, blow.hero).hp, default=None)
    return Guard(blow.id, dwarf.id) if blow and find_hero(state, blow.hero).hp < dwarf.hp else None


def monsters_attack(state: State, below: RandBelow) -> MonstersAttack:
    """Picks victims at random. A special attack is used half the time on one it would afflict."""
    heroes = standing(state)
    paladin = standing_paladin(state)
    orders = []
    for monster in attackers(state):
        # When a hidden monster strikes is the GM's to say.
        if monster.hidden and not computer.is_gm(state):
            continue
        for _ in range(monster.size):
            hero = paladin if paladin and monster.challenged else heroes[below(len(heroes))]
            useful = monster.inflicts != "none" and monster.inflicts not in hero.conditions
            orders.append(Assignment(monster.id, hero.id, special=useful and below(2) == 1))
    return MonstersAttack(orders)


def closing_in(state: State) -> CloseIn | None:
    """Monsters that are out of reach come down once no other is left to fight."""
    monsters = foes(state)
    return CloseIn() if monsters and all(monster.out_of_reach for monster in monsters) else None


def in_acting_order(heroes: list[Hero]) -> list[Hero]:
    """The cleric first, to bless and heal; then those who strike many; the fighter finishes."""
    order = ("cleric", "wizard", "elf", "paladin", "dwarf", "fighter")
    return sorted(heroes, key=lambda hero: order.index(hero.hero_class))
