"""The GM's corrections of a sheet's numbers, wounds and condition."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, get_args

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
    describe_change,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, corrections, death, secrets
from gamenight.games.minimus.model.people import stage
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rolls.numbers import MAX_BOOSTS
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_BENNIES,
    MAX_GOAL_BENNIES,
    MAX_RANK,
    MAX_WOUNDS,
    Actor,
    Bennies,
    Character,
    Condition,
    Npc,
    Wound,
    WoundLevel,
)

chapter = Chapter[State]()
CONDITIONS = {
    "able": "able",
    "out": "out of the fight",
    "may-be-dead": "maybe dead",
    "dead": "dead",
}

Figure = Literal["bennies", "goal_bennies", "rank", "boosts", "uses", "at_will", "bonus", "used"]


class Correct(Command):
    """The GM corrects a number on a sheet. For a yes or a no, `to` is 1 or 0.

    `of` is the goal's or item detail's id, or the skill's or ability's name.
    """

    actor: Id
    what: Figure
    to: Bennies
    of: Line = ""


class SetWounds(Command):
    """The GM replaces someone's wounds with wounds of these levels."""

    actor: Id
    levels: Annotated[list[WoundLevel], Meta(max_length=MAX_WOUNDS)]


class SetCondition(Command):
    """The GM says whether someone is able, out of the fight, maybe dead or dead."""

    actor: Id
    condition: Condition


class RemoveActor(Command):
    """The GM strikes a character or an NPC from the table."""

    actor: Id


class _Figure(NamedTuple):
    """Where a correctable value is kept, the most that it can be, and what the log calls it."""

    record: object
    field: str
    most: int
    called: str


def _figure(actor: Actor, what: Figure, of: str) -> _Figure:
    match what:
        case "bennies":
            return _Figure(actor, "bennies", MAX_BENNIES, "bennies")
        case "goal_bennies":
            goal = lookup.get(actor.goals, of, "goal")
            return _Figure(goal, "bennies", MAX_GOAL_BENNIES, f"bennies on “{goal.text}”")
        case "rank":
            return _Figure(corrections.skill_of(actor, of), "rank", MAX_RANK, f"rank in {of}")
        case "boosts":
            return _Figure(corrections.skill_of(actor, of), "boosts", MAX_BOOSTS, f"boosts of {of}")
        case "uses":
            return _Figure(abilities.ability_of(actor, of), "uses", MAX_BENNIES, f"uses of {of}")
        case "at_will":
            return _Figure(abilities.ability_of(actor, of), "at_will", 1, f"{of} being at will")
        case "used":
            stored = (detail for item in actor.items for detail in item.details)
            detail = lookup.get(stored, of, "detail")
            return _Figure(detail, "used", 1, f"“{detail.text}” being used up")
        case "bonus":
            if not isinstance(actor, Npc):
                raise Refusal("Only an NPC has a general bonus.")
            return _Figure(actor, "bonus", MAX_RANK, "general bonus")


@chapter.rule
def correct(state: State, seat: Seat, command: Correct, ctx: Context) -> None:
    actor = corrections.subject(state, seat, command.actor)
    figure = _figure(actor, command.what, command.of)
    if command.to > figure.most:
        raise Refusal(f"That value goes from 0 to {figure.most}.")
    old = getattr(figure.record, figure.field)
    new = bool(command.to) if isinstance(old, bool) else command.to
    setattr(figure.record, figure.field, new)
    corrections.tell(state, ctx, actor, describe_change(figure.called, old, new))


@chapter.rule
def set_wounds(state: State, seat: Seat, command: SetWounds, ctx: Context) -> None:
    actor = corrections.subject(state, seat, command.actor)
    old = ", ".join(str(wound.level) for wound in actor.wounds)
    # A wound whose level stays keeps its id and its words.
    unmatched = actor.wounds
    actor.wounds = []
    for level in command.levels:
        wound = next((each for each in unmatched if each.level == level), None)
        unmatched = [each for each in unmatched if each is not wound]
        actor.wounds.append(wound or Wound(ctx.new_id(), level))
    corrections.tell(
        state, ctx, actor, describe_change("wounds", old, ", ".join(map(str, command.levels)))
    )


@chapter.rule
def set_condition(state: State, seat: Seat, command: SetCondition, ctx: Context) -> None:
    actor = corrections.subject(state, seat, command.actor)
    refuse(cast.why_not_made(actor))
    old = actor.condition
    new = command.condition
    corrections.tell(
        state, ctx, actor, describe_change("condition", CONDITIONS[old], CONDITIONS[new])
    )
    if isinstance(actor, Character) and old == "dead" and new != "dead":
        if actor.seat and cast.character_at(state, actor.seat):
            actor.seat = None
            secrets.withhold_secrets(actor)
        actor.noble = actor.death_judged = False
        actor.heir = None
    if new == "dead" and old != "dead":
        death.die(ctx, actor, cast.edit_audience(state, actor))
    actor.condition = new


@chapter.rule
def remove_actor(state: State, seat: Seat, command: RemoveActor, ctx: Context) -> None:
    actor = corrections.subject(state, seat, command.actor)
    text = f"{actor.name} leaves the story."
    if isinstance(actor, Npc):
        stage.send_off(state, ctx, [actor])
        text = f"Exit {actor.name}." if actor.on_map else text
    else:
        scenes.withdraw_from_play(state, ctx, actor)
        state.characters = [each for each in state.characters if each is not actor]
    ctx.tell(cast.edit_audience(state, actor), text, rule="corrections")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (actors := cast.everyone(state)):
        return
    who = Pick("actor", "Who", cast.choices(actors))
    bennies = Number("to", "Bennies", 0, MAX_BENNIES)
    yield Offer.of(Correct, "Correct bennies", who, bennies, what="bennies")
    levels = Pick("levels", "Wounds", [Choice(n, f"Level {n}") for n in (1, 2, 3)], most=3)
    yield Offer.of(SetWounds, "Correct wounds", who, levels)
    yield Offer.of(RemoveActor, "Remove from the table", who)
    if made := cast.choices(actor for actor in actors if not cast.why_not_made(actor)):
        conditions = [Choice(each, CONDITIONS[each]) for each in get_args(Condition)]
        blanks = Pick("actor", "Who", made), Pick("condition", "Condition", conditions)
        yield Offer.of(SetCondition, "Correct a condition", *blanks)
