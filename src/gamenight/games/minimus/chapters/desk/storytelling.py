"""Playing a card, and ending its scene with an outcome."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Id,
    Line,
    Offer,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.desk import live_scene
from gamenight.games.minimus.model.desk.card_file import card_with
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.desk.outcomes import ANSWERS, outcome_in_words
from gamenight.games.minimus.model.desk.outline import coming_session
from gamenight.games.minimus.model.map import changes, offstage
from gamenight.games.minimus.model.people import stage
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import Desk, Result, SceneCard, SceneCardText
from gamenight.games.minimus.state.map import MapChanges

chapter = Chapter[State]()


class PlayCard(Command):
    """The GM opens a scene from a card. The players get only its title, shot and picture.

    The card's people come on, ready to roll. Its flaws wait for the GM's `pay_flaw`.
    """

    card: Id


class ResolveScene(Command):
    """End the scene with the card's outcome number `ending`, or else with a plain `result`.

    The table reads the card's closing question, then `text` or, if that is left out, the outcome
    as written. The card's and the outcome's changes are made unless `change_map` is off.
    `changes` are more of them, made up on the spot.
    """

    ending: Annotated[int, Meta(ge=0, le=3)] | None = None
    result: Result = "open"
    text: Line | None = None
    change_map: bool = True
    changes: MapChanges = []


def why_not_play(desk: Desk, card: SceneCard) -> str:
    return f"“{card.text.title}” is already being played." if card is live_card(desk) else ""


def characters_away(state: State, text: SceneCardText) -> list[str]:
    """Those whom a card leaves out. One that names no character is for all, unless it is a cut."""
    named = {*text.protagonists, *text.cast}
    characters = [each.id for each in state.characters]
    playing = {each.id for each in cast.party(state)}
    if not text.cut and not named & playing:
        return []
    return [each for each in characters if each not in named and each not in text.flaws]


@chapter.rule
def play_card(state: State, seat: Seat, command: PlayCard, ctx: Context) -> None:
    seat.must_be_host("play a scene card")
    desk = state.desk
    card = card_with(desk, command.card)
    refuse(why_not_play(desk, card))
    text = card.text
    title = "" if text.private_title else text.title
    away = characters_away(state, text)
    # A cut scene has no characters in it to ask anything.
    scenes.open_scene(state, ctx, title, text.shot, text.picture, questions=not text.cut, away=away)
    live_scene.follow_scene(state)
    desk.told[-1].card = card.id
    card.result = None
    card.plot = state.plot
    text.session = coming_session(state)
    ctx.reveal()
    stage.bring_on_cast(state, ctx, text)


@chapter.rule
def resolve_scene(state: State, seat: Seat, command: ResolveScene, ctx: Context) -> None:
    seat.must_be_host("end a scene")
    desk = state.desk
    live = desk.live
    card = live_card(desk)
    if live is None:
        raise Refusal("No scene is being played.")
    refuse(changes.why_not_make(desk.map, command.changes))
    result = command.result
    written = ""
    planned = list(card.text.changes) if card else []
    if command.ending is not None:
        if card is None or command.ending >= len(card.text.endings):
            raise Refusal("This scene has no such outcome written.")
        ending = card.text.endings[command.ending]
        result = ending.result
        written = ending.text
        live.leads_to = list(ending.leads_to)
        planned += ending.changes
    text = (written if command.text is None else command.text).strip()
    live.outcome = outcome_in_words(card.text.tensioner if card else "", result, text)
    if live.outcome:
        ctx.tell(EVERYONE, live.outcome, kind="outcome", rule="outcomes", story="beat")
        ctx.reveal()
    made = [*(planned if command.change_map else ()), *command.changes]
    offstage.make_all(state, ctx, card.text if card else None, made)
    live_scene.close(desk, result)
    sessions.close_scene(state, ctx)


@chapter.offers
def storytelling_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if any(not why_not_play(state.desk, each) for each in state.desk.cards):
        card = Data("card", "The card’s id")
        yield Offer.of(PlayCard, "Play a card", card, answers=f"after-{state.scenes}")
    if told := state.desk.live:
        result = Pick("result", "Did it work?", [Choice(*each) for each in ANSWERS.items()])
        yield Offer.of(ResolveScene, "End the scene with an outcome", result, answers=told.scene)
