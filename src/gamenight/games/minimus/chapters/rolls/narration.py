"""Describing a failure or a wound."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Id, Line, Offer, Seat, Text, refuse
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.rolls import contests, wounds
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Sentence
from gamenight.games.minimus.state.steps import MAX_DETAILS, Contest, Side, Words

chapter = Chapter[State]()


class Narrate(Command):
    """Describe a failure or a wound. One other player may snatch the words as a detail."""

    text: Line = ""
    roll: Id | None = None
    actor: Id | None = None


class DescribeWound(Command):
    """Describe a wound whose roll has left the table. The words are no detail."""

    wound: Id
    text: Sentence
    actor: Id | None = None


def _wound_or_failure(contest: Contest, side: Side) -> str:
    hurt = contest.blow and contest.blow.outcome in wounds.WOUND_LEVELS
    return "wound" if hurt and side is contest.sides[1] else "failure"


def why_not_narrate(contest: Contest, side: Side) -> str:
    if contests.is_untold(contest, side):
        return ""
    return "There is no failure or wound of yours to describe in that roll."


@chapter.rule
def narrate(state: State, seat: Seat, command: Narrate, ctx: Context) -> None:
    contest, side, actor = contests.my_side(state, seat, command.roll, command.actor)
    refuse(why_not_narrate(contest, side))
    words = side.words = tidy(command.text)
    wound = lookup.find(actor.wounds, contest.id)
    if wound:
        wound.words = words
    what = _wound_or_failure(contest, side)
    snatched = Words(ctx.new_id(), words or f"{actor.name}'s {what}", actor.id)
    state.words = [*state.words[1 - MAX_DETAILS :], snatched]
    text = f"{actor.name}'s {what}: “{words}”" if words else f"{actor.name} describes the {what}."
    ctx.tell(EVERYONE, text, kind="words", rule="failure", story="beat" if words else None)


@chapter.rule
def describe_wound(state: State, seat: Seat, command: DescribeWound, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    wound = lookup.get(actor.wounds, command.wound, "wound")
    wound.words = tidy(command.text)
    text = f"{actor.name}'s wound: “{wound.words}”"
    ctx.tell(cast.edit_audience(state, actor), text, kind="words", rule="wounds")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contest in contests.on_show(state, seat):
        for side in contest.sides:
            actor = cast.actor_of(state, side.actor)
            speaks = cast.plays(seat, actor) and actor.condition != "dead"
            if speaks and not why_not_narrate(contest, side):
                words = Text(
                    "text", f"Describe the {_wound_or_failure(contest, side)}", optional=True
                )
                yield Offer.of(Narrate, "Tell it", words, roll=contest.id, actor=actor.id)
    character = cast.character_at(state, seat.id)
    for wound in character.wounds if character else ():
        if not wound.words and not lookup.find(state.contests, wound.id):
            words = Text("text", "Describe the wound")
            yield Offer.of(DescribeWound, "Describe it", words, wound=wound.id, answers=wound.id)
