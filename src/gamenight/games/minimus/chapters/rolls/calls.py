"""The GM's call for a roll."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Offer,
    Pick,
    Seat,
    Text,
    Wait,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.model.rolls import rolling
from gamenight.games.minimus.model.rolls.numbers import USUAL_TARGET
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Character, Label
from gamenight.games.minimus.state.steps import Call, Ids, Target

chapter = Chapter[State]()


class CallRoll(Command):
    """The GM asks for a roll: from everyone in the scene, unless `characters` are named.

    It begins a play session if none is running.
    """

    skill: Label = ""
    target: Target = USUAL_TARGET
    characters: Ids = []


class DropCalls(Command):
    """The GM no longer needs the rolls that were called for."""


def _able_party(state: State) -> list[Character]:
    return [character for character in cast.party(state) if character.condition == "able"]


def why_not_call(state: State) -> str:
    return "" if _able_party(state) else "No player has a character who can roll."


@chapter.rule
def call_roll(state: State, seat: Seat, command: CallRoll, ctx: Context) -> None:
    seat.must_be_host("call for a roll")
    able = _able_party(state)
    named = [lookup.get(able, each, "character able to roll") for each in command.characters]
    refuse(why_not_call(state))
    sessions.ensure_session(state, ctx)
    skill = tidy(command.skill)
    present = [each for each in able if not scenes.is_away(state, each)]
    called = {character.id: character for character in named or present or able}
    state.calls = [call for call in state.calls if call.character not in called]
    call_id = ctx.new_id()
    for character in called.values():
        known = lookup.named(character.skills, skill)
        as_written = known.name if known else skill
        state.calls.append(Call(character.id, as_written, command.target, call_id))
    who = ", ".join(character.name for character in called.values())
    text = f"The GM calls for {skill or 'a roll'} against {command.target} from {who}."
    ctx.tell(EVERYONE, text, rule="checks")


def why_not_drop(state: State) -> str:
    return "" if state.calls else "No roll has been called for."


@chapter.rule
def drop_calls(state: State, seat: Seat, command: DropCalls, ctx: Context) -> None:
    seat.must_be_host("call off a roll")
    refuse(why_not_drop(state))
    state.calls = []
    ctx.tell(EVERYONE, "The GM no longer needs those rolls.", rule="checks")


@chapter.waits(urgency=2)
def waits(state: State) -> Iterator[Wait]:
    if state.calls:
        seats = tuple(cast.seat_of(cast.actor_of(state, call.character)) for call in state.calls)
        what = "to make the roll that the GM called for"
        yield Wait(f"calls-{state.calls[-1].id}", seats, what, DropCalls())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if not why_not_call(state):
        skill = Text("skill", "Skill", optional=True, max_length=NAME_LENGTH)
        target = Pick("target", "Target", rolling.TARGET_CHOICES, value=USUAL_TARGET)
        yield Offer.of(CallRoll, "Call for a roll", skill, target)
    if not why_not_drop(state):
        yield Offer.of(DropCalls, "Never mind", answers=f"calls-{state.calls[-1].id}")
