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
)
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Label
from gamenight.games.minimus.state.steps import DECK_SIZE, Round

chapter = Chapter[State]()
MAX_PLOT_SESSIONS = 999


class SetCard(Command):
    """Once the cards are up. It also enters a card from a real deck. `rank` is "2" to "Joker"."""

    actor: Id
    rank: Name


class CorrectScene(Command):
    title: Name
    setting: Prose = ""


class CorrectPlot(Command):
    """`session` counts the play sessions begun in this plot."""

    title: Label = ""
    session: Annotated[int, Meta(ge=0, le=MAX_PLOT_SESSIONS)] | None = None


def _spare_cards(round_: Round) -> dict[str, int]:
    held = {slot.card for slot in round_.slots}
    return {deck.RANKS[deck.rank_of(card)]: card for card in range(DECK_SIZE) if card not in held}


@chapter.rule
def set_card(state: State, seat: Seat, command: SetCard, ctx: Context) -> None:
    seat.must_be_host("set a card")
    actor = cast.actor_of(state, command.actor)
    slot = deck.slot_of(state, command.actor)
    if not (state.round and state.round.phase == "acting" and slot):
        raise Refusal(f"{actor.name} has no place among cards that are face up.")
    spare = _spare_cards(state.round)
    if command.rank not in spare:
        raise Refusal(f"The ranks left to give are {', '.join(spare)}.")
    card = slot.card = spare[command.rank]
    slot.face_up = True
    state.drawn = sorted({*state.drawn, card})
    text = f"The GM gives {actor.name} {deck.spoken(card)}."
    ctx.tell(cast.audience(actor), text, kind="correction", rule="corrections")


@chapter.rule
def correct_scene(state: State, seat: Seat, command: CorrectScene, ctx: Context) -> None:
    seat.must_be_host("correct the scene")
    if not (scene := state.scene):
        raise Refusal("No scene is open.")
    scene.title = tidy(command.title)
    scene.setting = command.setting.strip()
    text = f"The GM corrects the scene to “{scene.title}”. {scene.setting}"
    ctx.tell(EVERYONE, text.strip(), kind="correction", rule="corrections")


@chapter.rule
def correct_plot(state: State, seat: Seat, command: CorrectPlot, ctx: Context) -> None:
    seat.must_be_host("correct the plot")
    if not state.in_plot:
        raise Refusal("No plot is running.")
    state.plot_title = tidy(command.title)
    if command.session is not None:
        state.plot_sessions = command.session
    title = f"“{state.plot_title}”" if state.plot_title else "untitled"
    text = f"The GM corrects the plot: {title}, at play session {state.plot_sessions}."
    ctx.tell(EVERYONE, text, kind="correction", rule="corrections")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if (round_ := state.round) and round_.phase == "acting" and 0 < len(round_.slots) < DECK_SIZE:
        who = cast.choices(cast.actor_of(state, slot.actor) for slot in round_.slots)
        ranks = [Choice(rank, rank) for rank in _spare_cards(round_)]
        blanks = Pick("actor", "Whose", who), Pick("rank", "Card", ranks)
        yield Offer.of(SetCard, "Set a card", *blanks, answers=round_.id)
    if scene := state.scene:
        title = Text("title", "Title", scene.title, max_length=80)
        setting = Text("setting", "Setting", scene.setting, optional=True, max_length=4000)
        label = "Correct the scene for everyone"
        yield Offer.of(CorrectScene, label, title, setting, menu="Minimus", answers=scene.id)
    if state.in_plot:
        title = Text("title", "Title", state.plot_title, optional=True, max_length=80)
        begun = Number("session", "Play sessions begun", 0, MAX_PLOT_SESSIONS, state.plot_sessions)
        label = "Correct the plot for everyone"
        now = f"{state.plot}:{state.session}"
        yield Offer.of(CorrectPlot, label, title, begun, menu="Minimus", answers=now)
