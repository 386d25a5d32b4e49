"""The arithmetic of an attack on a hero: the roll against it, its damage, and the odds of both."""

from functools import partial

from gamenight.core import Refusal, Shown, listed
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import find_hero
from gamenight.games.d20.model.odds import Odds, Parts
from gamenight.games.d20.state import Blow, Hero, State


class Threat(Shown):
    """`odds` are the hero's, of avoiding it. `fells` is the chance that it drops them."""

    odds: Odds
    damage: str
    fells: str | None


def find_blow(state: State, step: str) -> Blow:
    for blow in state.blows:
        if blow.id == step:
            return blow
    raise Refusal("That attack has already been settled.")


def find_unrolled(state: State, step: str) -> Blow:
    blow = find_blow(state, step)
    if blow.hit:
        raise Refusal("That attack has already hit.")
    return blow


def unrolled(state: State) -> list[Blow]:
    """The blows that heroes have yet to defend against."""
    return [blow for blow in state.blows if not blow.hit]


def hits(state: State) -> list[Blow]:
    """The blows that have hit, and wait for the GM's damage dice."""
    return [blow for blow in state.blows if blow.hit]


def why_blows_wait(state: State) -> str:
    if unrolled(state):
        return "Some heroes have yet to save."
    return "The GM has yet to roll some damage." if state.blows else ""


def defense_parts(state: State, hero: Hero, blow: Blow) -> Parts:
    if blow.defense == "save":
        return sheet.save(state, hero) + sheet.hindrance(state, hero)
    parts = sheet.armor_class(state, hero) + sheet.hindrance(state, hero)
    for ally in state.heroes:
        if "shield_wall" in ally.stances:
            parts.append(("Shield wall", state.house.powers.shield_wall.amount))
    return parts


def ignored_by(state: State, hero: Hero) -> int:
    """The percentage of damage that the hero ignores."""
    return state.house.powers.stone_stance.amount if "stone_stance" in hero.stances else 0


def damage_of(blow: Blow, ignored: int, rolled: int) -> int:
    return rolled * blow.percent // 100 * (100 - ignored) // 100


def dice_of(blow: Blow) -> str:
    """Its damage in words, as in "half of 2d8"."""
    dice = f"{blow.dice}d{blow.die}"
    if blow.percent == 100:
        return dice
    return f"half of {dice}" if blow.percent == 50 else f"{blow.percent}% of {dice}"


def threat_of(state: State, blow: Blow) -> Threat:
    hero = find_hero(state, blow.hero)
    roll = odds.odds_of(defense_parts(state, hero, blow), blow.target)
    harm = [f"{dice_of(blow)} damage"] if blow.dice else []
    if blow.inflicts != "none":
        harm.append(blow.inflicts)
    fells = None
    if blow.dice <= odds.MAX_EXACT_DICE:
        damage = partial(damage_of, blow, ignored_by(state, hero))
        hit = 1 - odds.success_chance(roll.bonus, blow.target)
        fells = str(hit * odds.damage_chance(blow.dice, blow.die, damage, hero.hp))
    return Threat(roll, listed(harm) or "no harm", fells)
