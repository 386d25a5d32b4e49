"""Writing and sorting scene cards."""

import re
from collections.abc import Iterator
from copy import deepcopy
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
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.desk import card_file
from gamenight.games.minimus.model.map import plans
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import (
    MAX_CARDS,
    Desk,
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
    """The GM moves a card to another play session or stroke of the W, or `before` or `after`
    another card.
    """

    card: Id
    session: SessionNumber | None = None
    stroke: Stroke | None = None
    before: Id = ""
    after: Id = ""


class CopyCard(Command):
    """The GM makes an unplayed copy of a card, which goes after it."""

    card: Id


class DropCard(Command):
    """The GM throws a scene card away."""

    card: Id


class ClearPlayedCards(Command):
    """The GM clears the played cards for the next plot. The chronicle keeps what was played."""


def why_no_room(desk: Desk) -> str:
    if len(desk.cards) >= MAX_CARDS:
        return f"The desk holds {MAX_CARDS} cards at most. Clear the played ones first."
    return ""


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
        card = card_file.card_with(desk, command.card)
        if text.act != card.text.act:
            desk.last_filed = card.id
        card.text = text
    else:
        refuse(why_no_room(desk))
        desk.last_filed = ctx.new_id()
        desk.cards.append(SceneCard(desk.last_filed, text))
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
    if command.before and command.after:
        raise Refusal("Put the card before one card or after one, not both.")
    if (beside := command.before or command.after) not in ("", card.id):
        neighbour = card_file.card_with(desk, beside)
        desk.cards.remove(card)
        place = desk.cards.index(neighbour)
        desk.cards.insert(place + 1 if command.after else place, card)
    ctx.tell(GM, f"You move the card “{card.text.title}”.", kind="desk")


def _title_of_copy(desk: Desk, title: str) -> str:
    """A title that no card has, since pasted notes find a card by its title."""
    taken = {each.text.title.casefold() for each in desk.cards}
    stem = re.sub(r" \(\d+\)$", "", title)
    marks = (f" ({number})" for number in range(2, MAX_CARDS + 2))
    titles = (stem[: NAME_LENGTH - len(mark)].rstrip() + mark for mark in marks)
    return next(each for each in titles if each.casefold() not in taken)


@chapter.rule
def copy_card(state: State, seat: Seat, command: CopyCard, ctx: Context) -> None:
    seat.must_be_host("copy a card")
    desk = state.desk
    card = card_file.card_with(desk, command.card)
    refuse(why_no_room(desk))
    text = deepcopy(card.text)
    text.title = _title_of_copy(desk, text.title)
    desk.cards.insert(desk.cards.index(card) + 1, SceneCard(ctx.new_id(), text))
    ctx.tell(GM, f"You copy the card “{card.text.title}”.", kind="desk")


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
    if cards and not why_no_room(state.desk):
        yield Offer.of(CopyCard, "Duplicate a card", card)
    if any(each.result for each in cards):
        yield Offer.of(ClearPlayedCards, "Clear the played cards", answers=f"after-{state.scenes}")
