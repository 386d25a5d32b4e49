"""The GM may set any number of a hero or of the campaign. The log says what changed."""

from collections.abc import Callable, Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Facts,
    Id,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
)
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.campaign import breathers_left
from gamenight.games.d20.model.choices import hero_choices, word_choices
from gamenight.games.d20.model.correction_log import tell_changes
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import find_hero, holder_of, living
from gamenight.games.d20.model.heroes.scores import typed_score
from gamenight.games.d20.model.heroes.wounds import fall, max_failures
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import (
    MAX_BONUS,
    MAX_DICE,
    MAX_DIE,
    MAX_HP,
    MAX_LEVEL,
    MAX_ROUND,
    MAX_SESSIONS,
    MIN_DIE,
    Bonus,
    Conditions,
    DiceCount,
    Die,
    HitPoints,
    Level,
    MaxHitPoints,
    ScoreValue,
    Session,
    SmallCount,
)
from gamenight.games.d20.state.terms import CONDITIONS, Ability, Health, PowerId, Stat, display_name

chapter = Chapter[State]()

# The level comes first, because the others follow from it.
STATS: dict[Stat, Callable[[State, Hero], int]] = {
    "level": sheet.level,
    "max_hp": sheet.max_hp,
    "attack": lambda state, hero: odds.total(sheet.attack(state, hero)),
    "armor_class": lambda state, hero: odds.total(sheet.armor_class(state, hero)),
    "save": lambda state, hero: odds.total(sheet.save(state, hero)),
    "dice": sheet.dice,
    "die": sheet.die,
}


class CorrectHero(Command):
    """The GM sets any of a hero's values. Only those given change.

    `reset` first drops all earlier changes to the sheet.
    """

    hero: Id
    hp: HitPoints | None = None
    max_hp: MaxHitPoints | None = None
    level: Level | None = None
    attack: Bonus | None = None
    armor_class: Bonus | None = None
    save: Bonus | None = None
    dice: DiceCount | None = None
    die: Die | None = None
    scores: Annotated[dict[Ability, ScoreValue], Meta(max_length=6)] = {}
    uses_left: Annotated[dict[PowerId, SmallCount], Meta(max_length=3)] = {}
    health: Health | None = None
    failures: SmallCount | None = None
    conditions: Conditions | None = None
    blessed: bool | None = None
    acted: bool | None = None
    seat: Id | None = None
    reset: bool = False


class CorrectCampaign(Command):
    """The GM sets the play session, the party's level, its breathers or the fight's round."""

    session: Session | None = None
    level: Level | None = None
    breathers_left: SmallCount | None = None
    round: Annotated[int, Meta(ge=1, le=MAX_ROUND)] | None = None


def _hero_facts(state: State, hero: Hero, ctx: Context) -> Facts:
    facts: Facts = {ability: score.value for ability, score in hero.scores.items()}
    if hero.hero_class:
        facts |= {stat: number(state, hero) for stat, number in STATS.items()}
        for power in sheet.POWERS_OF[hero.hero_class]:
            facts[f"uses of {display_name(power)}"] = sheet.uses_left(state, hero, power)
    return facts | {
        "hp": hero.hp,
        "health": hero.health,
        "failures": hero.failures,
        "conditions": list(hero.conditions),
        "blessed": hero.blessed,
        "acted": hero.turn.acted,
        "player": ctx.name_of(hero.seat) if hero.seat else "",
    }


@chapter.rule
def correct_hero(state: State, seat: Seat, command: CorrectHero, ctx: Context) -> None:
    seat.must_be_host("correct a hero")
    hero = find_hero(state, command.hero)
    before = _hero_facts(state, hero, ctx)
    if command.seat is not None:
        if command.seat and command.seat not in [each.id for each in ctx.seats]:
            raise Refusal("Nobody has that seat.")
        hero.seat = command.seat
    if command.health != "dead" and (command.health or command.hp):
        # First, since a hero who is brought back has the party's level again.
        hero.died_at = None
    with sheet.keeping_wounds(state):
        for ability, value in command.scores.items():
            if value != hero.scores[ability].value:
                hero.scores[ability] = typed_score(value)
        if hero.hero_class:
            _correct_sheet(state, hero, command)
        elif command != CorrectHero(hero.id, scores=command.scores, seat=command.seat):
            raise Refusal(f"{hero.name} needs a class first.")
    if hero.hero_class:
        _correct_health(state, hero, command)
        _correct_turn(state, hero, command)
    tell_changes(ctx, EVERYONE, hero.name, before, _hero_facts(state, hero, ctx))


