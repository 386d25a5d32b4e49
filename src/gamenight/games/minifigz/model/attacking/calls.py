"""What to roll, in words, for players who read their own dice."""

from collections import Counter
from collections.abc import Sequence

from gamenight.core import counted
from gamenight.games.minifigz.model.attacking.damage import BLOCK, blocks_lost
from gamenight.games.minifigz.model.attacking.odds import damage_ways, hits_in_36
from gamenight.games.minifigz.model.attacking.swings import Plan, SwingDice
from gamenight.games.minifigz.model.previews import Call, Ending, HitCall
from gamenight.games.minifigz.state.battle import Rules

MAX_STEPS_SPELT_OUT = 3


def call_for(
    plans: Sequence[Plan], names: Sequence[str], armor: int, blocks: int, rules: Rules
) -> Call:
    """The modifiers are folded into the numbers, so that a lone weapon's dice are read bare."""
    rolls = tuple(roll for plan in plans for roll in plan.rolls)
    ways = damage_ways(rolls)
    totals = [damage for damage, count in enumerate(ways) if count and damage]
    losses = sorted({blocks_lost(damage, armor, blocks, rules) for damage in totals})
    endings = [Ending("missed", 0)] if ways[0] else []
    endings += [Ending("down" if lost == blocks else "survived", lost) for lost in losses]
    if len(rolls) > 1:
        hits = _each_weapon(plans, names)
        lead, bonus = "Then add up all the damage: ", 0
    else:
        hits = [HitCall("", _to_hit(rolls[0].net))]
        lead, bonus = _lead_for(rolls[0]), rolls[0].bonus
    return Call(hits, _harm(lead, losses, armor - bonus, blocks), endings)


def _to_hit(net: int) -> str:
    """
    >>> _to_hit(-1), _to_hit(1)
    ('Beat their die by 1.', 'You hit unless they beat your die by 2 or more.')
    """
    if hits_in_36(net) == 36:
        return "You cannot miss."
    if hits_in_36(net) == 0:
        return "You cannot hit."
    if net > 0:
        return f"You hit unless they beat your die by {net + 1} or more."
    if net == 0:
        return "Match or beat their die."
    return "Beat their die by 1." if net == -1 else f"Beat their die by {-net} or more."


def _each_weapon(plans: Sequence[Plan], names: Sequence[str]) -> list[HitCall]:
    found = []
    for name, plan in zip(names, plans, strict=True):
        for swing, count in Counter(plan.swings).items():
            weapon = f"{name}'s {swing.weapon}" if len(plans) > 1 else swing.weapon
            if count > 1:
                weapon += ", twice" if count == 2 else f", {count} times"
            text = _to_hit(swing.roll.net)
            if hits_in_36(swing.roll.net):
                text += f" A hit does {_dice_of(swing.roll)}."
            found.append(HitCall(weapon[:1].upper() + weapon[1:], text))
    return found


def _dice_of(roll: SwingDice) -> str:
    dice = "the lower of 2 dice" if roll.keep_lower else counted(roll.dice, "die", "dice")
    return f"{dice} + {roll.bonus}" if roll.bonus else dice


def _lead_for(roll: SwingDice) -> str:
    if roll.keep_lower:
        return "Then roll 2 dice and keep the lower: "
    return f"Then add up {roll.dice} dice: " if roll.dice > 1 else "Then "


def _harm(lead: str, losses: list[int], toughness: int, blocks: int) -> list[str]:
    """A sentence for each step of harm. `losses` are those that a hit can cause, from the least."""

    def does(lost: int) -> str:
        return "knocks it down" if lost == blocks else f"takes {counted(lost, 'block')}"

    if not losses:
        return []
    least, *greater = losses
    if not least and not greater:
        return ["No hit can hurt it."]
    steps = [f"{BLOCK * lost + toughness} or more {does(lost)}." for lost in greater]
    if len(steps) > MAX_STEPS_SPELT_OUT:
        steps[1:-1] = [f"Every {BLOCK} more takes another."]
    if steps:
        steps[0] = lead + steps[0]
    return [f"Any hit {does(least)}.", *steps] if least else steps
