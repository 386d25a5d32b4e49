"""What an attack does to its target, and how that is taken back when the result changes."""

from gamenight.core import EVERYONE, Context
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rolls import wounds
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_WOUNDS, Actor, Character, Wound
from gamenight.games.minimus.state.steps import Blow, Contest


def add_wound(actor: Actor, wound: Wound) -> None:
    """Adds a wound. On a full sheet the lightest makes room, which never changes the penalty."""
    actor.wounds.append(wound)
    if len(actor.wounds) > MAX_WOUNDS:
        actor.wounds.remove(min(actor.wounds, key=lambda each: each.level))


def strike(state: State, ctx: Context, contest: Contest, blow: Blow, margin: int) -> None:
    """Makes the target's sheet match an attack's margin, in place of any earlier result."""
    attacker, target = (cast.actor_of(state, side.actor) for side in contest.sides)
    options = state.options
    result = wounds.outcome_of(margin, blow.weapon, blow.armor, options.rounding, options.out_at)
    if result == blow.outcome:
        return
    again = "After all, " if blow.outcome else ""
    target.wounds = [wound for wound in target.wounds if wound.id != contest.id]
    _get_up(state, ctx, target, blow)
    blow.outcome = result
    # Other wounds that keep them down speak for themselves, and may be taken back in any order.
    blow.before = "able" if any(wound.fells for wound in target.wounds) else target.condition
    if result == "miss":
        text = f"{again}{attacker.name} misses {target.name}."
        ctx.tell(EVERYONE, text, kind="result", rule="combat")
        return
    news = f"{attacker.name} hits {target.name}, but leaves no wound."
    if level := wounds.WOUND_LEVELS.get(result):
        wound = Wound(contest.id, level, contest.sides[1].words or "")
        add_wound(target, wound)
        news = f"{attacker.name} gives {target.name} a level {level} wound."
        if result == "out":
            wound.fells = result
            target.condition = "out" if target.condition == "able" else target.condition
            news = f"{attacker.name} puts {target.name} out of the fight, with a level 3 wound."
        elif result == "may-be-dead":
            wound.fells = result
            target.condition = "dead" if target.condition == "dead" else "may-be-dead"
            news = f"{attacker.name} strikes down {target.name}, who may be dead."
    sums = wounds.working(margin, blow.weapon, blow.armor, options.rounding)
    ctx.tell(EVERYONE, f"A hit: {sums}.", rule="wounds")
    story = result != "no-wound"
    ctx.tell(EVERYONE, again + news, kind="result", rule="wounds", story="beat" if story else None)


def _get_up(state: State, ctx: Context, target: Actor, blow: Blow) -> None:
    """Takes back what this blow did to the target's condition, and any fate chosen for it."""
    led_to = {"out": ("out",), "may-be-dead": ("out", "may-be-dead", "dead")}
    if not blow.before or target.condition not in led_to.get(blow.outcome or "", ()):
        return
    others = {wound.fells for wound in target.wounds if wound.fells}
    if "may-be-dead" in others or blow.before == "dead":
        return
    if isinstance(target, Character) and target.condition == "dead":
        if target.heir or (target.seat and cast.character_at(state, target.seat)):
            text = f"{target.name} stays dead, since their player has a new character."
            ctx.tell(EVERYONE, text, rule="death")
            return
        target.noble = target.death_judged = False
    target.condition = "out" if others else blow.before


def forget_falls(state: State) -> None:
    """Makes sure that no old wound keeps down someone who is back on their feet."""
    for actor in cast.everyone(state):
        for wound in actor.wounds if actor.condition == "able" else ():
            wound.fells = None
