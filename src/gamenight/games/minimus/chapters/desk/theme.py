"""Setting a theme: a survey of two films, an auction of ten tokens, or neither."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Flag,
    Id,
    Line,
    Name,
    Number,
    Offer,
    Pick,
    Prose,
    Refusal,
    Seat,
    Text,
    counted,
    listed,
    refuse,
    signed,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.desk import auction
from gamenight.games.minimus.model.map.changes import IN_THE_OPEN
from gamenight.games.minimus.model.wording import same_name, sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.theme import (
    MAX_BIDDERS,
    MAX_ELEMENTS,
    TOKENS,
    Element,
    ElementBid,
    ElementKind,
    FilmAnswer,
    Films,
    Theme,
    ThemeStep,
)

chapter = Chapter[State]()

OPENINGS = {
    "survey": "The survey is open: name two films that you liked, and say why.",
    "auction": f"The theme auction is open. Everyone has {TOKENS} tokens.",
    "closed": "The talk about the theme is closed.",
}


class OpenThemeStep(Command):
    """The GM opens the survey of films or the theme auction, or closes both."""

    step: ThemeStep


class NameFilms(Command):
    """Answer the survey with up to two films that you liked, in place of any earlier answer."""

    films: Films


class DefineElement(Command):
    """Spend a token in the theme auction on something new that the story should have."""

    kind: ElementKind
    name: Name


class BidOnElement(Command):
    """Bid in the theme auction. Each token raises the element's importance by one or, with `lower`,
    lowers it.
    """

    element: Id
    tokens: Annotated[int, Meta(ge=1, le=TOKENS)] = 1
    lower: bool = False


class StrikeElement(Command):
    """The GM takes an element out of the auction, and its tokens go back."""

    element: Id


class SetTheme(Command):
    """The GM sets the theme, which closes the survey and the auction.

    `premise` is what everyone knows as the story opens. What is left out stays as it is.
    """

    statement: Line | None = None
    premise: Prose | None = None


@chapter.rule
def open_theme_step(state: State, seat: Seat, command: OpenThemeStep, ctx: Context) -> None:
    seat.must_be_host("open or close the survey and the auction")
    state.desk.theme.step = command.step
    _tell_the_table(state, ctx, OPENINGS[command.step])


def why_not_name_films(theme: Theme) -> str:
    return "" if theme.step == "survey" else "The survey is not open."


@chapter.rule
def name_films(state: State, seat: Seat, command: NameFilms, ctx: Context) -> None:
    theme = state.desk.theme
    refuse(why_not_name_films(theme))
    theme.survey = [each for each in theme.survey if each.seat != seat.id]
    if command.films:
        theme.survey.append(FilmAnswer(seat.id, seat.name, command.films))
    titles = listed(f"“{film.title}”" for film in command.films) or "no film"
    _tell_the_table(state, ctx, f"{seat.name} names {titles}.")


@chapter.rule
def define_element(state: State, seat: Seat, command: DefineElement, ctx: Context) -> None:
    theme = state.desk.theme
    name = command.name.strip()
    refuse(why_not_spend(theme, seat, tokens=1))
    if any(same_name(each.name, name) for each in theme.elements):
        raise Refusal(f"“{name}” is already in the auction. Bid on it instead.")
    if len(theme.elements) >= MAX_ELEMENTS:
        raise Refusal(f"The auction holds {MAX_ELEMENTS} elements at most.")
    theme.elements.append(Element(ctx.new_id(), command.kind, name, [ElementBid(seat.id, 1)]))
    text = f"{seat.name} spends a token on a new {command.kind}: {name}"
    _tell_the_table(state, ctx, sentence(text))


@chapter.rule
def bid_on_element(state: State, seat: Seat, command: BidOnElement, ctx: Context) -> None:
    theme = state.desk.theme
    refuse(why_not_spend(theme, seat, command.tokens))
    element = _element(theme, command.element)
    bid = next((each for each in element.bids if each.seat == seat.id), None)
    if bid is None:
        if len(element.bids) >= MAX_BIDDERS:
            raise Refusal(f"An element takes bids from {MAX_BIDDERS} seats at most.")
        element.bids.append(bid := ElementBid(seat.id))
    if command.lower:
        bid.lowered += command.tokens
    else:
        bid.raised += command.tokens
    worth = signed(auction.importance(element)).removeprefix("+")
    text = (
        f"{seat.name} bids {counted(command.tokens, 'token')} to "
        f"{'lower' if command.lower else 'raise'} “{element.name}” to {worth}."
    )
    _tell_the_table(state, ctx, text)


@chapter.rule
def strike_element(state: State, seat: Seat, command: StrikeElement, ctx: Context) -> None:
    seat.must_be_host("strike an element from the auction")
    element = _element(state.desk.theme, command.element)
    state.desk.theme.elements.remove(element)
    _tell_the_table(state, ctx, f"“{element.name}” is struck, and its tokens go back.")


@chapter.rule
def set_theme(state: State, seat: Seat, command: SetTheme, ctx: Context) -> None:
    seat.must_be_host("set the theme")
    theme = state.desk.theme
    if command.statement is not None:
        theme.statement = command.statement.strip()
    if command.premise is not None:
        theme.premise = command.premise.strip()
    theme.step = "closed"
    text = sentence(f"The theme: {theme.statement}") if theme.statement else "The theme is open."
    if state.in_session:
        ctx.tell(EVERYONE, text, kind="theme", rule="theme")
    else:
        ctx.tell(GM, f"{text} {IN_THE_OPEN}", kind="theme", rule="theme")


def _tell_the_table(state: State, ctx: Context, text: str) -> None:
    """Logs the survey's or the auction's talk for everyone, unless the GM is trying them alone."""
    ctx.tell(EVERYONE if state.players else GM, text, kind="theme", rule="theme")


def why_not_spend(theme: Theme, seat: Seat, tokens: int) -> str:
    if theme.step != "auction":
        return "The auction is not open."
    if (left := auction.tokens_left(theme, seat.id)) < tokens:
        return f"You have {counted(left, 'token')} left."
    return ""


def _element(theme: Theme, element_id: str) -> Element:
    if element := lookup.find(theme.elements, element_id):
        return element
    raise Refusal("That element is no longer in the auction.")


@chapter.offers
def theme_offers(state: State, seat: Seat) -> Iterator[Offer]:
    theme = state.desk.theme
    element = Pick("element", "Element", [Choice(each.id, each.name) for each in theme.elements])
    if seat.is_host:
        steps = [Choice(each, each.capitalize()) for each in OPENINGS if each != theme.step]
        yield Offer.of(OpenThemeStep, "Survey or auction", Pick("step", "Step", steps))
        yield Offer.of(SetTheme, "Set the theme", Text("statement", "Theme", theme.statement))
        if theme.elements:
            yield Offer.of(StrikeElement, "Strike an element", element)
    if not why_not_name_films(theme):
        yield Offer.of(NameFilms, "Name two films", Data("films", "Two films, and why"))
    if not why_not_spend(theme, seat, tokens=1):
        kinds = Pick("kind", "Kind", [Choice(each, each) for each in get_args(ElementKind)])
        name = Text("name", "Name", max_length=NAME_LENGTH)
        yield Offer.of(DefineElement, "Define an element", kinds, name)
        if theme.elements:
            left = auction.tokens_left(theme, seat.id)
            tokens = Number("tokens", "Tokens", low=1, high=left, value=1)
            yield Offer.of(BidOnElement, "Bid", element, tokens, Flag("lower", "Lower it"))
