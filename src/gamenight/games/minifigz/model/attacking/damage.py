"""Rolling an attack: to hit, then damage, and the blocks that it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.core import Context, Modifier, counted
from gamenight.games.minifigz.model.attacking.swings import Plan, total
from gamenight.games.minifigz.model.log_data import SwingRolled
from gamenight.games.minifigz.state.battle import Rules

BLOCK = 4


class Roller(NamedTuple):
    """A figure as a prompt for real dice names it, the seat whose dice it uses, and its side."""

    name: str
    seat: str | None
    side: str


def blocks_lost(damage: int, armor: int, blocks: int, rules: Rules) -> int:
    """The blocks that damage takes. Armor counts once, and what is left over is discarded.

    >>> blocks_lost(5 + 6, 1, 3, Rules()), blocks_lost(5 + 6, 1, 3, Rules(blocks="one"))
    (2, 1)
    """
    return max(0, min((damage - armor) // BLOCK, blocks if rules.blocks == "several" else 1))


def roll_attack(
    ctx: Context,
    plans: Sequence[Plan],
    attackers: Sequence[Roller],
    defender: Roller,
    *,
    real: bool,
    opportunity: bool = False,
) -> tuple[int, list[SwingRolled]]:
    """The pooled damage and, if anyone is listening, each swing.

    A real die is known by its prompt, so one that may meet several attackers names each.
    """
    pooled = 0
    rolled = []
    news = ""
    for by, plan in enumerate(plans):
        attacker = attackers[by]
        for place, swing in enumerate(plan.swings):
            net, dice, bonus, keep_lower = swing.roll
            to_attack = to_defend = to_damage = ""
            if ctx.listening:
                weapon = _told_apart(plan, place)
                whose = f"{attacker.name}'s " if len(plans) > 1 or opportunity else ""
                to_attack = f"{attacker.name} attacks with {weapon}"
                to_defend = f"{defender.name} defends against {whose}{weapon}"
                to_damage = f"{attacker.name}'s damage with {weapon}"
            if real:
                ctx.cue(f"{news}{attacker.side} rolls to attack")
            attack = ctx.die(6, to_attack, attacker.seat, real=real)
            if real:
                ctx.cue(f"{defender.side} rolls to defend")
            defense = ctx.die(6, to_defend, defender.seat, real=real)
            hit = attack + net >= defense
            damage = 0
            faces = []
            news = "" if hit else "Missed. "
            if hit:
                if real:
                    ctx.cue(f"Hit! {attacker.side} rolls damage")
                faces = ctx.roll(6, 2 if keep_lower else dice, to_damage, attacker.seat, real=real)
                damage = (min(faces) if keep_lower else sum(faces)) + bonus
                pooled += damage
            if ctx.listening:
                rolled.append(
                    SwingRolled(
                        by=by,
                        weapon=swing.weapon,
                        how=swing.how,
                        attack_die=attack,
                        attack=attack + total(swing.attack),
                        attack_modifiers=swing.attack,
                        defense_die=defense,
                        defense=defense + total(swing.defense),
                        defense_modifiers=swing.defense,
                        hit=hit,
                        damage_dice=faces,
                        damage_modifiers=swing.damage,
                        damage=damage,
                    )
                )
    return pooled, rolled


def _told_apart(plan: Plan, place: int) -> str:
    """A swing's weapon, numbered if it has a twin."""
    names = [swing.weapon for swing in plan.swings]
    name = names[place]
    return f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name


def describe_swings(
    swings: list[SwingRolled], target: str, armor: int, lost: int, killed: bool
) -> str:
    """How the dice fell, as the end of a log line."""
    rolls = ", ".join(
        f"{swing.attack} against {swing.defense} {'hits' if swing.hit else 'misses'}"
        for swing in swings
    ).replace("-", "−")
    if not any(swing.hit for swing in swings):
        return f"{rolls}."
    damage = f"{rolls}; {sum(swing.damage for swing in swings)} damage, needing {BLOCK + armor}."
    if killed:
        return f"{damage} {target} falls."
    return f"{damage} {target} {'loses ' + counted(lost, 'block') if lost else 'is unhurt'}."


def modifiers_of(swings: list[SwingRolled], armor: tuple[Modifier, ...]) -> list[Modifier]:
    """Every modifier once, saying what it applies to."""
    groups = [
        *(("attack", swing.attack_modifiers) for swing in swings),
        *(("defense", swing.defense_modifiers) for swing in swings),
        *(("damage", swing.damage_modifiers) for swing in swings if swing.hit),
        ("armor", armor if any(swing.hit for swing in swings) else ()),
    ]
    found = (
        Modifier(each.name if stat in each.name.lower() else f"{each.name} ({stat})", each.value)
        for stat, modifiers in groups
        for each in modifiers
    )
    return list(dict.fromkeys(found))
