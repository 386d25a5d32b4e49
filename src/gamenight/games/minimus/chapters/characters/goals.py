"""Goals: writing, rewriting and completing them."""

from collections.abc import Iterator

from gamenight.core import (
    Chapter,
    Command,
    Context,
    Data,
    Id,
    Line,
    Offer,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import growth, purse
from gamenight.games.minimus.model.characters.growth import GOALS_EACH
from gamenight.games.minimus.model.limits import need_room, why_no_room
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_EVENTS, MAX_GOALS, Character, Goal, Sentence

chapter = Chapter[State]()


class WriteGoal(Command):
    """Add a goal or, with `goal`, rewrite one, which turns its bennies into general ones."""

    text: Sentence
    goal: Id | None = None
    character: Id | None = None


class CompleteGoal(Command):
    """Complete a goal, and gain bennies for it. `event` is the life event that it becomes."""

    goal: Id
    event: Line = ""
    character: Id | None = None


def why_not_add_goal(seat: Seat, character: Character) -> str:
    if len(character.goals) >= GOALS_EACH and not seat.is_host:
        return "A character has two goals. Rewrite or complete one first."
    return why_no_room(character.goals, MAX_GOALS, "goals")


@chapter.rule
def write_goal(state: State, seat: Seat, command: WriteGoal, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    words = tidy(command.text)
    if command.goal is None:
        refuse(why_not_add_goal(seat, character))
        character.goals.append(Goal(ctx.new_id(), words))
        text = f"{character.name} takes on a goal: “{words}”"
    else:
        goal = lookup.get(character.goals, command.goal, "goal")
        if goal.text == words:
            raise Refusal("That is the same goal. Change its words to rewrite it.")
        text = f"{character.name} gives up “{goal.text}” for a new goal: “{words}”"
        if goal.bennies:
            text += f" ({purse.bennies(goal.bennies)} turned general)"
        purse.gain(character, goal.bennies)
        goal.text = words
        goal.bennies = 0
        state.claims = [claim for claim in state.claims if claim.goal != goal.id]
    in_story = character.stage == "ready" and state.in_plot and character.seat
    audience = cast.edit_audience(state, character)
    ctx.tell(audience, text, rule="goals", story="beat" if in_story else None)


@chapter.rule
def complete_goal(state: State, seat: Seat, command: CompleteGoal, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(cast.why_not_in_play(character))
    goal = lookup.get(character.goals, command.goal, "goal")
    need_room(character.events, MAX_EVENTS, "life events")
    character.goals.remove(goal)
    character.events.append(tidy(command.event) or f"Achieved: {goal.text}"[:LINE_LENGTH])
    paid = growth.payout(state, goal)
    purse.gain(character, paid)
    text = f"{character.name} achieves the goal “{goal.text}”, and gains {purse.bennies(paid)}."
    ctx.tell(cast.edit_audience(state, character), text, kind="bennie", rule="goals", story="beat")


def _completing(state: State, character: Character) -> Iterator[Offer]:
    for goal in character.goals:
        paid = growth.payout(state, goal)
        yield Offer.of(
            CompleteGoal,
            f"Complete “{goal.text}”, and gain {purse.bennies(paid)}",
            Text("event", "The life event that it becomes", optional=True),
            goal=goal.id,
            character=character.id,
            answers=goal.id,
        )


def _gms_writing(state: State) -> Iterator[Offer]:
    # The rule lets the GM go past two goals, but the screen does not suggest it.
    if short := [each for each in state.characters if len(each.goals) < GOALS_EACH]:
        yield Offer.of(WriteGoal, "Add a goal", cast.whose(short), Text("text", "Goal"))
    if with_goals := [each for each in state.characters if each.goals]:
        which = Data("goal", "The goal's id")
        yield Offer.of(
            WriteGoal, "Rewrite", cast.whose(with_goals), which, Text("text", "New goal")
        )


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in cast.party(state):
        if seat.is_host or each.seat == seat.id:
            yield from _completing(state, each)
    if seat.is_host:
        yield from _gms_writing(state)
    if not (character := cast.character_at(state, seat.id)):
        return
    now = ":".join([character.id, *(goal.id for goal in character.goals)])
    if not why_not_add_goal(seat, character):
        yield Offer.of(WriteGoal, "Add a goal", Text("text", "Goal"), answers=now)
    for goal in character.goals:
        yield Offer.of(WriteGoal, "Rewrite", Text("text", "New goal"), goal=goal.id, answers=now)
