"""The GM's corrections of a sheet."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta

from gamenight.core import (
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Line,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    signed,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, death, secrets, sheets
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.rolls.rolling import Situation
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_ABILITIES,
    MAX_BENNIES,
    MAX_EVENTS,
    MAX_GOAL_BENNIES,
    MAX_RANK,
    MAX_SKILLS,
    MAX_WOUNDS,
    Actor,
    Bennies,
    Character,
    Condition,
    Npc,
    Skill,
    Wound,
    WoundLevel,
)
from gamenight.games.minimus.state.steps import Part, Side

chapter = Chapter[State]()
CORRECTION = "The GM's correction"
CONDITIONS = {
    "able": "able",
    "out": "out of the fight",
    "may-be-dead": "maybe dead",
    "dead": "dead",
}

Figure = Literal["bennies", "goal_bennies", "rank", "boosts", "uses", "at_will", "bonus", "used"]
Wording = Literal["name", "role", "flaw", "skill", "ability", "event", "goal"]


class Correct(Command):
    """`of` is the goal's or item detail's id, or the skill's or ability's name."""

    actor: Id
    what: Figure
    to: Bennies
    of: Line = ""


class CorrectText(Command):
    """`of` is the goal's id, or the old words. An empty `of` adds, and an empty `to` removes."""

    actor: Id
    what: Wording
    to: Line
    of: Line = ""


class SetWounds(Command):
    actor: Id
    levels: Annotated[list[WoundLevel], Meta(max_length=MAX_WOUNDS)]


class SetCondition(Command):
    actor: Id
    condition: Condition


class AdjustRoll(Command):
    """Add to one side's total. What the roll did is worked out again."""

    roll: Id
    actor: Id
    by: Situation


class RemoveActor(Command):
    """Strike a character or an NPC from the table."""

    actor: Id


def _subject(state: State, seat: Seat, actor_id: str) -> Actor:
    seat.must_be_host("make a correction")
    return cast.actor_of(state, actor_id)


def _tell(state: State, ctx: Context, actor: Actor, what: str, old: object, new: object) -> None:
    text = f"The GM corrects {actor.name}'s {what} from {old} to {new}."
    ctx.tell(cast.edit_audience(state, actor), text, kind="correction", rule="corrections")


def _skill(actor: Actor, name: str) -> Skill:
    if not (skill := lookup.named(actor.skills, name)):
        raise Refusal(f"{actor.name} has no skill called “{name}”.")
    return skill


def _figure(actor: Actor, what: Figure, of: str) -> tuple[object, str, int, str]:
    """The record, its field, the most it can hold, and what the log calls it."""
    match what:
        case "bennies":
            return actor, "bennies", MAX_BENNIES, "bennies"
        case "goal_bennies":
            goal = lookup.get(actor.goals, of, "goal")
            return goal, "bennies", MAX_GOAL_BENNIES, f"bennies on “{goal.text}”"
        case "rank":
            return _skill(actor, of), "rank", MAX_RANK, f"rank in {of}"
        case "boosts":
            return _skill(actor, of), "boosts", 2, f"boosts of {of}"
        case "uses":
            return abilities.ability_of(actor, of), "uses", MAX_BENNIES, f"uses of {of}"
        case "at_will":
            return abilities.ability_of(actor, of), "at_will", 1, f"{of} being at will"
        case "used":
            detail = lookup.get((d for item in actor.items for d in item.details), of, "detail")
            return detail, "used", 1, f"“{detail.text}” being used up"
        case "bonus":
            if not isinstance(actor, Npc):
                raise Refusal("Only an NPC has a general bonus.")
            return actor, "bonus", MAX_RANK, "general bonus"


