"""The table's options, where the text can be read two ways."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from gamenight.core import EVERYONE, Chapter, Choice, Command, Context, Offer, Pick, Seat, refuse
from gamenight.games.minimus.model.rounds import trading
from gamenight.games.minimus.state import Rounding, State

chapter = Chapter[State]()
MEANINGS: dict[str, tuple[str, dict[str | int, str]]] = {
    "rounding": ("Dividing a margin", {"down": "Round down", "nearest": "Round to the nearest"}),
    "out_at": ("Out of the fight", {9: "From an adjusted 9", 8: "From an adjusted 8"}),
    "goal_payout": (
        "A completed goal",
        {"each": "Two bennies for each on it", "flat": "Two bennies in all"},
    ),
    "deck": ("Cards", {"screen": "Dealt on screen", "real": "From our own deck"}),
}


class SetOptions(Command):
    """The GM sets the table's options. What is left out stays as it is."""

    rounding: Rounding | None = None
    out_at: Literal[9, 8] | None = None
    goal_payout: Literal["each", "flat"] | None = None
    deck: Literal["screen", "real"] | None = None


def why_not_change_decks(state: State) -> str:
    return "Finish the card trade before you change decks." if trading.is_trading(state) else ""


@chapter.rule
def set_options(state: State, seat: Seat, command: SetOptions, ctx: Context) -> None:
    seat.must_be_host("set the table's options")
    wanted = command.fields().items()
    changes = {name: to for name, to in wanted if to not in (None, getattr(state.options, name))}
    if "deck" in changes:
        refuse(why_not_change_decks(state))
    state.options = replace(state.options, **changes)
    news = []
    for name, value in changes.items():
        label, meanings = MEANINGS[name]
        news.append(f"{label}: {meanings[value].lower()}.")
    ctx.tell(EVERYONE, " ".join(news) or "The options stay as they are.", rule="options")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and not why_not_change_decks(state):
        blanks = (
            Pick(
                name,
                label,
                [Choice(*each) for each in values.items()],
                getattr(state.options, name),
            )
            for name, (label, values) in MEANINGS.items()
        )
        yield Offer.of(SetOptions, "Table options", *blanks, menu="Minimus")
