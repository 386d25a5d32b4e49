"""Writing and sorting scene cards."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    GM,
    Chapter,
    Command,
    Context,
    Data,
    Id,
    Malformed,
    Offer,
    Refusal,
    Seat,
    counted,
    refuse,
)
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.desk import card_file
from gamenight.games.minimus.model.map import plans
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import (
    MAX_CARDS,
    SceneCard,
    SceneCardText,
    SessionNumber,
    Stroke,
)

chapter = Chapter[State]()

PARTS = SceneCardText.__struct_fields__


class WriteCard(Command):
    """The GM writes a new scene card or, with `card`, rewrites one. Only the title is needed.

    With `only`, a rewrite takes just those fields of `text`, and the rest stay as they are.
    """

    text: SceneCardText
    card: Id = ""
    only: Annotated[list[Id], Meta(max_length=len(PARTS))] | None = None


class MoveCard(Command):
    """The GM moves a card to another play session or stroke of the W, or before another."""

    card: Id
    session: SessionNumber | None = None
    stroke: Stroke | None = None
    before: Id = ""


class DropCard(Command):
    """The GM throws a scene card away."""

    card: Id


class ClearPlayedCards(Command):
    """The GM clears the played cards for the next plot. The chronicle keeps what was played."""


@chapter.rule
def write_card(state: State, seat: Seat, command: WriteCard, ctx: Context) -> None:
    seat.must_be_host("write scene cards")
    desk = state.desk
    text = command.text
    if command.card and command.only is not None:
        if unknown := [each for each in command.only if each not in PARTS]:
            raise Refusal(f"A card has no part called “{unknown[0]}”.")
        edits = {part: getattr(text, part) for part in command.only}
        text = replace(card_file.card_with(desk, command.card).text, **edits)
    refuse(card_file.why_not_playable(state, text))
    text.title = text.title.strip()
    text.npcs = [line.strip() for line in text.npcs if line.strip()]
    for line in text.npcs:
        try:
            npcs.read(ctx, line)
        except Malformed as error:
            raise Malformed(f"In the NPC line “{line}”: {error}") from error
    for ids in (text.protagonists, text.cast, text.goals, text.flaws):
        ids[:] = dict.fromkeys(ids)
    if command.card:
        card_file.card_with(desk, command.card).text = text
    elif len(desk.cards) >= MAX_CARDS:
        raise Refusal(f"The desk holds {MAX_CARDS} cards at most. Clear the played ones first.")
    else:
        desk.cards.append(SceneCard(ctx.new_id(), text))
    # A card may be drafted for days, while people, goals and other cards come and go.
    plans.prune_cards(desk)
    card_file.prune_plans(state)
    ctx.tell(GM, f"You write the card “{text.title}”.", kind="desk")


@chapter.rule
def move_card(state: State, seat: Seat, command: MoveCard, ctx: Context) -> None:
    seat.must_be_host("sort scene cards")
    desk = state.desk
    card = card_file.card_with(desk, command.card)
    if command.session is not None:
        card.text.session = command.session
    if command.stroke is not None:
        card.text.stroke = command.stroke
    if command.before and command.before != card.id:
        follower = card_file.card_with(desk, command.before)
        desk.cards.remove(card)
        desk.cards.insert(desk.cards.index(follower), card)
    ctx.tell(GM, f"You move the card “{card.text.title}”.", kind="desk")


@chapter.rule
def drop_card(state: State, seat: Seat, command: DropCard, ctx: Context) -> None:
    seat.must_be_host("throw a card away")
    card = card_file.card_with(state.desk, command.card)
    state.desk.cards.remove(card)
    plans.prune_cards(state.desk)
    ctx.tell(GM, f"You throw away the card “{card.text.title}”.", kind="desk")


@chapter.rule
def clear_played_cards(state: State, seat: Seat, command: ClearPlayedCards, ctx: Context) -> None:
    seat.must_be_host("clear the played cards")
    desk = state.desk
    before = len(state.desk.cards)
    desk.cards = [each for each in desk.cards if each.result is None]
    plans.prune_cards(desk)
    ctx.tell(GM, f"You clear {counted(before - len(desk.cards), 'played card')}.", kind="desk")


@chapter.offers
def card_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    cards = state.desk.cards
    card = Data("card", "The card’s id")
    yield Offer.of(WriteCard, "Write a scene card", Data("text", "The card’s title and parts"))
    if cards:
        yield Offer.of(MoveCard, "Move a card", card)
        yield Offer.of(DropCard, "Throw a card away", card)
    if any(each.result for each in cards):
        yield Offer.of(ClearPlayedCards, "Clear the played cards", answers=f"after-{state.scenes}")
