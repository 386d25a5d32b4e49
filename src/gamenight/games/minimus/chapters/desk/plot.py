"""The GM's outline: play sessions, acts, the W, the story so far and plans for each character."""

from collections.abc import Iterator
from typing import Annotated
from zlib import crc32

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    GM,
    HOST,
    Chapter,
    Command,
    Context,
    Data,
    Id,
    Line,
    Name,
    Number,
    Offer,
    Prose,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map.plans import prune_cards
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import (
    MAX_ACTS,
    MAX_HOURS,
    MAX_SESSIONS,
    STROKES,
    Act,
    Hours,
    PlotsOwnNotes,
    SessionNumber,
)
from gamenight.games.minimus.state.people import Character, Notes

chapter = Chapter[State]()


class OutlinePlot(Command):
    """The GM outlines the plot. What is left out stays as it is, and so does a stroke given as
    null.

    `hours` is the length of one play session, and `strokes` says what happens on each stroke of
    the W.
    """

    sessions: SessionNumber | None = None
    hours: Hours | None = None
    story_so_far: Prose | None = None
    notes: PlotsOwnNotes | None = None
    genre: Line | None = None
    strokes: Annotated[list[Line | None], Meta(min_length=STROKES, max_length=STROKES)] | None = (
        None
    )


class WriteAct(Command):
    """The GM adds an act or, with `act`, changes one. What is left out stays as it is."""

    title: Name | None = None
    notes: Notes | None = None
    act: Id = ""


class DropAct(Command):
    """The GM drops an act. Its cards stay, in no act."""

    act: Id


class PlanForCharacter(Command):
    """The GM notes a character's immediate problem, and plans for their flaw and secrets."""

    character: Id
    problem: Line | None = None
    flaw_plan: Line | None = None
    secret_plan: Line | None = None
    notes: Notes | None = None


class ResolveFlaw(Command):
    """The GM ends the story of a character's flaw, and takes it off the sheet. `how` goes into the
    chronicle.
    """

    character: Id
    how: Line = ""


@chapter.rule
def outline_plot(state: State, seat: Seat, command: OutlinePlot, ctx: Context) -> None:
    seat.must_be_host("outline the plot")
    plot = state.desk.plot
    for name in ("sessions", "hours", "story_so_far", "notes", "genre"):
        if (value := getattr(command, name)) is not None:
            setattr(plot, name, value)
    for index, stroke in enumerate(command.strokes or ()):
        if stroke is not None:
            plot.strokes[index] = stroke
    ctx.tell(GM, "You work on the plot’s outline.", kind="desk")


def why_not_add_act(state: State) -> str:
    return f"A plot has {MAX_ACTS} acts at most." if len(state.desk.plot.acts) >= MAX_ACTS else ""


@chapter.rule
def write_act(state: State, seat: Seat, command: WriteAct, ctx: Context) -> None:
    seat.must_be_host("write an act")
    acts = state.desk.plot.acts
    if command.act:
        act = _act(state, command.act)
    elif command.title is None:
        raise Refusal("A new act needs a title.")
    else:
        refuse(why_not_add_act(state))
        act = Act(ctx.new_id(), command.title)
        acts.append(act)
    if command.title is not None:
        act.title = command.title.strip()
    if command.notes is not None:
        act.notes = command.notes
    ctx.tell(GM, f"You write the act “{act.title}”.", kind="desk")


@chapter.rule
def drop_act(state: State, seat: Seat, command: DropAct, ctx: Context) -> None:
    seat.must_be_host("drop an act")
    act = _act(state, command.act)
    state.desk.plot.acts.remove(act)
    prune_cards(state.desk)
    ctx.tell(GM, f"You drop the act “{act.title}”.", kind="desk")


def _act(state: State, act_id: str) -> Act:
    if act := lookup.find(state.desk.plot.acts, act_id):
        return act
    raise Refusal("That act is no longer in the plot.")


@chapter.rule
def plan_for_character(state: State, seat: Seat, command: PlanForCharacter, ctx: Context) -> None:
    seat.must_be_host("make plans for a character")
    character = lookup.get(state.characters, command.character, "character")
    thread = state.desk.plot.thread_of(character.id)
    for name in ("problem", "flaw_plan", "secret_plan", "notes"):
        if (value := getattr(command, name)) is not None:
            setattr(thread, name, value.strip())
    ctx.tell(GM, f"You make plans for {character.name}.", kind="desk")


def why_not_resolve_flaw(character: Character) -> str:
    return "" if character.flaw else f"{character.name} has no flaw to resolve."


@chapter.rule
def resolve_flaw(state: State, seat: Seat, command: ResolveFlaw, ctx: Context) -> None:
    seat.must_be_host("resolve a flaw")
    character = lookup.get(state.characters, command.character, "character")
    refuse(why_not_resolve_flaw(character))
    how = f" {sentence(command.how)}" if command.how.strip() else ""
    text = f"{character.name} is free of the flaw “{character.flaw}”.{how}"
    ctx.tell(EVERYONE, text, rule="gm-advice", story="beat")
    character.flaw = ""
    character.flaw_used_in = 0
    for card in state.desk.cards:
        card.text.flaws = [each for each in card.text.flaws if each != character.id]
    asked = (character.seat, HOST) if character.seat else GM
    ctx.tell(asked, f"Would {character.name}’s player like a new flaw?", rule="gm-advice")


@chapter.offers
def plot_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    plot = state.desk.plot
    yield Offer.of(
        OutlinePlot,
        "Outline the plot",
        Number("sessions", "Play sessions", 1, MAX_SESSIONS, plot.sessions),
        Number("hours", "Hours in each", 1, MAX_HOURS, plot.hours),
        Text("story_so_far", "The story so far", optional=True),
    )
    if not why_not_add_act(state):
        yield Offer.of(WriteAct, "Add an act", Text("title", "Title", max_length=NAME_LENGTH))
    if plot.acts:
        yield Offer.of(DropAct, "Drop an act", Data("act", "The act’s id"))
    if state.characters:
        who = Data("character", "A character’s id")
        problem = Text("problem", "Immediate problem")
        yield Offer.of(PlanForCharacter, "Plan for a character", who, problem)
    for character in state.characters:
        if character.condition != "dead" and not why_not_resolve_flaw(character):
            yield Offer.of(
                ResolveFlaw,
                "Resolve the flaw",
                Text("how", "How it ended", optional=True),
                character=character.id,
                answers=f"flaw-{crc32(character.flaw.encode())}",
            )
