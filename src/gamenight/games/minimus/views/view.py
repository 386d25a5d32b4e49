"""Everything that one seat may know."""

from gamenight.core import Seat, Shown
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.characters import abilities, growth, sheets
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.play.detail_names import short_names
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.rolls.numbers import TARGETS
from gamenight.games.minimus.state import Options, State
from gamenight.games.minimus.state.people import Actor, Detail
from gamenight.games.minimus.state.steps import Bidder, Call, Claim, Scene
from gamenight.games.minimus.views.actors import ActorView, actor_view
from gamenight.games.minimus.views.desk.view import DeskView, desk_view
from gamenight.games.minimus.views.faces import faces_for
from gamenight.games.minimus.views.rolls import RollView, roll_view
from gamenight.games.minimus.views.rounds import RoundView, round_view


class SceneView(Shown):
    """`askers` start with whose turn it is. `question` is empty if it was asked aloud."""

    id: str
    title: str
    setting: str
    picture: str
    details: list[Detail]
    askers: list[str]
    away: list[str]
    question: str | None
    turn: str
    """Names the question that is being asked or answered."""
    detail_names: list[str]
    """Short names for the detail that a yes would make."""


class WordsView(Shown):
    id: str
    text: str
    speaker: str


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
    spare: int
    """Their general bennies less the ability's fee. Goal bennies that they name add to it."""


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


LISTS = Lists([NamedTarget(*each) for each in TARGETS.items()], sheets.LISTED_SKILLS, armory.COMMON)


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
    return SceneView(
        id=scene.id,
        title=scene.title,
        setting=scene.setting,
        picture=scene.picture,
        details=scene.details,
        askers=askers,
        away=scene.away,
        question=scene.question,
        turn=scenes.turn_to_ask(scene),
        detail_names=short_names(scene.question) if scene.question else [],
    )


def _bidder(state: State, seat: Seat, bidder: Bidder) -> BidderView:
    actor = cast.actor_of(state, bidder.actor)
    bid = bidder.bid
    return BidderView(
        actor=actor.id,
        ability=bidder.ability,
        sealed=bid is not None,
        bennies=bid.bennies if bid and bid.by == seat.id and not seat.stand_in else None,
        spare=actor.bennies - abilities.fee(abilities.ability_of(actor, bidder.ability)),
    )


def view(state: State, seat: Seat) -> View:
    mine = cast.character_at(state, seat.id)
    npcs = (npc for npc in state.npcs if seat.is_host or not npc.hidden)
    on_stage = {actor.id for actor in cast.on_stage(state)}
    faces = faces_for(state, seat)

    def shown(actor: Actor) -> ActorView:
        return actor_view(state, seat, actor, faces[actor.id], on_stage=actor.id in on_stage)

    return View(
        options=state.options,
        plot=state.plot,
        plot_title=state.plot_title,
        in_plot=state.in_plot,
        session=state.plot_sessions,
        in_session=state.in_session,
        mine=mine.id if mine else None,
        characters=[shown(each) for each in state.characters],
        npcs=[shown(npc) for npc in npcs],
        scene=_scene(state.scene) if state.scene else None,
        words=[WordsView(each.id, each.text, each.speaker) for each in state.words],
        calls=state.calls,
        rolls=[roll_view(state, contest) for contest in contests.on_show(state, seat)],
        round=round_view(state, seat, state.round) if state.round else None,
        uses=[
            UseView(
                id=use.id,
                actor=use.actor,
                ability=use.ability,
                text=use.text,
                opposable=abilities.may_oppose(state, use.id),
            )
            for use in reversed(state.uses)
        ],
        bidders=[_bidder(state, seat, each) for each in state.clash.bidders] if state.clash else [],
        claims=state.claims,
        proposals=[
            ProposalView(
                id=each.id,
                character=each.character,
                ability=each.ability,
                players_missing=growth.approvals_missing(state, each),
                gm_agrees=each.gm,
            )
            for each in state.proposals
        ],
        lists=LISTS,
        desk=desk_view(state, seat),
    )
