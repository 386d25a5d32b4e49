"""An attack: a weapon skill against Defense."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.core import (
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Name,
    Offer,
    Pick,
    Seat,
    listed,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.model.rolls import contests, odds, penalties, previews, rolling
from gamenight.games.minimus.model.rolls.previews import OutcomeChance, RollPreview
from gamenight.games.minimus.model.rolls.rolling import Situation
from gamenight.games.minimus.model.rolls.wounds import OUTCOMES
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Item
from gamenight.games.minimus.state.steps import Blow, Contest, GoalIds, Ids, Side

chapter = Chapter[State]()


class Attack(Command):
    """Attack someone: a weapon skill against their Defense.

    `weapon` is an item's id or "fists", by default what is in hand. `skill` overrides its skill.
    """

    target: Id
    weapon: Id | None = None
    skill: Name | None = None
    details: Ids = []
    situation: Situation = 0
    cancel_with: Name | None = None
    goals: GoalIds = []
    actor: Id | None = None


def weapons(actor: Actor) -> list[Item]:
    return [*(item for item in actor.items if item.weapon is not None), armory.FISTS]


def why_not_my_turn(state: State, seat: Seat, actor: Actor) -> str:
    """Why the cards keep a player from attacking now. The GM may overrule them."""
    if seat.is_host or not state.round or not (slot := deck.slot_of(state, actor.id)):
        return ""
    if state.round.phase != "acting":
        return "Say so now, and attack when your card comes up."
    if slot.done:
        return f"{actor.name} has acted in this round."
    now = deck.acting_now(state)
    if deck.moment(slot) is None or slot in now:
        return ""
    ahead = listed(cast.actor_of(state, each.actor).name for each in now)
    return f"It is not {actor.name}'s turn yet. First comes {ahead}."


class _Plan(NamedTuple):
    """An attack before its dice."""

    attacker: Actor
    attack: Side
    weapon: Item
    target: Actor
    defense: Side


def _plan(state: State, seat: Seat, command: Attack, resumed: bool = False) -> _Plan:
    actor = rolling.roller(state, seat, command.actor, resumed)
    if not resumed:
        refuse(why_not_my_turn(state, seat, actor))
    target = rolling.rival(state, seat, actor, command.target, resumed)
    weapon = armory.weapon_of(actor)
    if command.weapon and (not resumed or lookup.find(weapons(actor), command.weapon)):
        weapon = lookup.get(weapons(actor), command.weapon, "weapon")
    skill = command.skill or weapon.skill.strip() or armory.FISTS.skill
    chosen = rolling.worked_in(state, actor, command.details, resumed)
    return _Plan(
        attacker=actor,
        attack=rolling.side_for(state, actor, skill, chosen, command.situation),
        weapon=weapon,
        target=target,
        defense=rolling.side_for(state, target, armory.DEFENSE),
    )


@chapter.preview
def preview_attack(state: State, seat: Seat, command: Attack) -> RollPreview:
    actor, attack, weapon, target, defense = _plan(state, seat, command)
    notes = penalties.preview_cancelling(actor, attack, command.cancel_with, command.goals)
    guard = armory.weapon_of(target)
    armor = armory.armor_of(target)
    chances = [
        odds.attack_odds(
            contests.bonus(attack) - contests.bonus(defense),
            weapon.weapon or 0,
            armor,
            two_handed=guard.two_handed,
            rounding=state.options.rounding,
            out_at=state.options.out_at,
            rerolls=rerolls,
        )
        for rerolls in [0, *previews.rerolls_of(actor)]
    ]
    preview = previews.preview_of(attack, [1 - each["miss"] for each in chances], defense)
    preview.outcomes = [OutcomeChance(o, OUTCOMES[o], str(p)) for o, p in chances[0].items()]
    preview.notes = [f"Weapon level {weapon.weapon} against armor level {armor}.", *notes]
    if guard.two_handed:
        preview.notes.append(f"{target.name} holds {guard.name}, so defends with the lower of two.")
    return preview


@chapter.rule
def attack(state: State, seat: Seat, command: Attack, ctx: Context) -> None:
    actor, mine, weapon, target, theirs = _plan(state, seat, command, ctx.resumed)
    if not state.plot:
        sessions.ensure_session(state, ctx)
    npcs.reveal(state, ctx, actor)
    armory.wield(actor, weapon)
    theirs.described = False
    blow = Blow(weapon.name, weapon.weapon or 0, armory.armor_of(target))
    planned = Contest(ctx.new_id(), [mine, theirs], blow=blow)
    contest = rolling.begin(state, ctx, planned, command.details)
    mine, theirs = contest.sides
    weapon_name = ctx.hold("weapon", weapon.name)
    dice = ctx.hold("defending dice", 2 if armory.weapon_of(target).two_handed else 1)
    penalties.cancel_before_roll(state, ctx, actor, mine, command.cancel_with, command.goals)
    rolling.throw(ctx, actor, mine, f", attacking {target.name}")
    does = f"attacks {target.name} with {weapon_name}"
    contests.tell_side(state, ctx, contest, mine, does, rule="combat")
    rolling.throw(ctx, target, theirs, f" against {actor.name}", dice)
    contests.tell_side(state, ctx, contest, theirs, "defends", rule="combat")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    actors = rolling.rollers(state, seat)
    if not actors or not (targets := rolling.foes(state, seat, actors)):
        return
    blanks = [Pick("target", "Target", targets), *rolling.common_blanks(state, seat, actors)]
    if not seat.is_host:
        arms = [Choice(item.id, item.name) for item in weapons(actors[0])]
        blanks.append(Pick("weapon", "Weapon", arms, armory.weapon_of(actors[0]).id, optional=True))
    why_not = why_not_my_turn(state, seat, actors[0])
    now = rolling.occasion(state, cast.played_by(state, seat))
    yield Offer.of(Attack, "Attack", *blanks, why_not=why_not, answers=now)
