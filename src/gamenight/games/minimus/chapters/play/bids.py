"""Special abilities in opposition, settled by sealed bids."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Line,
    Modifier,
    Name,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Shown,
    Text,
    Wait,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, npcs, purse
from gamenight.games.minimus.model.rolls import details
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Ability, Actor, Bennies
from gamenight.games.minimus.state.steps import MAX_DETAILS, Bid, Bidder, Clash, GoalIds, Ids, Use

chapter = Chapter[State]()
DETAILS_PER_BENNIE = 2


class OpposeAbility(Command):
    """With `use`, this answers a use that was just made, which is given back to be bid for.

    `text` comes true if this side wins, and with `as_detail` it then joins the scene.
    """

    ability: Name
    against: Id
    their_ability: Name
    use: Id | None = None
    text: Line = ""
    as_detail: bool = False
    actor: Id | None = None


class SealBid(Command):
    """`goals` pay before general bennies do. Nobody sees the bid until both are in."""

    bennies: Bennies = 0
    details: Ids = []
    text: Line = ""
    goals: GoalIds = []
    actor: Id | None = None


class OpenBids(Command):
    """The GM moves on. A bid that is not in counts as no bennies."""


class BidPreview(Shown):
    modifiers: list[Modifier]
    strength: int
    cost: int


@chapter.rule
def oppose_ability(state: State, seat: Seat, command: OpposeAbility, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    other = cast.opponent(state, seat, actor, command.against)
    cast.must_be_able(actor)
    cast.must_be_able(other)
    if state.clash:
        raise Refusal("Two abilities are already in opposition. Settle those bids first.")
    mine = abilities.ability_of(actor, command.ability)
    theirs = abilities.ability_of(other, command.their_ability)
    first = Bidder(
        actor=actor.id,
        ability=mine.name,
        bid=None,
        declared=tidy(command.text),
        as_detail=command.as_detail,
    )
    second = Bidder(other.id, theirs.name)
    if command.use:
        use = lookup.get(state.uses, command.use, "use of an ability")
        if (use.actor, use.ability) != (other.id, theirs.name) or not abilities.may_oppose(
            state, use.id
        ):
            raise Refusal("That use cannot be opposed any more.")
        second.declared = use.text
        second.as_detail = bool(state.scene and lookup.find(state.scene.details, use.id))
        abilities.give_back(state, use)
    npcs.reveal(state, ctx, actor)
    state.clash = Clash(ctx.new_id(), [first, second])
    text = f"{actor.name}'s {mine.name} meets {other.name}'s {theirs.name} Both bid in secret."
    ctx.tell(EVERYONE, text, kind="ability", rule="bids")


def _clash(state: State) -> Clash:
    if not state.clash:
        raise Refusal("No abilities are in opposition.")
    return state.clash


def _ability(actor: Actor, bidder: Bidder) -> Ability:
    return abilities.ability_of(actor, bidder.ability)


def _bidder(state: State, seat: Seat, command: SealBid) -> tuple[Actor, Bidder, Bid]:
    clash = _clash(state)
    actor = cast.own(state, seat, command.actor)
    bidder = next((each for each in clash.bidders if each.actor == actor.id), None)
    if not bidder:
        raise Refusal(f"{actor.name} has no part in this bid.")
    if bidder.bid:
        raise Refusal(f"{actor.name}'s bid is already sealed.")
    details.chosen(state, actor, command.details)
    if command.bennies:
        cost = command.bennies + abilities.fee(_ability(actor, bidder))
        purse.must_afford(actor, cost, "That bid", command.goals)
    return (
        actor,
        bidder,
        Bid(
            bennies=command.bennies,
            goals=command.goals,
            details=command.details,
            text=tidy(command.text),
            by=seat.id,
        ),
    )


def _worth(ability: Ability, bid: Bid) -> list[Modifier]:
    free = {"Details": len(bid.details) // DETAILS_PER_BENNIE, "At will": int(ability.at_will)}
    return [Modifier("Bennies", bid.bennies), *(Modifier(*e) for e in free.items() if e[1])]


@chapter.preview
def preview_bid(state: State, seat: Seat, command: SealBid) -> BidPreview:
    actor, bidder, bid = _bidder(state, seat, command)
    worth = _worth(ability := _ability(actor, bidder), bid)
    return BidPreview(worth, sum(m.value for m in worth), bid.bennies + abilities.fee(ability))


@chapter.rule
def seal_bid(state: State, seat: Seat, command: SealBid, ctx: Context) -> None:
    actor, bidder, bid = _bidder(state, seat, command)
    bidder.bid = bid
    ctx.tell(EVERYONE, f"{actor.name}'s bid is sealed.", rule="bids")
    if all(each.bid for each in _clash(state).bidders):
        _open_bids(state, ctx)


@chapter.rule
def open_bids(state: State, seat: Seat, command: OpenBids, ctx: Context) -> None:
    seat.must_be_host("open the bids")
    _open_bids(state, ctx)


def _reveal_bid(state: State, ctx: Context, actor: Actor, bidder: Bidder) -> int:
    """A bid counts only for what its maker still has. One who cannot pay the fee has lost."""
    ability = _ability(actor, bidder)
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
    worth = _worth(ability, bid)
    strength = sum(each.value for each in worth)
    text = f"{actor.name} bids {strength}{f': “{bid.text}”' if bid.text else '.'}"
    ctx.tell(EVERYONE, text, rule="bids", modifiers=worth)
    return strength


def _open_bids(state: State, ctx: Context) -> None:
    bidders = _clash(state).bidders
    state.clash = None
    ctx.reveal()
    actors = [cast.actor_of(state, bidder.actor) for bidder in bidders]
    first, second = (_reveal_bid(state, ctx, *pair) for pair in zip(actors, bidders, strict=True))
    if first == second:
        text = "The bids are tied: neither ability works, and nobody pays."
        ctx.tell(EVERYONE, text, kind="result", rule="bids")
        tie = f"Ties with {actors[1].name}'s {bidders[1].ability} Neither works, and nobody pays."
        shown = Use(ctx.new_id(), actors[0].id, bidders[0].ability, tie, contested=True, tied=True)
        abilities.record(state, shown)
        return
    won = int(second > first)
    winner = actors[won]
    bid = bidders[won].bid or Bid()
    ability = _ability(winner, bidders[won])
    use = abilities.spend_use(state, ctx, winner, ability, bid.goals, bid.bennies)
    beaten = f"{actors[1 - won].name}'s {bidders[1 - won].ability}"
    score = f"Outbids {beaten} by {max(first, second)} to {max(min(first, second), 0)}."
    declared = bidders[won].declared
    use.text = " ".join(filter(None, dict.fromkeys([score, declared, bid.text])))[:400]
    use.contested = True
    if bidders[won].as_detail and state.scene and len(state.scene.details) < MAX_DETAILS:
        abilities.declare_detail(state, use, declared)
    text = f"{winner.name}'s {ability.name} overcomes {beaten}{abilities.cost_of(use)}"
    ctx.tell(
        EVERYONE,
        text if text.endswith("!") else f"{text}.",
        kind="result",
        rule="bids",
        story="beat",
    )


def call_off_if_void(state: State, ctx: Context) -> None:
    for bidder in state.clash.bidders if state.clash else ():
        actor = lookup.find(cast.everyone(state), bidder.actor)
        gone = not actor or cast.is_hidden(actor) or actor.condition == "dead"
        if gone or not (actor and lookup.named(actor.abilities, bidder.ability)):
            state.clash = None
            ctx.tell(EVERYONE, "The bids are called off, and nobody pays.", rule="bids")
            return


@chapter.waits(urgency=5)
def waits(state: State) -> Iterator[Wait]:
    if state.clash:
        late = (cast.actor_of(state, b.actor) for b in state.clash.bidders if not b.bid)
        seats = tuple(dict.fromkeys(map(cast.seat_of, late)))
        yield Wait(f"bid-{state.clash.id}", seats, "to seal a bid", OpenBids())


def _last_opposed(state: State, actor: Actor) -> str:
    """Changes once bids are opened, whoever wins them."""
    settled = [use.id for use in state.uses if use.contested]
    return ":".join([abilities.occasion(state, actor), *settled[-1:]])


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.clash:
        if seat.is_host:
            yield Offer.of(OpenBids, "Open the bids now", answers=state.clash.id)
        for bidder in state.clash.bidders:
            if not bidder.bid and cast.plays(seat, actor := cast.actor_of(state, bidder.actor)):
                most = max(actor.bennies - abilities.fee(_ability(actor, bidder)), 0)
                yield Offer.of(
                    SealBid,
                    "Seal the bid",
                    Number("bennies", "Bennies", 0, most, 0),
                    Text("text", "What you do", optional=True),
                    *details.blanks(details.at_hand(state, actor)),
                    *purse.goal_blanks(actor),
                    actor=actor.id,
                    answers=f"{state.clash.id}:{actor.id}",
                )
        return
    for actor in cast.played_by(state, seat):
        if actor.condition == "able" and (mine := abilities.affordable(actor)):
            for other in cast.party(state) if seat.is_host else cast.on_stage(state):
                if other is not actor and other.abilities and other.condition == "able":
                    theirs = [Choice(each.name, each.name) for each in other.abilities]
                    yield Offer.of(
                        OpposeAbility,
                        f"Oppose {other.name}",
                        Pick("ability", "With", mine),
                        Pick("their_ability", "Against", theirs),
                        actor=actor.id,
                        against=other.id,
                        answers=_last_opposed(state, actor),
                    )
