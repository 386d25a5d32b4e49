"""What players say of an attack on the floor, and what goes without saying."""

from msgspec.structs import replace

from gamenight.games.minifigz.model.kits.gadgets import is_big, mount_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Battle, Figure, Toggles
from gamenight.games.minifigz.state.kit import Kit

NO_TOGGLES = Toggles()


def usual_toggles(figure: Figure) -> Toggles:
    """A shooter stands off, unless it has had no time to load and has something to swing."""
    weapons = profile(figure.kit).weapons
    shots = [weapon for weapon in weapons if not weapon.melee]
    loaded = any(not (weapon.slow_to_load and figure.moved) for weapon in shots)
    return Toggles(distant=loaded or 0 < len(shots) == len(weapons))


def _completed(said: Toggles, *, moved: bool, higher: bool) -> Toggles:
    above = higher if said.above is None else said.above
    return replace(said, moved=said.moved or said.charged or moved, above=above)


def _rides_higher(rider_on_a_big_fig: bool, target_is_big: bool) -> bool:
    return rider_on_a_big_fig or not target_is_big


def settled(battle: Battle, figure: Figure, target: Figure, said: Toggles | None) -> Toggles:
    """The switches as they count between two listed figures."""
    higher = (
        figure.riding is not None
        and target.riding is None
        and _rides_higher(battle.figures[figure.riding].big, target.big)
    )
    return _completed(said or NO_TOGGLES, moved=figure.moved, higher=higher)


def settled_between(attacker: Kit, defender: Kit, said: Toggles) -> Toggles:
    """The switches as they count between bare kits."""
    higher = (
        attacker.mounted
        and not defender.mounted
        and _rides_higher(is_big(mount_of(attacker)), is_big(defender))
    )
    return _completed(said, moved=False, higher=higher)
