"""What a sealed bid is worth, and what happens when both are opened."""

from gamenight.core import EVERYONE, Context, Modifier, Refusal
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, purse
from gamenight.games.minimus.model.rolls import details
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Ability, Actor
from gamenight.games.minimus.state.steps import MAX_DETAILS, Bid, Bidder, Clash, Use

DETAILS_PER_BENNIE = 2


def current(state: State) -> Clash:
    """The clash under way. Refuses if there is none."""
    if not state.clash:
        raise Refusal("No abilities are in opposition.")
    return state.clash


def ability_in(actor: Actor, bidder: Bidder) -> Ability:
    return abilities.ability_of(actor, bidder.ability)


def worth_of(ability: Ability, bid: Bid) -> list[Modifier]:
    """The parts of a bid's strength."""
    parts = [Modifier("Bennies", bid.bennies)]
    if from_details := len(bid.details) // DETAILS_PER_BENNIE:
        parts.append(Modifier("Details", from_details))
    if ability.at_will:
        parts.append(Modifier("At will", 1))
    return parts


def _reveal_bid(state: State, ctx: Context, bidder: Bidder) -> int:
    """Tells the table a bid, and returns its strength.

    A bid counts only for what its maker still has. One who cannot pay the fee has lost, with -1.
    """
    actor = cast.actor_of(state, bidder.actor)
    ability = ability_in(actor, bidder)
    bid = bidder.bid or Bid()
    usable = {detail.id for detail in details.at_hand(state, actor)}
    bid.details = [each for each in bid.details if each in usable]
    bid.goals = [each for each in bid.goals if lookup.find(actor.goals, each)]
    bid.bennies = min(bid.bennies, purse.funds(actor, bid.goals) - abilities.fee(ability))
    bidder.bid = bid
    if bid.bennies < 0:
        ctx.tell(EVERYONE, f"{actor.name} cannot pay to use {ability.name}", rule="bids")
        return -1
    details.use_up(state, actor, bid.details)
    worth = worth_of(ability, bid)
    strength = sum(each.value for each in worth)
    text = f"{actor.name} bids {strength}{f': “{bid.text}”' if bid.text else '.'}"
    ctx.tell(EVERYONE, text, rule="bids", modifiers=worth)
    return strength


def open_bids(state: State, ctx: Context) -> None:
    first, second = current(state).bidders
    state.clash = None
    ctx.reveal()
    first_strength = _reveal_bid(state, ctx, first)
    second_strength = _reveal_bid(state, ctx, second)
    score = (max(first_strength, second_strength), max(min(first_strength, second_strength), 0))
    if first_strength > second_strength:
        _win(state, ctx, first, second, score)
    elif second_strength > first_strength:
        _win(state, ctx, second, first, score)
    else:
        _tie(state, ctx, first, second)


def _whose_ability(state: State, bidder: Bidder) -> str:
    return f"{cast.actor_of(state, bidder.actor).name}'s {bidder.ability}"


def _tie(state: State, ctx: Context, first: Bidder, second: Bidder) -> None:
    text = "The bids are tied: neither ability works, and nobody pays."
    ctx.tell(EVERYONE, text, kind="result", rule="bids")
    tie = f"Ties with {_whose_ability(state, second)} Neither works, and nobody pays."
    shown = Use(ctx.new_id(), first.actor, first.ability, tie, contested=True, tied=True)
    abilities.record(state, shown)


def _win(state: State, ctx: Context, winner: Bidder, loser: Bidder, score: tuple[int, int]) -> None:
    actor = cast.actor_of(state, winner.actor)
    bid = winner.bid or Bid()
    ability = ability_in(actor, winner)
    use = abilities.spend_use(state, ctx, actor, ability, bid.goals, extra=bid.bennies)
    beaten = _whose_ability(state, loser)
    higher, lower = score
    sentences = [f"Outbids {beaten} by {higher} to {lower}.", winner.declared, bid.text]
    use.text = " ".join(filter(None, dict.fromkeys(sentences)))[:LINE_LENGTH]
    use.contested = True
    if winner.as_detail and state.scene and len(state.scene.details) < MAX_DETAILS:
        abilities.declare_detail(state, use, winner.declared)
    text = f"{actor.name}'s {ability.name} overcomes {beaten}{abilities.cost_of(use)}"
    ctx.tell(EVERYONE, sentence(text), kind="result", rule="bids", story="beat")
