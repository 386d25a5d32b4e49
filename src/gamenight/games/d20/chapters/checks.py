"""Checks of an ability, for whatever is not an attack or a defense."""

from collections.abc import Iterator

from msgspec.structs import asdict

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.choices import hero_choices, word_choices
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import (
    chosen_heroes,
    find_hero,
    own_hero,
    plays,
    standing,
    why_not_standing,
)
from gamenight.games.d20.model.heroes.thing_bonuses import from_things
from gamenight.games.d20.model.odds import Odds, Parts, Result
from gamenight.games.d20.model.story.playing import note_roll
from gamenight.games.d20.state import Call, Hero, State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_CALLS, MAX_TARGET, HeroIds, Target, Title
from gamenight.games.d20.state.terms import (
    ABILITIES,
    DIFFICULTIES,
    Ability,
    Difficulty,
    display_name,
)

chapter = Chapter[State]()


class Check(Command):
    """A hero rolls a check of an ability. A `target` takes the place of the difficulty."""

    ability: Ability
    difficulty: Difficulty = "normal"
    target: Target | None = None
    hero: Id = ""


class CallCheck(Command):
    """The GM asks these heroes, or all who stand, for a check. Play goes on meanwhile."""

    ability: Ability
    difficulty: Difficulty = "normal"
    target: Target | None = None
    heroes: HeroIds = []
    why: Title = ""


class AnswerCheck(Command):
    """A hero rolls the check with the id `step`, which the GM has called for."""

    step: Id


class CheckOdds(Odds):
    """The check as it was asked, and beside it the same check at each difficulty."""

    easy: Odds
    normal: Odds
    hard: Odds


def check_targets(house: HouseRules, level: int) -> dict[Difficulty, int]:
    rules = house.checks
    shifts: dict[Difficulty, int] = {"easy": rules.easy, "normal": 0, "hard": rules.hard}
    return {each: max(0, rules.target + level + shift) for each, shift in shifts.items()}


def check_target(state: State, difficulty: Difficulty, typed: int | None = None) -> int:
    return check_targets(state.house, state.level)[difficulty] if typed is None else typed


def check_parts(state: State, hero: Hero, ability: Ability) -> Parts:
    own = [("Level", sheet.level(state, hero)), (display_name(ability), sheet.mod(hero, ability))]
    return own + from_things(hero, ability, "checks") + sheet.hindrance(state, hero)


def roll_check(state: State, seat: Seat, call: Call, ctx: Context) -> None:
    hero = own_hero(state, seat, call.hero)
    refuse(why_not_standing(hero))
    parts = ctx.hold(f"check {call.id}", check_parts(state, hero, call.ability))
    bonus = odds.total(parts)
    what = f"{hero.name}'s {display_name(call.ability)} check"
    if call.why:
        what += f", “{call.why}”"
    face = ctx.die(20, odds.numbered_prompt(what, call.number), seat.id)
    success = face >= odds.face_needed(bonus, call.target)
    note_roll(state, call, hero, success=success)
    outcome = "success" if success else "failure"
    ctx.tell(
        EVERYONE,
        f"{what} ({odds.versus(face, bonus, call.target)}): {outcome}.",
        kind="check",
        rule="checks",
        modifiers=odds.as_modifiers(parts),
        data=Result(
            who=hero.name,
            what=what,
            face=face,
            total=face + bonus,
            target=call.target,
            success=success,
            outcome=outcome,
        ),
    )
    if call.why:
        verb = "succeeds" if success else "fails"
        why = call.why[0].upper() + call.why[1:]
        ctx.tell(EVERYONE, f"{why}: {hero.name} {verb}.", story="beat")


@chapter.rule
def check(state: State, seat: Seat, command: Check, ctx: Context) -> None:
    target = check_target(state, command.difficulty, command.target)
    unasked = Call(id="", hero=command.hero, ability=command.ability, target=target, why="")
    roll_check(state, seat, unasked, ctx)


@chapter.preview
def preview_check(state: State, seat: Seat, command: Check) -> CheckOdds:
    parts = check_parts(state, own_hero(state, seat, command.hero), command.ability)
    asked = odds.odds_of(parts, check_target(state, command.difficulty, command.target))
    return CheckOdds(
        **asdict(asked),
        easy=odds.odds_of(parts, check_target(state, "easy")),
        normal=odds.odds_of(parts, check_target(state, "normal")),
        hard=odds.odds_of(parts, check_target(state, "hard")),
    )


def why_no_call(state: State, heroes: list[Hero]) -> str:
    if len(state.calls) + len(heroes) > MAX_CALLS:
        return "Too many checks are waiting: roll or dismiss some first."
    return ""


@chapter.rule
def call_check(state: State, seat: Seat, command: CallCheck, ctx: Context) -> None:
    seat.must_be_host("call for a check")
    heroes = chosen_heroes(state, command.heroes)
    refuse(why_no_call(state, heroes))
    target = check_target(state, command.difficulty, command.target)
    why = command.why.strip()
    for hero in heroes:
        taken = [
            other.number
            for other in state.calls
            if other.hero == hero.id and other.ability == command.ability
        ]
        call = Call(
            id=ctx.new_id(),
            hero=hero.id,
            ability=command.ability,
            target=target,
            why=why,
            number=max(taken, default=0) + 1,
        )
        state.calls.append(call)
    state.asked += 1
    names = listed(hero.name for hero in heroes)
    text = f"The GM asks {names} for {display_name(command.ability)} against {target}"
    ctx.tell(EVERYONE, f"{text}, “{why}”." if why else f"{text}.", rule="checks")


def _find_call(state: State, step: str) -> Call:
    for call in state.calls:
        if call.id == step:
            return call
    raise Refusal("That check has already been settled.")


def call_odds(state: State, call: Call) -> Odds:
    return odds.odds_of(check_parts(state, find_hero(state, call.hero), call.ability), call.target)


@chapter.rule
def answer_check(state: State, seat: Seat, command: AnswerCheck, ctx: Context) -> None:
    call = _find_call(state, command.step)
    roll_check(state, seat, call, ctx)
    state.calls.remove(call)


@chapter.preview
def preview_answer(state: State, seat: Seat, command: AnswerCheck) -> Odds:
    return call_odds(state, _find_call(state, command.step))


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    heroes = [hero for hero in standing(state) if plays(seat, hero)]
    blanks = (
        Pick("ability", "Ability", word_choices(ABILITIES)),
        Pick("difficulty", "Difficulty", word_choices(DIFFICULTIES), value="normal"),
        Number("target", "Or a target number", 0, MAX_TARGET, optional=True),
    )
    if heroes:
        yield Offer.of(Check, "Make a check", Pick("hero", "Hero", hero_choices(heroes)), *blanks)
    if seat.is_host and heroes and not why_no_call(state, heroes):
        who = Pick("heroes", "Who (or everyone)", hero_choices(heroes), most=len(heroes))
        why = Text("why", "What for", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(CallCheck, "Call for a check", *blanks, who, why)
    for call in state.calls:
        if plays(seat, hero := find_hero(state, call.hero)):
            yield Offer.of(
                AnswerCheck, f"{hero.name}: {display_name(call.ability)} check", step=call.id
            )
