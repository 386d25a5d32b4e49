"""A walk as its preview shows it: the path, its risks, and whom it could then attack."""

from math import dist

from msgspec.structs import replace

from gamenight.games.minifigz.model.attacking.combat import usual_attack
from gamenight.games.minifigz.model.attacking.odds import threat
from gamenight.games.minifigz.model.field.geometry import Point, cut, length_of, tidy, tidy_path
from gamenight.games.minifigz.model.field.terrain import cost_of
from gamenight.games.minifigz.model.figures.roster import (
    allowance_of,
    driver_of,
    put,
    refit,
    riders_of,
    roll_call,
)
from gamenight.games.minifigz.model.kits.gadgets import carrying
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.marching import opportunities, sides_fled
from gamenight.games.minifigz.model.moving.ramming import (
    chance_to_crush,
    chance_to_hit,
    chance_to_lose,
)
from gamenight.games.minifigz.model.moving.risks import risk_of, threats_in
from gamenight.games.minifigz.model.moving.walks import (
    Walk,
    charged_by,
    in_the_path,
    inches_to,
    why_not_scrounge,
)
from gamenight.games.minifigz.model.previews import Chance, Route, Threat
from gamenight.games.minifigz.state.battle import Battle, Figure


def _stretch(path: list[Point], start: float, end: float) -> list[Point]:
    head = cut(path, start)
    whole = cut(path, end)
    return tidy_path([head[-1], *whole[max(1, len(head) - 1) :]])


def route_of(sketch: Battle, walk: Walk, look_ahead: bool) -> Route:
    """A walk's preview. It leaves the figure where it would stand, for its group to reckon with."""
    mover = walk.mover
    path = walk.path
    whole = length_of(walk.asked)
    fled = tuple(enemy.id for enemy in walk.fled)
    strikes = [
        strike
        for side in sides_fled(sketch, walk)
        for strike in opportunities(sketch, mover, fled, side)
    ]
    victims = [victim for _, victim in in_the_path(sketch, walk)]
    # Whoever is rammed falls or jumps aside, so nothing more can be foretold of it.
    rammed = {each.id for victim in victims for each in (victim, *riders_of(sketch, victim))}
    charges = [each for each in charged_by(sketch, mover, path) if each not in rammed]
    first_phase = sketch.phase != "attack"
    route = Route(
        figure=mover.id,
        path=tidy_path(path),
        beyond=_stretch(walk.asked, walk.inches, whole) if whole > walk.inches + 0.01 else [],
        slow=[_stretch(path, start, end) for start, end in walk.slow if start < walk.inches],
        length=tidy(walk.inches),
        cost=tidy(cost_of(walk.inches, walk.slow)),
        allowance=allowance_of(sketch, mover),
        stop=walk.stop,
        stopped_by=walk.stopped_by.id if walk.stopped_by else None,
        provokes=threats_in(sketch, strikes),
        risk=risk_of(sketch, strikes),
        risk_with_powers=risk_of(sketch, strikes, with_powers=True),
        charges=charges if first_phase else [],
        rams=[_ram_threat(sketch, each) for each in victims],
        finds=[
            each.id
            for each in sketch.dropped
            if not why_not_scrounge(mover, each.item) and inches_to(path, mover, each) is not None
        ],
        takes=walk.takes.id if walk.takes else None,
        targets=[],
        note="",
    )
    route.note = _note(sketch, walk, route)
    put(sketch, mover, *path[-1])
    if look_ahead and first_phase:
        targets = _targets_from(sketch, walk, tuple(route.charges))
        route.targets = [target for target in targets if target.figure not in rammed]
    return route


def _ram_threat(sketch: Battle, victim: Figure) -> Threat:
    hurt = chance_to_hit(sketch, victim) * chance_to_lose(sketch, victim, 1)
    return Threat(victim.id, Chance.of(chance_to_crush(sketch, victim)), Chance.of(hurt))


def _targets_from(sketch: Battle, walk: Walk, charged: tuple[int, ...]) -> list[Threat]:
    fighter = driver_of(sketch, walk.mover)
    if fighter.penny or not fighter.reach:
        return []
    if walk.takes:
        refit(fighter, carrying(profile(fighter.kit).kit, walk.takes.item), sketch.rules)
    fighter.moved = True
    fighter.charged = charged
    later = replace(sketch, phase="attack")
    return [
        threat(enemy.id, chances)
        for enemy in later.figures
        if enemy.blocks and enemy.side != fighter.side
        if (chances := usual_attack(later, fighter, enemy))
    ]


def _outreached(sketch: Battle, walk: Walk, enemy: Figure) -> bool:
    reach = max(each.reach for each in (walk.mover, *riders_of(sketch, walk.mover)))
    return dist(walk.path[-1], (enemy.x, enemy.y)) - enemy.radius - walk.mover.radius > reach > 0


def _note(sketch: Battle, walk: Walk, route: Route) -> str:
    def names(figures: list[int]) -> str:
        return roll_call([sketch.figures[each].name for each in figures])

    notes = [f"{route.cost:.1f}″ of {route.allowance}″"]
    if walk.flies:
        notes[0] = f"Flies {notes[0]}"
    if route.slow:
        notes[0] += f", with {route.cost - route.length:.1f}″ at half speed"
    if route.rams:
        notes.append(f"Rams {names([threat.figure for threat in route.rams])}")
    if route.charges:
        notes.append(f"{'Then charges' if route.rams else 'Charges'} {names(route.charges)}")
    elif walk.stopped_by:
        notes.append(f"Must stop in reach of {walk.stopped_by.name}")
    elif walk.stop == "blocked":
        notes.append("Lands early, where it has room" if walk.flies else "There is no way through")
    if walk.stopped_by and _outreached(sketch, walk, walk.stopped_by):
        notes.append("The longer reach holds it off, too far for a melee attack")
    if route.provokes:
        notes.append(f"Risks a strike from {names([threat.figure for threat in route.provokes])}")
    if walk.takes:
        notes.append(f"Picks up the {walk.takes.item.name}")
    return ". ".join(notes) + "."
