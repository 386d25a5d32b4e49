"""Plots and play sessions, and what each resets."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Refusal, Seat, Text
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Label

chapter = Chapter[State]()


class BeginPlot(Command):
    title: Label = ""


class EndPlot(Command):
    pass


class BeginSession(Command):
    """Begins a plot too, if none is running."""


class EndSession(Command):
    pass


@chapter.rule
def gm_begins_plot(state: State, seat: Seat, command: BeginPlot, ctx: Context) -> None:
    seat.must_be_host("begin a plot")
    sessions.begin_plot(state, ctx, command.title)


@chapter.rule
def gm_ends_plot(state: State, seat: Seat, command: EndPlot, ctx: Context) -> None:
    seat.must_be_host("end a plot")
    if not state.in_plot:
        raise Refusal("No plot is running.")
    if state.in_session:
        sessions.end_session(state, ctx)
    state.in_plot = False
    for character in state.characters:
        character.introduction = ""
    name = f" “{state.plot_title}”" if state.plot_title else ""
    ctx.tell(EVERYONE, f"The plot{name} comes to its end.", rule="sessions", story="beat")


@chapter.rule
def gm_begins_session(state: State, seat: Seat, command: BeginSession, ctx: Context) -> None:
    seat.must_be_host("begin a play session")
    sessions.begin_session(state, ctx)


@chapter.rule
def gm_ends_session(state: State, seat: Seat, command: EndSession, ctx: Context) -> None:
    seat.must_be_host("end a play session")
    sessions.end_session(state, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    session = f"session-{state.session}"
    plot = f"plot-{state.plot}"
    if state.in_session:
        yield Offer.of(EndSession, "End the play session", answers=session)
    else:
        yield Offer.of(BeginSession, "Begin a play session", answers=session)
    if state.in_plot:
        yield Offer.of(EndPlot, "End the plot", answers=plot)
    else:
        title = Text("title", "Title", optional=True, max_length=80)
        yield Offer.of(BeginPlot, "Begin a plot", title, answers=plot)
