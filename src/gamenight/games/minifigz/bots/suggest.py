"""Suggesting a move: what the tactician would do in a player's place, and why."""

from gamenight.core import Record, Refusal, Seat, Shown, Tool
from gamenight.games.minifigz import commands as c
from gamenight.games.minifigz.bots.tactician import Tactician
from gamenight.games.minifigz.permissions import must_be_fighting, must_run
from gamenight.games.minifigz.state import Battle
from gamenight.games.minifigz.turns.flow import answering_side


class SuggestionRequest(Record):
    pass


class Suggestion(Shown):
    """`command` can be previewed or sent as it is."""

    side: int
    command: (
        c.ChooseOrder
        | c.Move
        | c.Attack
        | c.OpportunityAttack
        | c.LetGo
        | c.TakeAttack
        | c.GetOn
        | c.GetOff
        | c.Drop
        | c.DoNothing
        | c.EndPhase
        | c.SpendPower
    )
    reason: str


def suggest(state: Battle, seat: Seat, request: SuggestionRequest) -> Suggestion:
    if state.floor:
        raise Refusal("The computer cannot see the floor, so it has nothing to suggest.")
    must_be_fighting(state)
    side = answering_side(state)
    if side is None:
        raise Refusal("Roll initiative first.")
    must_run(state, seat, side)
    command, reason = Tactician(lambda _: 0).advise(state, side)
    return Suggestion(side, command, reason)  # type: ignore[arg-type]


SUGGEST = Tool("suggest", suggest, heavy=True)
