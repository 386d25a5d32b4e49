"""A character or an NPC, as one seat may know them."""

from gamenight.core import Seat, Shown
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.characters import abilities, growth, passing, secrets
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.rolls import details, wounds
from gamenight.games.minimus.model.rolls.numbers import BOOST, MEDIC_HEALS
from gamenight.games.minimus.model.rounds import trading
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    Actor,
    Character,
    Condition,
    Detail,
    Npc,
    Relationship,
    Stage,
    Wound,
)
from gamenight.games.minimus.views.faces import Face


class SkillView(Shown):
    """`bonus` is what a roll adds now, after boosts and wounds."""

    name: str
    rank: int
    boosts: int
    bonus: int
    next_rank_cost: int


class GoalView(Shown):
    """`payout` is what completing it would pay now."""

    id: str
    text: str
    bennies: int
    acted_in: int
    payout: int


class AbilityView(Shown):
    """`heal_all_cost` includes the fee, and is None unless the ability heals."""

    name: str
    uses: int
    free_uses: int
    fee: int
    at_will: bool
    may_be_at_will: bool
    at_will_cost: int
    heal_all_cost: int | None


class ItemView(Shown):
    id: str
    name: str
    facts: str
    weapon: int | None
    skill: str
    two_handed: bool
    armor: int | None
    held: bool
    details: list[Detail]


class SecretView(Shown):
    text: str
    known_to: str


class StoryView(Shown):
    """What only a player's character has. `holder` has the sheet while it is being made."""

    seat: str | None
    stage: Stage
    holder: str
    role: str
    events: list[str]
    relationships: list[Relationship]
    introduction: str
    flaw: str
    awaits_flaw: bool
    secret: SecretView | None
    secret_withheld: bool
    """Its last player left, and the GM has yet to show its secret to the new one."""
    second_secret: SecretView | None
    noble: bool
    has_heir: bool


class ActorView(Shown):
    """`usable` lists the details that they could work into a roll now."""

    id: str
    name: str
    initials: str
    picture: str
    person: str
    """Who they are on the map, if anyone."""
    hidden: bool
    condition: Condition
    bennies: int
    rank_otherwise: int
    bonus_otherwise: int
    """What a roll adds now, for a skill that is not on the sheet."""
    penalty: int
    weapon: str
    armor: int
    skills: list[SkillView]
    abilities: list[AbilityView]
    items: list[ItemView]
    goals: list[GoalView]
    wounds: list[Wound]
    usable: list[str]
    story: StoryView | None
    played: bool
    """This seat makes their choices."""
    editable: bool
    """This seat may write on their sheet."""
    may_act: bool
    """This seat may set up a roll for them, or use their abilities."""
    may_attack: bool
    on_stage: bool
    """They are in the party or in view, so others can act on them."""
    opposable: bool
    """An ability can be pitted against one of theirs."""
    treatable: bool
    """They have a wound that a Medic roll would heal."""


def _story(seat: Seat, character: Character) -> StoryView:
    first = secrets.secret_for(seat, character)
    second = secrets.second_secret_for(seat, character)
    return StoryView(
        seat=character.seat,
        stage=character.stage,
        holder=passing.holder(character),
        role=character.role,
        events=character.events,
        relationships=character.relationships,
        introduction=character.introduction,
        flaw=character.flaw,
        awaits_flaw=character.awaits_flaw,
        secret=SecretView(first, character.secret_known_to) if first else None,
        secret_withheld=character.secret_known_to == "gm"
        and (seat.is_host or character.seat == seat.id),
        second_secret=SecretView(second, character.second_secret_known_to) if second else None,
        noble=character.noble,
        has_heir=character.heir is not None,
    )


def _usable_details(state: State, actor: Actor) -> list[str]:
    return [detail.id for detail in details.at_hand(state, actor)]


def _person(actor: Actor) -> str:
    if isinstance(actor, Npc):
        return actor.on_map.person if actor.on_map else ""
    return actor.id


def actor_view(state: State, seat: Seat, actor: Actor, face: Face, *, on_stage: bool) -> ActorView:
    penalty = wounds.penalty(actor)
    rank_otherwise = actor.bonus if isinstance(actor, Npc) else 0
    played = cast.plays(seat, actor)
    able = actor.condition == "able"
    is_trading = trading.is_trading(state)
    is_silenced = is_trading and isinstance(actor, Character)
    return ActorView(
        id=actor.id,
        name=actor.name,
        initials=face.initials,
        picture=face.picture,
        person=_person(actor),
        hidden=cast.is_hidden(actor),
        condition=actor.condition,
        bennies=actor.bennies,
        rank_otherwise=rank_otherwise,
        bonus_otherwise=rank_otherwise - penalty,
        penalty=penalty,
        weapon=armory.weapon_of(actor).id,
        armor=armory.armor_of(actor),
        skills=[
            SkillView(
                name=each.name,
                rank=each.rank,
                boosts=each.boosts,
                bonus=each.rank + BOOST * each.boosts - penalty,
                next_rank_cost=growth.next_rank_cost(each.rank),
            )
            for each in actor.skills
        ],
        abilities=[
            AbilityView(
                name=each.name,
                uses=each.uses,
                free_uses=max(abilities.FREE_USES - each.uses, 0),
                fee=abilities.fee(each),
                at_will=each.at_will,
                may_be_at_will=not each.at_will and abilities.is_at_the_start(state, actor),
                at_will_cost=abilities.AT_WILL_COST,
                heal_all_cost=abilities.heal_all_cost(each),
            )
            for each in actor.abilities
        ],
        items=[
            ItemView(
                id=each.id,
                name=each.name,
                facts=armory.describe(each),
                weapon=each.weapon,
                skill=each.skill,
                two_handed=each.two_handed,
                armor=each.armor,
                held=each.held,
                details=each.details,
            )
            for each in actor.items
        ],
        goals=[
            GoalView(
                id=each.id,
                text=each.text,
                bennies=each.bennies,
                acted_in=each.acted_in,
                payout=growth.payout(state, each),
            )
            for each in actor.goals
        ],
        wounds=actor.wounds,
        usable=_usable_details(state, actor) if played or seat.is_host else [],
        story=_story(seat, actor) if isinstance(actor, Character) else None,
        played=played,
        editable=cast.may_edit(seat, actor),
        may_act=played and able and not is_silenced,
        may_attack=played and able and not is_trading,
        on_stage=on_stage,
        opposable=on_stage and able and bool(actor.abilities) and not state.clash,
        treatable=any(wound.level == MEDIC_HEALS for wound in actor.wounds),
    )
