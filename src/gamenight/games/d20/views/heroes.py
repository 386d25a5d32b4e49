"""A hero's sheet and the classes, as every seat sees them."""

from collections.abc import Iterator

from msgspec.structs import asdict

from gamenight.core import Seat, distinct_initials
from gamenight.games.d20.chapters.checks import check_parts
from gamenight.games.d20.chapters.fight.attacks import why_no_attack
from gamenight.games.d20.chapters.heroes.new_heroes import why_no_rebuild
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.computer import keeper_of
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.attack_moves import attack_move, in_reach, move_name, moves_of
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import (
    plays,
    why_damage_comes_first,
    why_not_standing,
)
from gamenight.games.d20.model.heroes.scores import show_score
from gamenight.games.d20.model.heroes.thing_bonuses import from_things
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.things.shown import show_thing
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.house_rules import Strike
from gamenight.games.d20.state.terms import (
    ABILITIES,
    ABILITY_OF,
    Ability,
    HeroClass,
    PowerId,
    display_name,
)
from gamenight.games.d20.views.descriptions import SPECIALTIES, power_text, talent_text
from gamenight.games.d20.views.types import (
    AbilityView,
    BonusView,
    ClassView,
    HeroView,
    MoveView,
    PowerView,
    SheetView,
)


def _show_bonus(parts: odds.Parts) -> BonusView:
    return BonusView(odds.total(parts), odds.as_modifiers(parts))


def _show_power(state: State, power: PowerId, hero: Hero | None) -> PowerView:
    rules = sheet.power_rules(state, power)
    house = state.house
    first_level = next((level for level, uses in enumerate(rules.uses, 1) if uses), None)
    if hero:
        # A power still to be learnt shows the dice that it will start with.
        dice = sheet.dice(state, hero) + max(0, (first_level or 1) - sheet.level(state, hero))
        text = power_text(house, power, dice, hero.corrections.get("die", 0))
        uses = sheet.uses(state, hero, power)
        left = sheet.uses_left(state, hero, power)
    else:
        text = power_text(
            house, power, max(state.level, first_level or 1) + house.heroes.extra_dice
        )
        uses = left = rules.uses[state.level - 1]
    targets = rules.targets if isinstance(rules, Strike) else 0
    return PowerView(
        id=power,
        name=display_name(power),
        text=text,
        level=first_level,
        targets=targets,
        uses=uses,
        left=left,
        returns=rules.returns,
    )


def _show_sheet(state: State, hero: Hero, hero_class: HeroClass) -> SheetView:
    return SheetView(
        hero_class=hero_class,
        level=sheet.level(state, hero),
        max_hp=sheet.max_hp(state, hero),
        attack=_show_bonus(sheet.attack(state, hero)),
        armor_class=_show_bonus(sheet.armor_class(state, hero)),
        save=_show_bonus(sheet.save(state, hero)),
        attack_name="Special attack" if sheet.casts_spells(hero) else "Attack",
        basic=move_name(hero, "basic"),
        dice=sheet.dice(state, hero),
        die=sheet.die(state, hero),
        extra_damage=_show_bonus(from_things(hero, "damage")),
        talent=talent_text(state.house, hero_class),
        powers=[_show_power(state, power, hero) for power in sheet.POWERS_OF[hero_class]],
        corrected=bool(hero.corrections),
    )


def _show_ability(state: State, hero: Hero, ability: Ability) -> AbilityView:
    score = show_score(hero.scores[ability])
    check = _show_bonus(check_parts(state, hero, ability))
    return AbilityView(**asdict(score), ability=ability, check=check)


def _show_moves(state: State, hero: Hero) -> Iterator[MoveView]:
    monsters = in_reach(state, hero)
    for move_id in moves_of(hero):
        if monsters and not why_no_attack(state, hero, move_id):
            move = attack_move(state, hero, move_id)
            takes = {monster.id: ego.slots(monster, move.targets) for monster in monsters}
            yield MoveView(move_id, _show_bonus(move.parts), move.targets, takes)


def _show_hero(state: State, seat: Seat, hero: Hero, initials: str) -> HeroView:
    to_act = turns.is_heroes_turn(state) and turns.has_action(hero)
    return HeroView(
        id=hero.id,
        name=hero.name,
        seat=hero.seat,
        about=hero.about,
        picture=hero.picture,
        initials=initials,
        plays=plays(seat, hero),
        can_rebuild=plays(seat, hero) and not why_no_rebuild(state, seat, hero),
        abilities=[_show_ability(state, hero, ability) for ability in ABILITIES],
        sheet=_show_sheet(state, hero, hero.hero_class) if hero.hero_class else None,
        hp=hero.hp,
        health=hero.health,
        failures=hero.failures,
        conditions=hero.conditions,
        blessed=hero.blessed,
        stances=[display_name(stance) for stance in hero.stances],
        away=hero.away,
        standing=not why_not_standing(hero),
        awaits_damage=plays(seat, hero) and bool(why_damage_comes_first(state, seat, hero)),
        to_act=to_act,
        acted=hero.turn.acted,
        cleaving=hero.turn.cleaving,
        moves=list(_show_moves(state, hero)) if to_act and plays(seat, hero) else [],
        things=[show_thing(thing, hero) for thing in hero.things],
    )


def show_heroes(state: State, seat: Seat) -> list[HeroView]:
    initials = distinct_initials(hero.name for hero in state.heroes)
    return [
        _show_hero(state, seat, hero, letters)
        for hero, letters in zip(state.heroes, initials, strict=True)
    ]


def show_class(state: State, hero_class: HeroClass) -> ClassView:
    holder = keeper_of(state, hero_class)
    return ClassView(
        id=hero_class,
        ability=ABILITY_OF[hero_class],
        specialty=SPECIALTIES[hero_class],
        rules=getattr(state.house.classes, hero_class),
        talent=talent_text(state.house, hero_class),
        powers=[_show_power(state, power, None) for power in sheet.POWERS_OF[hero_class]],
        taken_by=holder.id if holder else None,
    )
