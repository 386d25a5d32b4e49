"""How fast the computer plays, and pausing it."""

from collections.abc import Iterator
from typing import get_args

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Pick, Seat
from gamenight.games.d20.chapters.computer.handing_over import MENU
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.choices import word_choices
from gamenight.games.d20.state import State
from gamenight.games.d20.state.computer import Pace

chapter = Chapter[State]()


class PauseComputer(Command):
    """The host stops the computer. Anyone may let it play on."""

    paused: bool = True


class SetPace(Command):
    """The host says how long the computer waits before each move."""

    pace: Pace


def is_paused(state: State) -> bool:
    return state.computer.paused or state.computer.held


@chapter.rule
def pause_computer(state: State, seat: Seat, command: PauseComputer, ctx: Context) -> None:
    if command.paused:
        seat.must_run_table("pause the computer")
    state.computer.paused = command.paused
    ctx.carry_on()


@chapter.rule
def set_pace(state: State, seat: Seat, command: SetPace, ctx: Context) -> None:
    seat.must_run_table("set the computer's pace")
    state.computer.pace = command.pace
    ctx.tell(EVERYONE, f"The computer plays at a {command.pace} pace.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not computer.has_work(state):
        return
    if is_paused(state):
        yield Offer.of(PauseComputer, "Let the computer play on", paused=False, menu=MENU)
    elif seat.runs_table:
        yield Offer.of(PauseComputer, "Pause the computer", paused=True, menu=MENU)
    if seat.runs_table:
        pace = Pick("pace", "Pace", word_choices(get_args(Pace)), state.computer.pace)
        yield Offer.of(SetPace, "The computer's pace", pace, menu=MENU)
