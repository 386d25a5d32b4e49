"""An attack between figures, from choosing weapons to the penny."""

from collections.abc import Sequence
from math import atan2
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core import EVERYONE, Context, Refusal, listed
from gamenight.games.minifigz.model.attacking.damage import (
    Roller,
    blocks_lost,
    describe_swings,
    modifiers_of,
    roll_attack,
)
from gamenight.games.minifigz.model.attacking.odds import (
    Outlook,
    Prospect,
    asked_for,
    best_together,
    explained,
    kill_chance,
    prospects,
)
from gamenight.games.minifigz.model.attacking.real_dice import held, use_up
from gamenight.games.minifigz.model.attacking.sight import (
    BEST_ATTACK,
    EVERY_ATTACK,
    sighting,
    situation_of,
)
from gamenight.games.minifigz.model.attacking.swings import IN_REACH, Plan, Situation, armor_of
from gamenight.games.minifigz.model.figures.casualties import is_notable, leave_item, wound
from gamenight.games.minifigz.model.figures.roster import (
    dice_seat,
    living,
    real_dice,
    refit,
    title,
    wants_warning,
)
from gamenight.games.minifigz.model.kits.profile import OUT_OF_RANGE, profile
from gamenight.games.minifigz.model.log_data import Attacked
from gamenight.games.minifigz.model.previews import Option
from gamenight.games.minifigz.state.battle import (
    SIDE_NAMES,
    Attacker,
    Attackers,
    Battle,
    Boost,
    Brace,
    Figure,
    Retreat,
)
from gamenight.games.minifigz.state.kit import Item

MAX_OPTIONS = 12
"""How many ways to attack a preview lists."""
NAMELESS = Roller("", None, "")


class Strike(NamedTuple):
    """An attack that is ready to roll."""

    figures: Sequence[Figure]
    plans: tuple[Plan, ...]
    target: Figure
    outlook: Outlook


class Terms(Struct, gc=False):
    """What an attack's dice are rolled against: the attackers' side of it, then the target's."""

    plans: tuple[Plan, ...]
    kits: list[str]
    boosts: list[Boost | None]
    their_kit: str
    their_boost: Boost | None

    @property
    def armor(self) -> int:
        return profile(self.their_kit).armor + (self.their_boost.armor if self.their_boost else 0)


def roller(battle: Battle, figure: Figure) -> Roller:
    return Roller(title(figure), dice_seat(battle, figure.side), SIDE_NAMES[figure.side])


def armor_value(figure: Figure) -> int:
    return profile(figure.kit).armor + (figure.boost.armor if figure.boost else 0)


def attacks_on(
    battle: Battle, figure: Figure, target: Figure, fleeing: bool = False
) -> tuple[Prospect, ...]:
    """All that a figure could do to a target from where it stands, best first."""
    situation = situation_of(battle, figure, target, fleeing)
    if not situation.reach and situation.band == OUT_OF_RANGE:
        return ()
    return prospects(figure.kit, target.kit, target.blocks, situation, battle.rules)


def disarms(figure: Figure, plan: Plan) -> bool:
    """Whether a plan throws away every weapon that the figure has."""
    return bool(plan.thrown) and len(plan.thrown) >= len(profile(figure.kit).weapons)


def usual_attack(battle: Battle, figure: Figure, target: Figure) -> Outlook | None:
    """The chances of the attack that a figure makes when no weapon is named."""
    found = attacks_on(battle, figure, target)
    return next((chances for plan, chances in found if not disarms(figure, plan)), None)


