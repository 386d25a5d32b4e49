"""The worst that a retreat can meet: the enemy picks the striker, the weapons and the target."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.games.minifigz.model.attacking.combat import Strike, attacks_on
from gamenight.games.minifigz.model.attacking.odds import prospects, threat
from gamenight.games.minifigz.model.attacking.sight import situation_of
from gamenight.games.minifigz.model.attacking.swings import NO_BOOST, Situation
from gamenight.games.minifigz.model.figures.roster import powers_left
from gamenight.games.minifigz.model.previews import Threat
from gamenight.games.minifigz.state.battle import Battle, Rules


class Pursuer(NamedTuple):
    kit: str
    situation: Situation
    powers: int


Gauntlet = tuple[tuple[Pursuer, ...], ...]
"""For each side in turn, those of whom it may pick one to strike."""


def threats_in(battle: Battle, strikes: list[Strike]) -> list[Threat]:
    """Each striker once, with its likeliest kill. That may be a throw, which is never a default."""
    found: dict[int, Threat] = {}
    for (figure,), _, target, _ in strikes:
        for _, chances in attacks_on(battle, figure, target, fleeing=True):
            if figure.id not in found or chances.kill > found[figure.id].kill.value:
                found[figure.id] = threat(figure.id, chances)
    return list(found.values())


def risk_of(battle: Battle, strikes: list[Strike], *, with_powers: bool = False) -> float:
    """The chance to kill whichever of the mount and its riders is likeliest to fall."""
    worst = 0.0
    for target in {strike.target.id: strike.target for strike in strikes}.values():
        sides: dict[int, list[Pursuer]] = {}
        for (figure,), _, struck, _ in strikes:
            if struck is target:
                situation = situation_of(battle, figure, target, fleeing=True)
                if sides and figure.side != next(iter(sides)):  # The first strike uses it up.
                    situation = replace(situation, their_boost=None)
                powers = powers_left(figure) if with_powers else 0
                sides.setdefault(figure.side, []).append(Pursuer(figure.kit, situation, powers))
        gauntlet = tuple(map(tuple, sides.values()))
        worst = max(worst, _through(gauntlet, target.kit, target.blocks, battle.rules))
    return worst


def _through(gauntlet: Gauntlet, kit: str, blocks: int, rules: Rules) -> float:
    """The chance that a figure falls in a gauntlet, if each side picks its best."""
    if not blocks:
        return 1.0
    if not gauntlet:
        return 0.0
    return max(_at_best(striker, gauntlet[1:], kit, blocks, rules) for striker in gauntlet[0])


@lru_cache(maxsize=4096)
def _at_best(striker: Pursuer, later: Gauntlet, kit: str, blocks: int, rules: Rules) -> float:
    """The chance to kill if this pursuer strikes. Each power is spent, where it does the most."""
    if striker.powers:
        return max(
            sum(_at_best(each, later, kit, blocks, rules) for each in _boosted(striker, stat)) / 6
            for stat in ("attack", "damage")
        )
    then = [_through(later, kit, blocks - lost, rules) for lost in range(blocks + 1)]
    return max(
        sum(ways * kill for ways, kill in zip(chances.ways, then, strict=True)) / chances.falls
        for _, chances in prospects(striker.kit, kit, blocks, striker.situation, rules)
    )


def _boosted(striker: Pursuer, stat: str) -> list[Pursuer]:
    """The striker after each face of a power's die."""
    boost = striker.situation.boost or NO_BOOST
    boosts = (replace(boost, **{stat: getattr(boost, stat) + face}) for face in range(1, 7))
    return [
        Pursuer(striker.kit, replace(striker.situation, boost=each), striker.powers - 1)
        for each in boosts
    ]
