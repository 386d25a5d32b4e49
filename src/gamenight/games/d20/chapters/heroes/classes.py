"""What the dwarf, the cleric and the paladin do besides attacking.

The fighter's extra attack, the elf's reach and the wizard's spells are part of `attacks`.
"""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    listed,
    refuse,
)
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.choices import foe_choices, hero_choices
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import find_unrolled, hits
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import find_hero, own_hero, party, plays, standing
from gamenight.games.d20.model.heroes.wounds import heal_share
from gamenight.games.d20.model.monsters.scene_monsters import find_foe, foes
from gamenight.games.d20.state import Blow, Hero, State
from gamenight.games.d20.state.terms import AidId, HeroClass, PowerId, display_name

chapter = Chapter[State]()
STANCE_GUARDS = 2
AIDS_OF: dict[HeroClass | None, tuple[AidId, ...]] = {
    "dwarf": ("shield_wall", "stone_stance"),
    "cleric": ("heal", "inspire", "dawn_hymn"),
}


class Guard(Command):
    """The dwarf takes the blow with the id `step` in an ally's place, before it is rolled."""

    step: Id
    hero: Id = ""


class Bless(Command):
    """The cleric betters an ally's next attack. A free action, once a turn."""

    ally: Id
    hero: Id = ""


class Challenge(Command):
    """The paladin names the one foe that must attack them. A free action, once a turn."""

    monster: Id
    hero: Id = ""


class UsePower(Command):
    """A hero uses a power that is not an attack. `heal` and `inspire` need an `ally`."""

    power: AidId
    ally: Id = ""
    hero: Id = ""


def why_no_guard(state: State, hero: Hero) -> str:
    if hero.hero_class != "dwarf":
        return "Only the dwarf can take an attack in an ally's place."
    allowed = state.house.talents.guards
    if "stone_stance" in hero.stances:
        allowed += STANCE_GUARDS
    if hero.turn.guards >= allowed:
        return f"{hero.name} can guard no more this round."
    return turns.why_unable(hero)


def why_unguardable(blow: Blow, dwarf: Hero) -> str:
    if not blow.can_guard or blow.hero == dwarf.id:
        return "The dwarf can take only a monster's attack on an ally."
    return ""