def prepare(
    battle: Battle,
    attackers: Sequence[Attacker],
    target: Figure,
    fleeing: bool = False,
    *,
    may_disarm: bool = True,
) -> Strike:
    """Readies an attack, whoever's go it is. Refuses one that weapons or ground do not allow.

    With no weapon named, a figure keeps one if it can. If it cannot, it must be one that
    `may_disarm`: an order for that very attack may, and a suggestion may not.
    """
    figures = []
    choices = []
    for attacker in attackers:
        figure = living(battle, attacker.figure)
        if figure.side == target.side:
            raise Refusal(f"{target.name} is on the same side.")
        if not figure.reach:
            raise Refusal(f"{figure.name} only carries, and cannot attack.")
        detail = BEST_ATTACK if attacker.uses is None else EVERY_ATTACK
        situation = situation_of(battle, figure, target, fleeing, attacker.toggles, detail)
        found = asked_for(
            figure.kit,
            target.kit,
            target.blocks,
            situation,
            battle.rules,
            attacker.uses,
            attacker.charge,
        )
        if not found:
            raise Refusal(_why_no_attack(battle, figure, target, situation))
        if attacker.uses is None and not battle.floor:
            kept = tuple(each for each in found if not disarms(figure, each.plan))
            if not (kept or may_disarm):
                raise Refusal(_only_by_throwing(figure, target, found[0].plan))
            found = kept or found
        figures.append(figure)
        choices.append(found)
    if len(figures) == 2 and (figures[0] is figures[1] or figures[0].side != figures[1].side):
        raise Refusal("A team-up takes two figures of one side.")
    plans, chances = best_together(choices, armor_value(target), target.blocks, battle.rules)
    return Strike(figures, plans, target, chances)


def _only_by_throwing(figure: Figure, target: Figure, plan: Plan) -> str:
    return (
        f"{target.name} is out of reach. {figure.name} can throw the {plan.swings[0].weapon} if "
        "you choose it, but would have no weapon left."
    )


def _why_no_attack(battle: Battle, figure: Figure, target: Figure, situation: Situation) -> str:
    kit = profile(figure.kit)
    if situation.moved and any(w.slow_to_load and w.range >= situation.band for w in kit.weapons):
        return f"{figure.name} has moved, which leaves no time to load a crossbow."
    if situation.reach == IN_REACH:
        return f"{target.name} cannot be hurt by bare hands."
    if battle.floor:
        return f"{figure.name} has nothing to shoot or throw."
    seen = sighting(battle, figure, target)
    if seen.range and not seen.sight:
        return f"{figure.name} has no clear line to {target.name}."
    if seen.gap <= figure.reach and not seen.overruled:
        return f"Terrain stands between {figure.name} and {target.name}."
    limit = f"range {kit.range}″" if kit.range else f"reach {figure.reach:g}″"
    return f"{target.name} is {seen.gap:.1f}″ away, past {figure.name}'s {limit}."


def option_for(strike: Strike, asked: Sequence[Attacker] = ()) -> Option:
    toggles = {attacker.figure: attacker.toggles for attacker in asked}
    attackers = [
        Attacker(figure.id, plan.uses, plan.charge, toggles.get(figure.id))
        for figure, plan in zip(strike.figures, strike.plans, strict=True)
    ]
    armor = armor_of(profile(strike.target.kit), strike.target.boost)
    return Option(attackers, strike.target.id, explained(strike.plans, strike.outlook, armor))


def terms_of(strike: Strike) -> Terms:
    figures, plans, target, _ = strike
    kits = [each.kit for each in figures]
    boosts = [each.boost for each in figures]
    return Terms(plans, kits, boosts, target.kit, target.boost)


def resolve(battle: Battle, ctx: Context, strike: Strike, opportunity: bool = False) -> None:
    """Rolls an attack, tells of it, and lands it."""
    figures, plans, target, chances = strike
    terms = terms_of(strike)
    if ctx.listening:
        terms = held(ctx, f"attack by {figures[0].id}", terms)
        damage, swings = roll_attack(
            ctx,
            terms.plans,
            [roller(battle, figure) for figure in figures],
            roller(battle, target),
            real=real_dice(battle),
            opportunity=opportunity,
        )
    else:
        damage, swings = roll_attack(ctx, plans, (NAMELESS, NAMELESS), NAMELESS, real=False)
    lost = blocks_lost(damage, terms.armor, target.blocks, battle.rules)
    if ctx.listening:
        attacked = Attacked(
            attackers=[figure.id for figure in figures],
            target=target.id,
            swings=swings,
            damage=damage,
            armor=terms.armor,
            blocks_lost=lost,
            killed=lost == target.blocks,
            opportunity=opportunity,
            chance=kill_chance(chances),
        )
        result = describe_swings(swings, title(target), terms.armor, lost, attacked.killed)
        tell_attack(battle, ctx, strike, terms, attacked, result)
    land(battle, ctx, strike, terms, lost)


