"""What happens around every command, and after a change of seats."""

from gamenight.core import Command, Context, Flow, Seat
from gamenight.games.minimus.chapters.characters import advancement
from gamenight.games.minimus.chapters.desk.notes import WriteNote
from gamenight.games.minimus.chapters.play import bids
from gamenight.games.minimus.chapters.rolls.rerolls import SettleRoll, Stand
from gamenight.games.minimus.chapters.rounds.trading import Flip, Trade
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.characters import claims, passing, secrets
from gamenight.games.minimus.model.desk import card_file, live_scene
from gamenight.games.minimus.model.map import from_sheets
from gamenight.games.minimus.model.people import in_step, stage
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rolls import blows, contests
from gamenight.games.minimus.model.rounds import deck, trading
from gamenight.games.minimus.state import Options, Player, State
from gamenight.games.minimus.state.theme import Theme

SILENCE = "Cards are traded in silence."
_ALLOWED_IN_SILENCE = {each.type_name() for each in (Trade, Flip, WriteNote)}


def why_silent(state: State) -> str | None:
    """Why chat is paused, if it is."""
    return SILENCE if trading.is_trading(state) else None


def why_sealed(state: State) -> str | None:
    """Why the table cannot be exported now, if it holds a secret that is kept from the GM."""
    if trading.is_trading(state):
        return "Cards are face down. Export once they are flipped."
    if state.clash and any(bidder.bid for bidder in state.clash.bidders):
        return "A bid is sealed. Export once the bids are opened."
    return None


def _why_barred(state: State, seat: Seat, command_type: str) -> str:
    """Bars whoever holds a card in a trade from anything that others could read as a sign.

    The GM and a latecomer with no card know no player's card, and so are free.
    """
    if not trading.is_trading(state) or command_type in _ALLOWED_IN_SILENCE:
        return ""
    character = cast.character_at(state, seat.id)
    if character and deck.slot_of(state, character.id):
        return f"{SILENCE} Do that once they are flipped."
    return ""


def _lead_in(state: State, seat: Seat, command: Command, ctx: Context) -> None:
    """Forgets which roll was last touched, unless this command lets a roll stand.

    A note leaves it too, as a note is no part of the game's state.
    """
    if not isinstance(command, Stand | SettleRoll | WriteNote):
        state.in_hand = None


def _follow_up(state: State, seat: Seat, command: Command, ctx: Context) -> None:
    move_on(state, ctx)


FLOW = Flow(follow_up=_follow_up, lead_in=_lead_in, why_barred=_why_barred)


def move_on(state: State, ctx: Context) -> None:
    """Does all that follows by itself, until someone must decide."""
    in_step.keep_in_step(state, ctx)
    stage.send_off_last_cast(state, ctx)
    _drop_what_is_gone(state)
    contests.settle_due(state, ctx)
    blows.forget_falls(state)
    passing.pass_on_orphans(state)
    trading.end_if_all_flipped(state, ctx)
    bids.call_off_if_void(state, ctx)
    advancement.grant_approved(state, ctx)
    able = {character.id for character in cast.party(state) if character.condition == "able"}
    state.calls = [call for call in state.calls if call.character in able]
    # The desk keeps in step with the sheets and the live scene, whoever changed them.
    from_sheets.copy_sheets(state, ctx)
    # Again, as a blow may have landed since, or a sheet renamed someone.
    in_step.keep_in_step(state, ctx)
    card_file.prune_plans(state)
    live_scene.follow_scene(state)


def _drop_what_is_gone(state: State) -> None:
    present = {actor.id for actor in cast.everyone(state)}
    living = {each.id for each in state.characters if each.condition != "dead"}
    state.claims = [claim for claim in state.claims if claims.still_stands(state, claim)]
    state.proposals = [proposal for proposal in state.proposals if proposal.character in living]
    scenes.drop_absent_askers(state)
    if state.round:
        state.round.slots = [slot for slot in state.round.slots if slot.actor in present]
    if state.scene:
        state.scene.flaws_paid = [each for each in state.scene.flaws_paid if each in present]
    for words in state.words:
        words.passed = [each for each in words.passed if each in present]


def setup(options: Options, ctx: Context) -> State:
    state = State(options=options)
    reseat(state, ctx)
    return state


def reseat(state: State, ctx: Context) -> None:
    """Fits the state to the seats.

    A character whose player has left, or has become the GM, is free to claim.
    """
    before = state.players
    gave_up = {player.seat: player.gave_up for player in before}
    state.players = [
        Player(seat.id, seat.name, gave_up=gave_up.get(seat.id))
        for seat in ctx.seats
        if seat.role == "player"
    ]
    seats = {player.seat for player in state.players}
    for character in state.characters:
        if character.seat and character.seat not in seats:
            # Its player never agreed to pass its secrets on.
            character.seat = None
            secrets.withhold_secrets(character)
    passing.follow_chairs(state, before)
    for proposal in state.proposals:
        proposal.players = [seat for seat in proposal.players if seat in seats]
    _reseat_survey(state.desk.theme, ctx)
    move_on(state, ctx)


def _reseat_survey(theme: Theme, ctx: Context) -> None:
    """Drops the survey answers of seats that have left. Their bids stand."""
    names = {seat.id: seat.name for seat in ctx.seats}
    theme.survey = [answer for answer in theme.survey if answer.seat in names]
    for answer in theme.survey:
        answer.name = names[answer.seat]