def _correct_sheet(state: State, hero: Hero, command: CorrectHero) -> None:
    if command.reset:
        hero.corrections = {}
    for stat, number in STATS.items():
        if (wanted := getattr(command, stat)) is not None:
            hero.corrections.pop(stat, None)
            if difference := wanted - number(state, hero):
                hero.corrections[stat] = difference
    for power, left in command.uses_left.items():
        if left > (most := sheet.uses(state, hero, power)):
            raise Refusal(f"{hero.name} can have at most {most} uses of {display_name(power)}.")
        if most:
            hero.spent[power] = most - left


def _correct_health(state: State, hero: Hero, command: CorrectHero) -> None:
    """Sets hit points and health. They must agree, so setting one may move the other."""
    health = command.health or hero.health
    hp = hero.hp if command.hp is None else command.hp
    if command.health:
        hp = max(1, hp) if health == "up" else 0
    elif hp or health == "up":
        health = "up" if hp else "dying"
    revived = hero.health == "dead" and health != "dead"
    if revived and (holder := holder_of(state, hero.hero_class)):
        raise Refusal(f"{holder.name} is the {hero.hero_class} now: retire one of the two first.")
    if hero.hp and not hp:
        fall(state, hero)
    if hp > sheet.max_hp(state, hero):
        _correct_sheet(state, hero, CorrectHero(hero.id, max_hp=hp))
    if health != hero.health:
        hero.failures = 0
    hero.hp = hp
    hero.health = health
    if health == "dead":
        hero.died_at = hero.died_at or state.level
    if command.failures is not None and health == "dying":
        hero.failures = min(command.failures, max_failures(state))


def _correct_turn(state: State, hero: Hero, command: CorrectHero) -> None:
    if command.conditions is not None and hero.hp:
        hero.conditions = list(dict.fromkeys(command.conditions))
    if command.blessed is not None:
        hero.blessed = command.blessed
    if command.acted is not None and state.fight:
        # The round's one check and the dwarf's guards stay spent.
        hero.turn.acted = command.acted
        hero.turn.cleaving = False
        if not command.acted:
            hero.turn.helped = False


def _campaign_facts(state: State) -> Facts:
    return {
        "session": state.session,
        "level": state.level,
        "breathers_left": breathers_left(state),
        "round": state.fight.round if state.fight else "",
    }


@chapter.rule
def correct_campaign(state: State, seat: Seat, command: CorrectCampaign, ctx: Context) -> None:
    seat.must_be_host("correct the campaign")
    before = _campaign_facts(state)
    most = state.house.rest.breathers
    state.session = command.session or state.session
    with sheet.keeping_wounds(state):
        state.level = command.level or state.level
    if command.breathers_left is not None:
        if command.breathers_left > most:
            raise Refusal(f"The house rules allow at most {most} breathers in a session.")
        state.breathers = most - command.breathers_left
    if state.fight:
        state.fight.round = command.round or state.fight.round
    tell_changes(ctx, EVERYONE, "the campaign", before, _campaign_facts(state))


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    this_round = [Number("round", "Round", 1, MAX_ROUND, state.fight.round)] if state.fight else []
    yield Offer.of(
        CorrectCampaign,
        "Session, level, breathers and round",
        Number("session", "Play session", 1, MAX_SESSIONS, state.session),
        Number("level", "The party's level", 1, MAX_LEVEL, state.level),
        Number(
            "breathers_left", "Breathers left", 0, state.house.rest.breathers, breathers_left(state)
        ),
        *this_round,
        menu="Corrections",
    )
    if heroes := living(state):
        yield Offer.of(
            CorrectHero,
            "Correct a hero",
            Pick("hero", "Hero", hero_choices(heroes)),
            Number("hp", "Hit points", 0, MAX_HP, optional=True),
            Number("max_hp", "Maximum hit points", 1, MAX_HP, optional=True),
            Number("level", "Level", 1, MAX_LEVEL, optional=True),
            Number("attack", "Attack bonus", -MAX_BONUS, MAX_BONUS, optional=True),
            Number("armor_class", "Armor class bonus", -MAX_BONUS, MAX_BONUS, optional=True),
            Number("save", "Save bonus", -MAX_BONUS, MAX_BONUS, optional=True),
            Number("dice", "Damage dice", 0, MAX_DICE, optional=True),
            Number("die", "Their sides", MIN_DIE, MAX_DIE, optional=True),
            Pick(
                "conditions",
                "Conditions",
                word_choices(CONDITIONS),
                optional=True,
                most=len(CONDITIONS),
            ),
        )
