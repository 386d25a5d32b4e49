"""Everything that one seat may know."""

from typing import Literal

from gamenight.core import Modifier, Seat, Shown
from gamenight.games.minimus import cast
from gamenight.games.minimus.characters import advancement, armory, creation
from gamenight.games.minimus.desk.view import DeskView, desk_view
from gamenight.games.minimus.people import Detail
from gamenight.games.minimus.play import bids
from gamenight.games.minimus.rolls import contests, skills, wounds
from gamenight.games.minimus.rounds import deck
from gamenight.games.minimus.sheet_view import ActorView, actor_view
from gamenight.games.minimus.state import Options, State
from gamenight.games.minimus.steps import (
    Call,
    Claim,
    Clash,
    Contest,
    Outcome,
    Round,
    Scene,
    Side,
    Slot,
)


class SceneView(Shown):
    """`askers` start with whose turn it is. `question` is empty if it was asked aloud."""

    id: str
    title: str
    setting: str
    details: list[Detail]
    askers: list[str]
    question: str | None


class WordsView(Shown):
    id: str
    text: str
    speaker: str


class DieView(Shown):
    face: int
    counts: bool


class SideView(Shown):
    actor: str
    skill: str
    dice: list[DieView]
    modifiers: list[Modifier]
    total: int | None
    awaited: bool
    gives_in: bool
    words: str | None


class RollView(Shown):
    """`succeeds` is for the first side. `verdict` can still change until it has `settled`."""

    id: str
    sides: list[SideView]
    target: int | None
    weapon: str | None
    outcome: Outcome | None
    verdict: str
    working: str
    succeeds: bool
    settled: bool
    held: bool
    secret: bool


class CardView(Shown):
    rank: str
    suit: str | None


class SlotView(Shown):
    """`card` is None for one that this seat may not see. `any_time` marks a Joker.

    `now` is the same on every screen. `due_unseen` is its like for a hidden NPC.
    """

    actor: str
    declaration: str | None
    dealt: bool
    card: CardView | None
    face_up: bool
    trade_with: str | None
    done: bool
    now: bool
    due_unseen: bool
    any_time: bool


class RoundView(Shown):
    """Once the cards are up, `slots` are in the order of action."""

    id: str
    number: int
    phase: Literal["declaring", "trading", "acting"]
    slots: list[SlotView]


class UseView(Shown):
    id: str
    actor: str
    ability: str
    text: str
    opposable: bool


class BidderView(Shown):
    """`bennies` is shown only to whoever bid them."""

    actor: str
    ability: str
    sealed: bool
    bennies: int | None


class ProposalView(Shown):
    id: str
    character: str
    ability: str
    players_missing: int
    gm_agrees: bool


class NamedTarget(Shown):
    number: int
    name: str


class Lists(Shown):
    """The game's own tables, for the screen to offer."""

    targets: list[NamedTarget]
    skills: tuple[str, ...]
    equipment: tuple[str, ...]


LISTS = Lists(
    [NamedTarget(*each) for each in skills.TARGETS.items()], creation.LISTED_SKILLS, armory.COMMON
)


class View(Shown):
    """`mine` is this seat's living character. `rolls` are newest first."""

    options: Options
    plot: int
    plot_title: str
    in_plot: bool
    session: int
    in_session: bool
    mine: str | None
    characters: list[ActorView]
    npcs: list[ActorView]
    scene: SceneView | None
    words: list[WordsView]
    calls: list[Call]
    rolls: list[RollView]
    round: RoundView | None
    uses: list[UseView]
    bidders: list[BidderView]
    claims: list[Claim]
    proposals: list[ProposalView]
    lists: Lists
    desk: DeskView


def _scene(scene: Scene) -> SceneView:
    askers = [asker.character for asker in scene.askers]
    return SceneView(scene.id, scene.title, scene.setting, scene.details, askers, scene.question)


