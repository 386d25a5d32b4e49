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
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, npcs, purse
from gamenight.games.minimus.model.play import clashes
from gamenight.games.minimus.model.rolls import details
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Ability, Actor, Bennies
from gamenight.games.minimus.state.steps import Bid, Bidder, Clash, GoalIds, Ids, Use

chapter = Chapter[State]()


class OpposeAbility(Command):
    """Set a special ability against someone else's. Both sides then seal a bid.

    With `use`, this answers a use that was just made, which is given back to be bid for. `text`
    comes true if this side wins, and with `as_detail` it then joins the scene.
    """

    ability: Name
    against: Id
    their_ability: Name
    use: Id | None = None
    text: Line = ""
    as_detail: bool = False
    actor: Id | None = None


class SealBid(Command):
    """Bid bennies and details for an ability in opposition. Nobody sees it until both bids are in.

    Only the winner pays, and `goals` pay before general bennies do.
    """

    bennies: Bennies = 0
    details: Ids = []
    text: Line = ""
    goals: GoalIds = []
    actor: Id | None = None


class OpenBids(Command):
    """The GM opens the bids now. One that is not in counts as no bennies."""


class BidPreview(Shown):
    modifiers: list[Modifier]
    strength: int
    cost: int


def why_not_oppose(state: State, actor: Actor, other: Actor) -> str:
    if why_not := cast.why_not_able(actor) or cast.why_not_able(other):
        return why_not
    if state.clash:
        return "Two abilities are already in opposition. Settle those bids first."
    return ""


def why_not_answer(state: State, use: Use, user: Actor, ability: Ability) -> str:
    is_theirs = use.actor == user.id and use.ability == ability.name
    if is_theirs and abilities.may_oppose(state, use.id):
        return ""
    return "That use cannot be opposed any more."


@chapter.rule
def oppose_ability(state: State, seat: Seat, command: OpposeAbility, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    other = cast.opponent(state, seat, actor, command.against)
    refuse(why_not_oppose(state, actor, other))
    mine = abilities.ability_of(actor, command.ability)
    theirs = abilities.ability_of(other, command.their_ability)
    first = Bidder(
        actor=actor.id,
        ability=mine.name,
        declared=tidy(command.text),
        as_detail=command.as_detail,
    )
    second = Bidder(other.id, theirs.name)
    if command.use:
        use = lookup.get(state.uses, command.use, "use of an ability")
        refuse(why_not_answer(state, use, other, theirs))
        second.declared = use.text
        second.as_detail = bool(state.scene and lookup.find(state.scene.details, use.id))
        abilities.give_back(state, use)
    npcs.reveal(state, ctx, actor)
    state.clash = Clash(ctx.new_id(), [first, second])
    text = f"{actor.name}'s {mine.name} meets {other.name}'s {theirs.name} Both bid in secret."
    ctx.tell(EVERYONE, text, kind="ability", rule="bids")


def why_not_seal(actor: Actor, bidder: Bidder) -> str:
    return f"{actor.name}'s bid is already sealed." if bidder.bid else ""


def _bidder(state: State, seat: Seat, command: SealBid) -> tuple[Actor, Bidder, Bid]:
    """Who bids, their side of the clash, and the bid that they would seal."""
    clash = clashes.current(state)
    actor = cast.own(state, seat, command.actor)
    bidder = next((each for each in clash.bidders if each.actor == actor.id), None)
    if not bidder:
        raise Refusal(f"{actor.name} has no part in this bid.")
    refuse(why_not_seal(actor, bidder))
    details.chosen(state, actor, command.details)
    if command.bennies:
        cost = command.bennies + abilities.fee(clashes.ability_in(actor, bidder))
        refuse(purse.why_not_afford(actor, cost, "That bid", command.goals))
    bid = Bid(
        bennies=command.bennies,
        goals=command.goals,
        details=command.details,
        text=tidy(command.text),
        by=seat.id,
    )
    return actor, bidder, bid


@chapter.preview
def preview_bid(state: State, seat: Seat, command: SealBid) -> BidPreview:
    actor, bidder, bid = _bidder(state, seat, command)
    ability = clashes.ability_in(actor, bidder)
    worth = clashes.worth_of(ability, bid)
    strength = sum(part.value for part in worth)
    return BidPreview(worth, strength, cost=bid.bennies + abilities.fee(ability))


@chapter.rule
def seal_bid(state: State, seat: Seat, command: SealBid, ctx: Context) -> None:
    actor, bidder, bid = _bidder(state, seat, command)
    bidder.bid = bid
    ctx.tell(EVERYONE, f"{actor.name}'s bid is sealed.", rule="bids")
    if all(each.bid for each in clashes.current(state).bidders):
        clashes.open_bids(state, ctx)


@chapter.rule
def open_bids(state: State, seat: Seat, command: OpenBids, ctx: Context) -> None:
    seat.must_be_host("open the bids")
    clashes.open_bids(state, ctx)


def call_off_if_void(state: State, ctx: Context) -> None:
    """Calls the bids off if a bidder has left the stage, or has lost the ability."""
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
    """Names this actor's next clash. It changes once bids are opened, whoever wins them."""
    settled = [use.id for use in state.uses if use.contested]
    return ":".join([abilities.occasion(state, actor), *settled[-1:]])


def _bidding(state: State, seat: Seat, clash: Clash) -> Iterator[Offer]:
    if seat.is_host:
        yield Offer.of(OpenBids, "Open the bids now", answers=clash.id)
    for bidder in clash.bidders:
        actor = cast.actor_of(state, bidder.actor)
        if cast.plays(seat, actor) and not why_not_seal(actor, bidder):
            most = max(actor.bennies - abilities.fee(clashes.ability_in(actor, bidder)), 0)
            yield Offer.of(
                SealBid,
                "Seal the bid",
                Number("bennies", "Bennies", low=0, high=most, value=0),
                Text("text", "What you do", optional=True),
                *details.blanks(details.at_hand(state, actor)),
                *purse.goal_blanks(actor),
                actor=actor.id,
                answers=f"{clash.id}:{actor.id}",
            )


def _opposing(state: State, seat: Seat, actor: Actor) -> Iterator[Offer]:
    if not (mine := abilities.affordable(actor)):
        return
    for other in cast.party(state) if seat.is_host else cast.on_stage(state):
        if other is not actor and other.abilities and not why_not_oppose(state, actor, other):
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


def _answering(state: State, seat: Seat, actor: Actor) -> Iterator[Offer]:
    """The offer to oppose the use that was just made."""
    if not state.uses or not actor.abilities:
        return
    use = state.uses[-1]
    other = cast.actor_of(state, use.actor)
    theirs = lookup.named(other.abilities, use.ability)
    if other is actor or not theirs:
        return
    if not why_not_oppose(state, actor, other) and not why_not_answer(state, use, other, theirs):
        yield Offer.of(
            OpposeAbility,
            f"Oppose as {actor.name}" if seat.is_host else "Oppose it",
            Pick("ability", "With", [Choice(each.name, each.name) for each in actor.abilities]),
            actor=actor.id,
            against=other.id,
            their_ability=use.ability,
            use=use.id,
            answers=_last_opposed(state, actor),
        )


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.clash:
        yield from _bidding(state, seat, state.clash)
        return
    for actor in cast.played_by(state, seat):
        yield from _opposing(state, seat, actor)
        yield from _answering(state, seat, actor)
