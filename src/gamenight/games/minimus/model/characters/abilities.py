"""What a use of a special ability costs, and how it is recorded and given back."""

from collections.abc import Sequence

from gamenight.core import Choice, Context, Refusal
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import npcs, purse
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.wording import name_key
from gamenight.games.minimus.state import MAX_USES, State
from gamenight.games.minimus.state.people import MAX_COUNT, Ability, Actor, Character, Detail
from gamenight.games.minimus.state.steps import MAX_DETAILS, Use

FREE_USES = 2
AT_WILL_COST = 3
HEAL_ALL_COST = 2
HEALING = "Healing!"


def ability_of(actor: Actor, name: str) -> Ability:
    if not (ability := lookup.named(actor.abilities, name)):
        raise Refusal(f"{actor.name} has no ability called “{name}”.")
    return ability


def fee(ability: Ability) -> int:
    return 0 if ability.at_will or ability.uses < FREE_USES else 1


def affordable(actor: Actor) -> list[Choice]:
    """The abilities that general bennies can pay for, each with its price."""
    usable = (each for each in actor.abilities if fee(each) <= actor.bennies)
    return [Choice(each.name, _priced(each)) for each in usable]


def _priced(ability: Ability) -> str:
    return f"{ability.name} ({purse.bennies(fee(ability))})" if fee(ability) else ability.name


def can_pay(actor: Actor, name: str, goals: Sequence[str]) -> bool:
    ability = lookup.named(actor.abilities, name)
    goals_remain = all(lookup.find(actor.goals, goal) for goal in goals)
    return bool(ability and goals_remain and fee(ability) <= purse.funds(actor, goals))


def heal_all_cost(ability: Ability) -> int | None:
    """What healing every wound costs, fee included. None for an ability that does not heal."""
    return fee(ability) + HEAL_ALL_COST if name_key(ability.name) == name_key(HEALING) else None


def occasion(state: State, actor: Actor) -> str:
    """Names this actor's next use. It changes with each use, and so with the price."""
    return f"{actor.id}:{state.session}:{sum(each.uses for each in actor.abilities)}"


def declare_detail(state: State, use: Use, text: str) -> None:
    """Adds a detail to the scene. It has the use's id, so that a veto takes it away."""
    if text and state.scene:
        need_room(state.scene.details, MAX_DETAILS, "details in a scene")
        state.scene.details.append(Detail(use.id, text))


def record(state: State, use: Use) -> None:
    """Puts a use on the table, in place of the oldest if the table is full."""
    state.uses = [*state.uses[1 - MAX_USES :], use]


def spend_use(
    state: State, ctx: Context, actor: Actor, ability: Ability, goals: Sequence[str], extra: int = 0
) -> Use:
    """Counts one use of an ability, and takes its fee and any `extra` bennies."""
    paid = purse.pay(actor, fee(ability) + extra, f"Using {ability.name} now", goals)
    ability.uses = min(ability.uses + 1, MAX_COUNT)
    mark_playing(state, actor)
    npcs.reveal(state, ctx, actor)
    use = Use(ctx.new_id(), actor.id, ability.name, paid=paid)
    record(state, use)
    return use


def give_back(state: State, use: Use) -> None:
    actor = cast.actor_of(state, use.actor)
    state.uses.remove(use)
    if ability := lookup.named(actor.abilities, use.ability):
        ability.uses = max(ability.uses - 1, 0)
    if use.paid:
        purse.refund(actor, use.paid)
    if state.scene:
        state.scene.details = [each for each in state.scene.details if each.id != use.id]


def cost_of(use: Use) -> str:
    """What was paid, as the end of a sentence."""
    count = use.paid.general + len(use.paid.goals) if use.paid else 0
    return f" for {purse.bennies(count)}" if count else ""


def mark_playing(state: State, actor: Actor) -> None:
    if isinstance(actor, Character) and state.in_session:
        actor.started_playing = True


def is_at_the_start(state: State, actor: Actor) -> bool:
    """Whether a play session is running in which this actor has yet to act."""
    started = isinstance(actor, Character) and actor.started_playing
    return state.in_session and not started and not any(a.uses for a in actor.abilities)


def may_oppose(state: State, use_id: str) -> bool:
    """Whether this is the latest use, and has not already changed a wound or a roll."""
    use = state.uses[-1]
    parts = (part for each in state.contests for side in each.sides for part in side.parts)
    touched = use.healed or any(part.cancelled_by == use.id for part in parts)
    return use.id == use_id and not use.contested and not touched