def _side(state: State, contest: Contest, side: Side) -> SideView:
    best = max(side.tries, key=min, default=None)
    dice = [
        DieView(face, dice is best and place == dice.index(min(dice)))
        for dice in side.tries
        for place, face in enumerate(dice)
    ]
    return SideView(
        side.actor,
        side.skill,
        dice,
        contests.modifiers(side),
        contests.total(side) if dice else None,
        contests.is_awaited(state, contest, side),
        side.gives_in,
        side.words,
    )


def _roll(state: State, contest: Contest) -> RollView:
    blow, margin = contest.blow, contests.margin(contest)
    working = ""
    if blow and margin > 0:
        working = wounds.working(margin, blow.weapon, blow.armor, state.options.rounding)
    return RollView(
        id=contest.id,
        sides=[_side(state, contest, side) for side in contest.sides],
        target=contest.target,
        weapon=blow.weapon_name if blow else None,
        outcome=(blow.outcome or contests.outcome(state, contest, blow)) if blow else None,
        verdict=contests.verdict(state, contest),
        working=working,
        succeeds=contests.succeeds(contest),
        settled=contest.settled,
        held=contest.held,
        secret=contest.secret,
    )


def _card(card: int) -> CardView:
    rank = deck.rank_of(card)
    suit = None if rank == deck.JOKER else deck.SUITS[card % len(deck.SUITS)]
    return CardView(deck.RANKS[rank], suit)


def _round(state: State, seat: Seat, round_: Round) -> RoundView:
    known = {actor.id: actor for actor in cast.known_to(state, seat)}
    slots = [slot for slot in round_.slots if slot.actor in known]
    acting = round_.phase == "acting"
    if acting:
        slots.sort(key=lambda slot: deck.JOKER if slot.card is None else deck.rank_of(slot.card))
    now, unseen = deck.acting_now(state), deck.due_unseen(state)

    def shown(slot: Slot) -> SlotView:
        card = slot.card if deck.may_see(seat, slot, known[slot.actor]) else None
        return SlotView(
            slot.actor,
            slot.declaration,
            slot.card is not None,
            None if card is None else _card(card),
            slot.face_up,
            slot.trade_with,
            slot.done,
            slot in now,
            slot in unseen,
            acting and deck.moment(slot) is None,
        )

    return RoundView(round_.id, round_.number, round_.phase, [shown(slot) for slot in slots])


def _bidders(seat: Seat, clash: Clash) -> list[BidderView]:
    views = []
    for each in clash.bidders:
        bid = each.bid
        bennies = bid.bennies if bid and bid.by == seat.id and not seat.stand_in else None
        views.append(BidderView(each.actor, each.ability, each.bid is not None, bennies))
    return views


def view(state: State, seat: Seat) -> View:
    mine = cast.character_at(state, seat.id)
    npcs = (npc for npc in state.npcs if seat.is_host or not npc.hidden)
    return View(
        options=state.options,
        plot=state.plot,
        plot_title=state.plot_title,
        in_plot=state.in_plot,
        session=state.plot_sessions,
        in_session=state.in_session,
        mine=mine.id if mine else None,
        characters=[actor_view(state, seat, each) for each in state.characters],
        npcs=[actor_view(state, seat, npc) for npc in npcs],
        scene=_scene(state.scene) if state.scene else None,
        words=[WordsView(each.id, each.text, each.speaker) for each in state.words],
        calls=state.calls,
        rolls=[_roll(state, contest) for contest in contests.on_show(state, seat)],
        round=_round(state, seat, state.round) if state.round else None,
        uses=[
            UseView(use.id, use.actor, use.ability, use.text, bids.may_answer(state, use.id))
            for use in reversed(state.uses)
        ],
        bidders=_bidders(seat, state.clash) if state.clash else [],
        claims=state.claims,
        proposals=[
            ProposalView(
                each.id,
                each.character,
                each.ability,
                advancement.approvals_missing(state, each),
                each.gm,
            )
            for each in state.proposals
        ],
        lists=LISTS,
        desk=desk_view(state, seat),
    )
