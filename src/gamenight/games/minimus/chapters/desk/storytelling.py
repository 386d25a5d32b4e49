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
from gamenight.games.minimus.model.characters import claims
from gamenight.games.minimus.model.desk import live_scene
from gamenight.games.minimus.model.desk.card_file import card_with
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.desk.outline import coming_session
from gamenight.games.minimus.model.map import changes
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import Desk, Result, SceneCard

chapter = Chapter[State]()

ANSWERS: dict[Result, str] = {
    "no": "No",
    "no_and": "No, and furthermore",
    "yes_but": "Yes, but",
    "yes": "Yes, at last",
    "open": "Left open",
}


class PlayCard(Command):
    """The GM opens a scene from a card. The players get only its title, shot and picture."""

    card: Id


class ResolveScene(Command):
    """End the scene with the card's outcome number `ending`, or else with a plain `result`.

    The table reads the card's closing question, then `text` or, if that is left out, the outcome
    as written. The card's and the outcome's changes are made unless `change_map` is off.
    """

    ending: Annotated[int, Meta(ge=0, le=3)] | None = None
    result: Result = "open"
    text: Line | None = None
    change_map: bool = True


def why_not_play(desk: Desk, card: SceneCard) -> str:
    return f"“{card.text.title}” is already being played." if card is live_card(desk) else ""


@chapter.rule
def play_card(state: State, seat: Seat, command: PlayCard, ctx: Context) -> None:
    seat.must_be_host("play a scene card")
    desk = state.desk
    card = card_with(desk, command.card)
    refuse(why_not_play(desk, card))
    text = card.text
    # A cut scene has no characters in it to ask anything.
    title = "" if text.private_title else text.title
    scenes.open_scene(state, ctx, title, text.shot, text.picture, questions=not text.cut)
    live_scene.follow_scene(state)
    desk.told[-1].card = card.id
    card.result = None
    card.plot = state.plot
    text.session = coming_session(state)
    ctx.reveal()
    for character in state.characters:
        if character.id in text.flaws and character.seat and character.condition != "dead":
            claims.pay_flaw(state, ctx, character)


@chapter.rule
def resolve_scene(state: State, seat: Seat, command: ResolveScene, ctx: Context) -> None:
    seat.must_be_host("end a scene")
    desk = state.desk
    live = desk.live
    card = live_card(desk)
    if live is None:
        raise Refusal("No scene is being played.")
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
    if command.change_map:
        for change in planned:
            changes.make(state, ctx, change)
    live_scene.close(desk, result)
    sessions.close_scene(state, ctx)


def outcome_in_words(question: str, result: Result, text: str) -> str:
    """The scene's closing question and its answer, as the table reads them.

    >>> outcome_in_words("Does she get in?", "yes_but", "the guard saw her face")
    'Does she get in? Yes, but the guard saw her face.'
    >>> outcome_in_words("", "no", "")
    'Did it work? No.'
    """
    if result == "open":
        return text and sentence(text)
    answer = ANSWERS[result]
    if text.casefold().startswith(answer.casefold() + " "):
        answer = text
    elif result in ("no", "yes"):
        answer = f"{answer}. {text}"
    else:
        answer = f"{answer} {text}" if text else f"{answer}…"
    return f"{sentence(question.strip() or 'Did it work?')} {sentence(answer)}"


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