@chapter.rule
def correct(state: State, seat: Seat, command: Correct, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    record, field, most, what = _figure(actor, command.what, command.of)
    if command.to > most:
        raise Refusal(f"That value goes from 0 to {most}.")
    old = getattr(record, field)
    if isinstance(old, bool):
        setattr(record, field, bool(command.to))
        _tell(state, ctx, actor, what, ("no", "yes")[old], ("no", "yes")[command.to])
    else:
        setattr(record, field, command.to)
        _tell(state, ctx, actor, what, old, command.to)


def _reword_skill(actor: Actor, old: str, new: str) -> None:
    if not old:
        need_room(actor.skills, MAX_SKILLS, "skills on one sheet")
        actor.skills.append(Skill(new, 1))
    elif new:
        _skill(actor, old).name = new
    else:
        actor.skills.remove(_skill(actor, old))
    sheets.must_differ((skill.name for skill in actor.skills), "skill")


def _reword_ability(actor: Actor, old: str, new: str) -> None:
    if not old:
        need_room(actor.abilities, MAX_ABILITIES, "abilities on one sheet")
        actor.abilities.append(sheets.new_ability(new))
    elif new:
        abilities.ability_of(actor, old).name = sheets.new_ability(new).name
    else:
        actor.abilities.remove(abilities.ability_of(actor, old))
    sheets.must_differ((ability.name for ability in actor.abilities), "ability")


def _reword_event(character: Character, old: str, new: str) -> None:
    if not old:
        need_room(character.events, MAX_EVENTS, "life events")
        character.events.append(new)
    elif old in character.events:
        place = character.events.index(old)
        character.events[place : place + 1] = [new] if new else []
    else:
        raise Refusal("There is no such life event.")


def _reword_story(actor: Actor, what: Wording, old: str, new: str) -> str:
    if not isinstance(actor, Character):
        raise Refusal(f"An NPC has no {what}.")
    if what == "event":
        _reword_event(actor, old, new)
    elif what == "goal":
        goal = lookup.get(actor.goals, old, "goal")
        old = goal.text
        goal.text = new
        actor.goals = [each for each in actor.goals if each.text]
    elif what == "flaw":
        old = actor.flaw
        actor.flaw = new
        actor.awaits_flaw = False
    else:
        old = actor.role
        actor.role = new
    return old


@chapter.rule
def correct_text(state: State, seat: Seat, command: CorrectText, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    what = command.what
    old = command.of.strip()
    new = tidy(command.to)
    if not new and (what == "name" or not (old or what in ("role", "flaw"))):
        raise Refusal(f"Type the new {what}.")
    if len(new) > 80 and what in ("name", "role", "skill", "ability"):
        raise Refusal(f"That {what} is longer than 80 characters.")
    if what == "name":
        _tell(state, ctx, actor, what, f"“{actor.name}”", f"“{new}”")
        actor.name = new
        return
    if what == "skill":
        _reword_skill(actor, old, new)
    elif what == "ability":
        _reword_ability(actor, old, new)
    else:
        old = _reword_story(actor, what, old, new)
    _tell(
        state, ctx, actor, what, f"“{old}”" if old else "nothing", f"“{new}”" if new else "nothing"
    )


@chapter.rule
def set_wounds(state: State, seat: Seat, command: SetWounds, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    before = actor.wounds
    actor.wounds = []
    was = ", ".join(str(wound.level) for wound in before)
    for level in command.levels:
        wound = next((each for each in before if each.level == level), None)
        before = [each for each in before if each is not wound]
        actor.wounds.append(wound or Wound(ctx.new_id(), level))
    _tell(state, ctx, actor, "wounds", was or "none", ", ".join(map(str, command.levels)) or "none")


@chapter.rule
def set_condition(state: State, seat: Seat, command: SetCondition, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    if not cast.is_made(actor):
        raise Refusal(f"{actor.name}'s sheet is not finished yet.")
    old = actor.condition
    new = command.condition
    _tell(state, ctx, actor, "condition", CONDITIONS[old], CONDITIONS[new])
    if isinstance(actor, Character) and old == "dead" and new != "dead":
        if actor.seat and cast.character_at(state, actor.seat):
            actor.seat = None
            secrets.withhold_secrets(actor)
        actor.noble = actor.death_judged = False
        actor.heir = None
    if new == "dead" and old != "dead":
        death.die(ctx, actor, cast.edit_audience(state, actor))
    actor.condition = new


def _corrected_by(side: Side) -> int:
    return sum(part.value for part in side.parts if part.name == CORRECTION)


@chapter.rule
def adjust_roll(state: State, seat: Seat, command: AdjustRoll, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    contest = lookup.get(state.contests, command.roll, "roll on the table")
    side = next((side for side in contest.sides if side.actor == actor.id and side.tries), None)
    if not side:
        raise Refusal(f"{actor.name} threw no die in that roll.")
    so_far = _corrected_by(side)
    if abs(so_far + command.by) > 99:
        raise Refusal("A roll can be corrected by 99 at most.")
    side.parts = [part for part in side.parts if part.name != CORRECTION]
    side.parts.append(Part(CORRECTION, so_far + command.by))
    does = f"has {signed(command.by)} from the GM"
    contests.tell_side(state, ctx, contest, side, does, "corrections")
    contests.land(state, ctx, contest)


@chapter.rule
def remove_actor(state: State, seat: Seat, command: RemoveActor, ctx: Context) -> None:
    actor = _subject(state, seat, command.actor)
    scenes.withdraw_from_play(state, ctx, actor)
    state.characters = [each for each in state.characters if each is not actor]
    state.npcs = [each for each in state.npcs if each is not actor]
    text = f"{actor.name} leaves the story."
    ctx.tell(cast.edit_audience(state, actor), text, rule="corrections")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (actors := cast.everyone(state)):
        return
    who = Pick("actor", "Who", cast.choices(actors))
    bennies = Number("to", "Bennies", 0, MAX_BENNIES)
    yield Offer.of(Correct, "Correct bennies", who, bennies, what="bennies")
    yield Offer.of(CorrectText, "Rename", who, Text("to", "Name", max_length=80), what="name")
    levels = Pick("levels", "Wounds", [Choice(n, f"Level {n}") for n in (1, 2, 3)], most=3)
    yield Offer.of(SetWounds, "Correct wounds", who, levels)
    yield Offer.of(RemoveActor, "Remove from the table", who)
    if made := cast.choices(filter(cast.is_made, actors)):
        conditions = [Choice(each, CONDITIONS[each]) for each in get_args(Condition)]
        blanks = Pick("actor", "Who", made), Pick("condition", "Condition", conditions)
        yield Offer.of(SetCondition, "Correct a condition", *blanks)
    for contest in contests.on_show(state, seat):
        sides = cast.choices(cast.actor_of(state, s.actor) for s in contest.sides if s.tries)
        if sides:
            by = (
                Pick("actor", "Whose total", sides, sides[0].value),
                Number("by", "Add", -20, 20, 1),
            )
            now = ":".join([contest.id, *(str(_corrected_by(side)) for side in contest.sides)])
            yield Offer.of(AdjustRoll, "Correct this roll", *by, roll=contest.id, answers=now)