@chapter.rule
def guard(state: State, seat: Seat, command: Guard, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    blow = find_unrolled(state, command.step)
    refuse(why_no_guard(state, hero))
    refuse(why_unguardable(blow, hero))
    ally = find_hero(state, blow.hero)
    blow.hero = hero.id
    hero.turn.guards += 1
    ctx.tell(EVERYONE, f"{hero.name} steps between {ally.name} and {blow.source}.", rule="dwarf")


def why_no_talent(state: State, hero: Hero, hero_class: HeroClass) -> str:
    if hero.hero_class != hero_class:
        return f"Only the {hero_class} can do that."
    if hero.turn.helped:
        return f"{hero.name} has already done that this turn."
    return turns.why_no_free_action(state, hero)


def unblessed(state: State, cleric: Hero) -> list[Hero]:
    return [hero for hero in standing(state) if hero is not cleric and not hero.blessed]


@chapter.rule
def bless(state: State, seat: Seat, command: Bless, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    ally = find_hero(state, command.ally)
    refuse(why_no_talent(state, hero, "cleric"))
    if ally not in unblessed(state, hero):
        raise Refusal("A blessing goes to a standing ally who does not have one.")
    hero.turn.helped = True
    ally.blessed = True
    text = f"{hero.name} blesses {ally.name}: +{state.house.talents.blessing} to the next attack."
    ctx.tell(EVERYONE, text, rule="cleric")


@chapter.rule
def challenge(state: State, seat: Seat, command: Challenge, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(why_no_talent(state, hero, "paladin"))
    foe = find_foe(state, command.monster)
    for monster in state.stage.monsters:
        monster.challenged = monster is foe
    hero.turn.helped = True
    ctx.tell(EVERYONE, f"{hero.name} challenges {foe.label}.", rule="paladin")


def _wounded(state: State) -> list[Hero]:
    return [hero for hero in party(state) if hero.hp < sheet.max_hp(state, hero)]


def why_no_aid(state: State, hero: Hero, power: AidId) -> str:
    if why_not := turns.why_unable(hero) or turns.why_no_use(state, hero, power):
        return why_not
    if power in hero.stances:
        return f"{display_name(power)} is already in force."
    if hero.hero_class == "cleric" and hits(state):
        return "The GM has yet to roll some damage."
    if power == "dawn_hymn" and not _wounded(state):
        return "Nobody is hurt."
    if power in ("heal", "dawn_hymn") and not state.fight:
        return ""
    if power == "dawn_hymn":
        return turns.why_no_action(state, hero)
    return turns.why_no_free_action(state, hero)


def allies_for(state: State, hero: Hero, power: AidId) -> list[Hero] | None:
    """Those whom the power would help, or None if it is not aimed at one hero."""
    if power == "heal":
        return _wounded(state)
    if power == "inspire":
        return [
            ally
            for ally in standing(state)
            if ally is not hero and (ally.conditions or ally.spent.get(_first_power(ally)))
        ]
    return None


def _first_power(hero: Hero) -> PowerId:
    return sheet.POWERS_OF[sheet.class_of(hero)][0]


@chapter.rule
def use_power(state: State, seat: Seat, command: UsePower, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    power = command.power
    refuse(why_no_aid(state, hero, power))
    allies = allies_for(state, hero, power)
    if allies is not None and command.ally not in [ally.id for ally in allies]:
        raise Refusal(f"Choose a hero whom {display_name(power)} would help.")
    hero.spent[power] = hero.spent.get(power, 0) + 1
    amount: int = getattr(state.house.powers, power).amount
    match power:
        case "shield_wall" | "stone_stance":
            hero.stances.append(power)
            text = f"{hero.name} uses {display_name(power)}, through the monsters' next turn."
            ctx.tell(EVERYONE, text, rule="dwarf")
        case "heal":
            _heal_allies(state, hero, [find_hero(state, command.ally)], amount, ctx)
        case "dawn_hymn":
            hero.turn.acted = state.fight is not None
            _heal_allies(state, hero, _wounded(state), amount, ctx)
        case "inspire":
            _inspire(hero, find_hero(state, command.ally), amount, ctx)


def _inspire(cleric: Hero, ally: Hero, uses: int, ctx: Context) -> None:
    power = _first_power(ally)
    spent = ally.spent.get(power, 0)
    gains = []
    if ally.conditions:
        gains.append(f"is no longer {listed(ally.conditions, 'or')}")
    if spent:
        gains.append(f"may use {display_name(power)} again")
    ally.conditions = []
    ally.spent[power] = max(0, spent - uses)
    ctx.tell(EVERYONE, f"{cleric.name} inspires {ally.name}, who {listed(gains)}.", rule="cleric")


def _heal_allies(
    state: State, cleric: Hero, allies: list[Hero], percent: int, ctx: Context
) -> None:
    fallen = [ally for ally in allies if not ally.hp]
    gains = listed([f"{ally.name} for {heal_share(state, ally, percent)}" for ally in allies])
    ctx.tell(EVERYONE, f"{cleric.name} heals {gains}.", kind="heal", rule="cleric")
    if raised := listed(ally.name for ally in fallen if ally.hp):
        ctx.tell(EVERYONE, f"{cleric.name} brings {raised} back from the brink.", story="beat")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for hero in standing(state):
        if plays(seat, hero):
            yield from _talent_offers(state, hero)
            yield from _power_offers(state, hero)


def _power_offers(state: State, hero: Hero) -> Iterator[Offer]:
    for power in AIDS_OF.get(hero.hero_class, ()):
        allies = allies_for(state, hero, power)
        helps_nobody = allies == []
        if helps_nobody or why_no_aid(state, hero, power):
            continue
        whom = [Pick("ally", "On whom", hero_choices(allies))] if allies else []
        label = f"{hero.name}: {display_name(power)}"
        now = _use_occasion(state, hero, power)
        yield Offer.of(UsePower, label, *whom, hero=hero.id, power=power, answers=now)


def _use_occasion(state: State, hero: Hero, power: AidId) -> str:
    spent = hero.spent.get(power, 0)
    return f"{occasions.rest(state)}.{occasions.round_of(state)}.{hero.id}.{power}.{spent}"


def _talent_offers(state: State, hero: Hero) -> Iterator[Offer]:
    now = occasions.round_of(state)
    if not why_no_guard(state, hero):
        for blow in state.blows:
            if not why_unguardable(blow, hero):
                label = f"{hero.name}: take {blow.source} for {find_hero(state, blow.hero).name}"
                yield Offer.of(Guard, label, hero=hero.id, step=blow.id)
    if not why_no_talent(state, hero, "cleric") and (allies := unblessed(state, hero)):
        whom = Pick("ally", "Whom", hero_choices(allies))
        yield Offer.of(Bless, f"{hero.name}: Bless", whom, hero=hero.id, answers=now)
    others = [monster for monster in foes(state) if not monster.challenged]
    if not why_no_talent(state, hero, "paladin") and others:
        which = Pick("monster", "Which foe", foe_choices(others))
        yield Offer.of(Challenge, f"{hero.name}: Challenge", which, hero=hero.id, answers=now)