def land(battle: Battle, ctx: Context, strike: Strike, terms: Terms, lost: int) -> None:
    """Applies an attack that has been told of: pennies, powers, throws and wounds."""
    target = strike.target
    for by, figure in enumerate(strike.figures):
        figure.penny = True
        if figure.boost:
            use_up(figure, terms.boosts[by], "attack", "damage")
        if thrown := terms.plans[by].thrown:
            carried = profile(terms.kits[by]).kit.items
            _throw(battle, figure, [carried[place] for place in thrown], target)
    if target.boost:
        use_up(target, terms.their_boost, "defense", "armor")
    if lost:
        wound(battle, ctx, target, lost)


def strike_or_hold(
    battle: Battle, ctx: Context, strike: Strike, attackers: Attackers, *, opportunity: bool
) -> None:
    """Rolls at once, unless the target's player has asked for the chance to spend a power."""
    target = strike.target
    if not wants_warning(target):
        resolve(battle, ctx, strike, opportunity)
        return
    for figure in strike.figures:
        figure.penny = True
    retreat = battle.step if isinstance(battle.step, Retreat) else None
    battle.step = Brace(battle.next_id(), attackers, target.id, opportunity, retreat)
    who = listed(map(title, strike.figures))
    ctx.tell(EVERYONE, f"{title(target)} may spend a power before {who} can strike.", rule="powers")


def _throw(battle: Battle, figure: Figure, thrown: list[Item], target: Figure) -> None:
    kit = profile(figure.kit).kit
    kept = list(kit.items)
    for item in thrown:
        if item in kept:  # It may have been dropped while the dice were awaited.
            kept.remove(item)
            leave_item(battle, item, target, atan2(figure.y - target.y, figure.x - target.x))
    refit(figure, replace(kit, items=tuple(kept)), battle.rules)


def tell_attack(
    battle: Battle, ctx: Context, strike: Strike, terms: Terms, attacked: Attacked, result: str
) -> None:
    figures = strike.figures
    who = listed(map(title, figures))
    whom = title(strike.target)
    opportunity = attacked.opportunity
    how = terms.plans[0].swings[0].how
    verb = "attacks"
    rule = "attacking"
    if opportunity:
        verb = "strikes at the retreating"
        rule = "opportunity"
    elif len(figures) > 1:
        verb = "team up on"
        rule = "team-up"
    elif terms.plans[0].charge:
        rule = "charge"
    elif how != "melee":
        rule = "unarmed" if how == "fists" else "shooting"
    weapons = " and ".join(plan.label for plan in terms.plans)
    armor = armor_of(profile(terms.their_kit), terms.their_boost)
    ctx.tell(
        EVERYONE,
        f"{who} {verb} {whom} with {weapons}: {result}",
        kind="attack",
        rule=rule,
        modifiers=modifiers_of(attacked.swings, armor),
        data=attacked,
    )
    if attacked.killed and (beat := _turning_point(battle, strike, who, opportunity)):
        ctx.tell(EVERYONE, beat, kind="fall", rule="damage", story="beat")


def _turning_point(battle: Battle, strike: Strike, who: str, opportunity: bool) -> str:
    """A line for the chronicle, if this kill deserves one."""
    whom = title(strike.target)
    when = f"in turn {battle.turn}"
    if is_notable(strike.target):
        how = ", in full retreat" if opportunity else ""
        return f"{whom} fell to {who} {when}{how}."
    if all(figure.blocks for figure in battle.figures):
        return f"{who} drew first blood {when}, felling {whom}."
    if strike.outlook.kill < 0.1:
        return f"Against odds of 1 in {1 / strike.outlook.kill:.0f}, {who} felled {whom} {when}."
    return ""
