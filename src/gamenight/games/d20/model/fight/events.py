"""New events: reinforcements and room effects, after both sides have acted."""

from collections.abc import Iterable

from gamenight.core import EVERYONE, GM, Context
from gamenight.games.d20.model.heroes.party import standing
from gamenight.games.d20.model.monsters.scene_monsters import bring_into_sight, names_with_counts
from gamenight.games.d20.state import Blow, Effect, Hero, State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_ROUND, MAX_TARGET


def next_events_round(state: State) -> int:
    """The first round whose events are still to come."""
    fight = state.fight
    if not fight:
        return 1
    return min(fight.round + 1, MAX_ROUND) if fight.step == "events" else fight.round


def hazard_target(house: HouseRules, level: int) -> int:
    """What heroes of this level save against, unless the GM says."""
    return min(house.monsters.special_attack + level, MAX_TARGET)


def run_events(state: State, round_number: int, ctx: Context) -> None:
    due = [monster for monster in state.stage.monsters if 0 < monster.arrives <= round_number]
    for monster in due:
        monster.arrives = 0
    if seen := [monster for monster in due if not monster.hidden]:
        bring_into_sight(state, seen)
        text = f"Reinforcements arrive: {names_with_counts(seen)}."
        ctx.tell(EVERYONE, text, kind="event", rule="events", story="beat")
    if unseen := [monster for monster in due if monster.hidden]:
        ctx.tell(GM, f"Arriving unseen: {names_with_counts(unseen)}.", kind="event", rule="events")

    for effect in [effect for effect in state.stage.effects if effect.round <= round_number]:
        set_off(state, effect, standing(state), ctx)
        if effect.repeats:
            effect.round = min(round_number + 1, MAX_ROUND)
        else:
            state.stage.effects.remove(effect)


def set_off(state: State, effect: Effect, heroes: Iterable[Hero], ctx: Context) -> None:
    """Announces a room effect. Each hero must save against it, as against a special attack."""
    text = effect.name if effect.name.endswith((".", "!", "?")) else f"{effect.name}!"
    ctx.tell(EVERYONE, text, kind="event", rule="events")
    if effect.dice or effect.inflicts != "none":
        state.asked += 1
        source = f"“{effect.name}”"
        for hero in heroes:
            taken = [
                other.number
                for other in state.blows
                if other.hero == hero.id and other.source == source
            ]
            blow = Blow(
                id=ctx.new_id(),
                hero=hero.id,
                source=source,
                defense="save",
                target=effect.target,
                dice=effect.dice,
                die=effect.die,
                inflicts=effect.inflicts,
                number=max(taken, default=0) + 1,
            )
            state.blows.append(blow)
