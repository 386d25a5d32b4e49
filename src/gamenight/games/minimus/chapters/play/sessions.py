"""Plots and play sessions, and what each resets."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Seat, Text, refuse
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Label

chapter = Chapter[State]()


class BeginPlot(Command):
    """The GM begins a plot, which gives each player's character three bennies."""

    title: Label = ""


class EndPlot(Command):
    """The GM ends the plot, and any play session that is running."""


class BeginSession(Command):
    """The GM begins a play session, and a plot too if none is running."""


class EndSession(Command):
    """The GM ends the play session. Until the next, bennies can buy ranks and abilities."""


def why_not_begin_plot(state: State) -> str:
    return "A plot is running. End it before you begin another." if state.in_plot else ""


@chapter.rule
def gm_begins_plot(state: State, seat: Seat, command: BeginPlot, ctx: Context) -> None:
    seat.must_be_host("begin a plot")
    refuse(why_not_begin_plot(state))
    sessions.begin_plot(state, ctx, command.title)


@chapter.rule
def gm_ends_plot(state: State, seat: Seat, command: EndPlot, ctx: Context) -> None:
    seat.must_be_host("end a plot")
    refuse(sessions.why_no_plot(state))
    if state.in_session:
        sessions.end_session(state, ctx)
    state.in_plot = False
    for character in state.characters:
        character.introduction = ""
    name = f" “{state.plot_title}”" if state.plot_title else ""
    ctx.tell(EVERYONE, f"The plot{name} comes to its end.", rule="sessions", story="beat")


def why_not_begin_session(state: State) -> str:
    return "A play session is already running." if state.in_session else ""


@chapter.rule
def gm_begins_session(state: State, seat: Seat, command: BeginSession, ctx: Context) -> None:
    seat.must_be_host("begin a play session")
    refuse(why_not_begin_session(state))
    sessions.begin_session(state, ctx)


def why_not_end_session(state: State) -> str:
    return "" if state.in_session else "No play session is running."


@chapter.rule
def gm_ends_session(state: State, seat: Seat, command: EndSession, ctx: Context) -> None:
    seat.must_be_host("end a play session")
    refuse(why_not_end_session(state))
    sessions.end_session(state, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    session = f"session-{state.session}"
    plot = f"plot-{state.plot}"
    if not why_not_end_session(state):
        yield Offer.of(EndSession, "End the play session", answers=session)
    if not why_not_begin_session(state):
        yield Offer.of(BeginSession, "Begin a play session", answers=session)
    if not sessions.why_no_plot(state):
        yield Offer.of(EndPlot, "End the plot", answers=plot)
    if not why_not_begin_plot(state):
        title = Text("title", "Title", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(BeginPlot, "Begin a plot", title, answers=plot)
