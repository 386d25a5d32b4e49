"""Suggesting a move: what the tactician would do in a player's place, and why."""

from gamenight.core import Record, Refusal, Seat, Shown, Tool, refuse
from gamenight.games.minifigz.bots.tactics.style import ADVISER
from gamenight.games.minifigz.bots.tactics.tactician import Tactician
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase
from gamenight.games.minifigz.chapters.play.mounts import GetOff, GetOn
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import LetGo, OpportunityAttack
from gamenight.games.minifigz.chapters.play.powers import SpendPower, TakeAttack
from gamenight.games.minifigz.model.permissions import must_run, why_not_fighting
from gamenight.games.minifigz.model.turns.order import answering_side
from gamenight.games.minifigz.state.battle import Battle


class SuggestionRequest(Record):
    pass


class Suggestion(Shown):
    """`command` can be previewed or sent as it is."""

    side: int
    command: (
        ChooseOrder
        | Move
        | Attack
        | OpportunityAttack
        | LetGo
        | TakeAttack
        | GetOn
        | GetOff
        | Drop
        | DoNothing
        | EndPhase
        | SpendPower
    )
    reason: str


def suggest(state: Battle, seat: Seat, request: SuggestionRequest) -> Suggestion:
    if state.floor:
        raise Refusal("The computer cannot see the floor, so it has nothing to suggest.")
    refuse(why_not_fighting(state))
    side = answering_side(state)
    if side is None:
        raise Refusal("Roll to see who goes first.")
    must_run(state, seat, side)
    command, reason = Tactician(lambda _: 0, ADVISER).advise(state, side)
    return Suggestion(side, command, reason)  # type: ignore[arg-type]


SUGGEST = Tool("suggest", suggest, heavy=True)
