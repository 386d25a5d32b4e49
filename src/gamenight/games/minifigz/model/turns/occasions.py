"""Names for the moments of a battle, which tell a late or repeated command from a new one."""

from gamenight.core import Seat
from gamenight.games.minifigz.model.permissions import runs
from gamenight.games.minifigz.state.battle import Battle, Brace, Retreat


def this_battle(battle: Battle) -> str:
    return f"battle {battle.rematches + 1}"


def this_phase(battle: Battle) -> str:
    return f"{this_battle(battle)}, turn {battle.turn}, {battle.phase}"


def this_free_act(battle: Battle, seat: Seat) -> str:
    """Names a seat's next act that takes no penny. Nothing else stops a repeat of one."""
    done = sum(side.free_acts for side in battle.sides if runs(battle, seat, side))
    return f"{this_battle(battle)}, free act {done + 1}"


def this_go(battle: Battle) -> str:
    """Names a side's go. It has many in a phase, and the others take pennies between them."""
    pennies = sum(figure.penny for figure in battle.figures if figure.side != battle.active)
    return f"{this_phase(battle)}, side {battle.active}, after {pennies}"


def this_step(step: Retreat | Brace) -> str:
    """Names a step, with its figure, since after an undo another step can take the same id."""
    return f"step {step.id}, figure {step.target if isinstance(step, Brace) else step.march.figure}"
