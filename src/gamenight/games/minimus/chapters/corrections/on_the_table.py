"""The GM's corrections of what is on the table rather than on a sheet."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Name,
    Number,
    Offer,
    Pick,
    Prose,
    Refusal,
    Seat,
    Text,
    refuse,
    signed,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.rolls.rolling import Situation
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Label
from gamenight.games.minimus.state.steps import DECK_SIZE, Contest, Part, Round, Side

chapter = Chapter[State]()
MAX_PLOT_SESSIONS = 999
MAX_CORRECTION = 99
CORRECTION = "The GM's correction"


class AdjustRoll(Command):
    """The GM adds to one side's total. What the roll did is worked out again."""

    roll: Id
    actor: Id
    by: Situation


class SetCard(Command):
    """The GM changes someone's card once the cards are up, or enters one from a real deck.

    `rank` is "2" to "10", "J", "Q", "K", "A" or "Joker".
    """

    actor: Id
    rank: Name


class CorrectScene(Command):
    """The GM rewrites the open scene's title and setting."""

    title: Name
    setting: Prose = ""


class CorrectPlot(Command):
    """The GM corrects the plot's title, and `session`, the number of play sessions begun in it."""

    title: Label = ""
    session: Annotated[int, Meta(ge=0, le=MAX_PLOT_SESSIONS)] | None = None


def _corrected_by(side: Side) -> int:
    return sum(part.value for part in side.parts if part.name == CORRECTION)


def _sides_with_dice(contest: Contest) -> list[Side]:
    return [side for side in contest.sides if side.tries]


@chapter.rule
def adjust_roll(state: State, seat: Seat, command: AdjustRoll, ctx: Context) -> None:
    seat.must_be_host("make a correction")
    actor = cast.actor_of(state, command.actor)
    contest = lookup.get(state.contests, command.roll, "roll on the table")
    side = next((side for side in _sides_with_dice(contest) if side.actor == actor.id), None)
    if not side:
        raise Refusal(f"{actor.name} threw no die in that roll.")
    correction = _corrected_by(side) + command.by
    if abs(correction) > MAX_CORRECTION:
        raise Refusal(f"A roll can be corrected by {MAX_CORRECTION} at most.")
    side.parts = [part for part in side.parts if part.name != CORRECTION]
    side.parts.append(Part(CORRECTION, correction))
    does = f"has {signed(command.by)} from the GM"
    contests.tell_side(state, ctx, contest, side, does, rule="corrections")
    contests.land(state, ctx, contest)


def _spare_cards(round_: Round) -> dict[str, int]:
    """A card of each rank that nobody holds, by the rank's name."""
    held = {slot.card for slot in round_.slots}
    return {deck.RANKS[deck.rank_of(card)]: card for card in range(DECK_SIZE) if card not in held}


def why_not_set_card(state: State, actor: Actor) -> str:
    if deck.why_not_in_phase(state, "acting") or not deck.slot_of(state, actor.id):
        return f"{actor.name} has no place among cards that are face up."
    return ""


@chapter.rule
def set_card(state: State, seat: Seat, command: SetCard, ctx: Context) -> None:
    seat.must_be_host("set a card")
    actor = cast.actor_of(state, command.actor)
    refuse(why_not_set_card(state, actor))
    spare = _spare_cards(deck.round_in(state, "acting"))
    if command.rank not in spare:
        raise Refusal(f"The ranks left to give are {', '.join(spare)}.")
    card = spare[command.rank]
    slot = deck.place_of(state, actor)
    slot.card = card
    slot.face_up = True
    state.drawn = sorted({*state.drawn, card})
    text = f"The GM gives {actor.name} {deck.spoken(card)}."
    ctx.tell(cast.audience(actor), text, kind="correction", rule="corrections")


@chapter.rule
def correct_scene(state: State, seat: Seat, command: CorrectScene, ctx: Context) -> None:
    seat.must_be_host("correct the scene")
    scene = scenes.current(state)
    scene.title = tidy(command.title)
    scene.setting = command.setting.strip()
    text = f"The GM corrects the scene to “{scene.title}”. {scene.setting}"
    ctx.tell(EVERYONE, text.strip(), kind="correction", rule="corrections")


@chapter.rule
def correct_plot(state: State, seat: Seat, command: CorrectPlot, ctx: Context) -> None:
    seat.must_be_host("correct the plot")
    refuse(sessions.why_no_plot(state))
    state.plot_title = tidy(command.title)
    if command.session is not None:
        state.plot_sessions = command.session
    title = f"“{state.plot_title}”" if state.plot_title else "untitled"
    text = f"The GM corrects the plot: {title}, at play session {state.plot_sessions}."
    ctx.tell(EVERYONE, text, kind="correction", rule="corrections")


def _adjusting(state: State, contest: Contest) -> Iterator[Offer]:
    rollers = cast.choices(cast.actor_of(state, side.actor) for side in _sides_with_dice(contest))
    if rollers:
        whose = Pick("actor", "Whose total", rollers, value=rollers[0].value)
        by = Number("by", "Add", low=-20, high=20, value=1)
        now = ":".join([contest.id, *(str(_corrected_by(side)) for side in contest.sides)])
        yield Offer.of(AdjustRoll, "Correct this roll", whose, by, roll=contest.id, answers=now)


def _setting_cards(state: State, round_: Round) -> Iterator[Offer]:
    dealt = (cast.actor_of(state, slot.actor) for slot in round_.slots)
    who = cast.choices(actor for actor in dealt if not why_not_set_card(state, actor))
    if who and len(round_.slots) < DECK_SIZE:
        ranks = [Choice(rank, rank) for rank in _spare_cards(round_)]
        blanks = Pick("actor", "Whose", who), Pick("rank", "Card", ranks)
        yield Offer.of(SetCard, "Set a card", *blanks, answers=round_.id)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    for contest in contests.on_show(state, seat):
        yield from _adjusting(state, contest)
    if state.round:
        yield from _setting_cards(state, state.round)
    if scene := state.scene:
        title = Text("title", "Title", scene.title, max_length=NAME_LENGTH)
        setting = Text("setting", "Setting", scene.setting, optional=True, max_length=PROSE_LENGTH)
        label = "Correct the scene for everyone"
        yield Offer.of(CorrectScene, label, title, setting, menu="Minimus", answers=scene.id)
    if not sessions.why_no_plot(state):
        title = Text("title", "Title", state.plot_title, optional=True, max_length=NAME_LENGTH)
        begun = Number("session", "Play sessions begun", 0, MAX_PLOT_SESSIONS, state.plot_sessions)
        label = "Correct the plot for everyone"
        now = f"{state.plot}:{state.session}"
        yield Offer.of(CorrectPlot, label, title, begun, menu="Minimus", answers=now)
