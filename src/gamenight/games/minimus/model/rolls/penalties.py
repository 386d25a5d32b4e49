"""Cancelling a penalty on a roll with a special ability."""

from collections.abc import Sequence

from gamenight.core import EVERYONE, Context, Refusal, refuse
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.model.characters import abilities, purse
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Side


def lift_penalty(side: Side, use: str) -> str:
    """Cancels the worst penalty on a roll, and names it."""
    if not contests.is_penalised(side):
        raise Refusal("There is no penalty on this roll to cancel.")
    worst = min((part for part in side.parts if not part.cancelled_by), key=lambda p: p.value)
    worst.cancelled_by = use
    return worst.name


def cancel_penalty(
    state: State, ctx: Context, actor: Actor, side: Side, name: str, goals: Sequence[str]
) -> None:
    use = abilities.spend_use(state, ctx, actor, abilities.ability_of(actor, name), goals)
    use.text = f"Cancels the penalty: {lift_penalty(side, use.id)}"[:LINE_LENGTH]
    text = f"{actor.name} uses {use.ability}{abilities.cost_of(use)} to cancel a penalty."
    ctx.tell(EVERYONE, text, kind="ability", rule="abilities")


def preview_cancelling(
    actor: Actor, side: Side, name: str | None, goals: Sequence[str]
) -> list[str]:
    """For a preview: lifts the penalty from `side` alone, and says what that would cost."""
    if not name:
        return []
    ability = abilities.ability_of(actor, name)
    fee = abilities.fee(ability)
    refuse(purse.why_not_afford(actor, fee, f"Using {ability.name} now", goals))
    lift_penalty(side, "preview")
    return [f"Using {ability.name} now {f'costs {purse.bennies(fee)}' if fee else 'is free'}."]


def cancel_before_roll(
    state: State, ctx: Context, actor: Actor, side: Side, name: str | None, goals: Sequence[str]
) -> None:
    """Cancels a penalty if the roller named an ability for it.

    If the use can no longer be paid for once real dice are in, the penalty stays.
    """
    if not name:
        return
    if ctx.resumed and not (abilities.can_pay(actor, name, goals) and contests.is_penalised(side)):
        return
    cancel_penalty(state, ctx, actor, side, name, goals)
