"""Minimus, put together from its chapters."""


from gamenight.core import Command, Context, Flow, Game, Seat
from gamenight.games.minimus import imports, options, upgrades, upkeep
from gamenight.games.minimus.characters import (
    advancement,
    creation,
    death,
    equipment,
    goals,
    npcs,
    sheets,
    ties,
)
from gamenight.games.minimus.corrections import on_sheets, on_the_table
from gamenight.games.minimus.desk import wiring as desk
from gamenight.games.minimus.play import abilities, bennies, bids, boosts, scenes, sessions
from gamenight.games.minimus.rolls import combat, narration, rerolls, skills
from gamenight.games.minimus.rounds import sequencing, silence, trading
from gamenight.games.minimus.state import Options, State
from gamenight.games.minimus.view import View, view

_MAKING = (creation, sheets, ties, goals, equipment, npcs)
_PLAYING = (sessions, scenes, sequencing, trading, abilities, bids)
_ROLLING = (skills, combat, rerolls, narration)
_FORTUNES = (boosts, bennies, death, advancement)
_RULING = (on_sheets, on_the_table, options)
_CHAPTERS = [each.CHAPTER for each in (*_MAKING, *_PLAYING, *_ROLLING, *_FORTUNES, *_RULING)]


def _lead_in(state: State, seat: Seat, command: Command, ctx: Context) -> None:
    if not isinstance(command, rerolls.Stand | rerolls.SettleRoll):
        state.in_hand = None


def _why_barred(state: State, seat: Seat, command_type: str) -> str:
    if silence.forbids(state, seat, command_type):
        return f"{silence.WHY} Do that once they are flipped."
    return ""


def _faults(state: State) -> list[str]:
    imports.check(state)
    return []


def _setup(chosen: Options, ctx: Context) -> State:
    state = State(options=chosen)
    upkeep.reseat(state, ctx)
    return state


def _sample(chosen: Options, ctx: Context) -> State:
    state = _setup(chosen, ctx)
    desk.fill_sample(state, ctx)
    upkeep.follow_up(state, ctx)
    return state


def _sealed(state: State) -> str | None:
    if trading.is_trading(state):
        return "Cards are face down. Export once they are flipped."
    if state.clash and any(bidder.bid for bidder in state.clash.bidders):
        return "A bid is sealed. Export once the bids are opened."
    return None


GAME = Game(
    id="minimus",
    title="Minimus",
    blurb="A storytelling game of goals, ties and secrets, with a d20 and a deck of cards.",
    has_gm=True,
    options_type=Options,
    state_type=State,
    view_type=View,
    upgrades=[upgrades.to_format_2],
    setup=_setup,
    sample=_sample,
    sample_seats=("Player 1", "Player 2", "Player 3", "Player 4"),
    chapters=[*_CHAPTERS, *desk.CHAPTERS],
    view=view,
    flow=Flow(
        lambda state, seat, command, ctx: upkeep.follow_up(state, ctx), _lead_in, _why_barred
    ),
    faults=_faults,
    reseat=upkeep.reseat,
    timer=trading.timer,
    silence=silence.reason,
    sealed=_sealed,
    documents=desk.DOCUMENTS,
)
