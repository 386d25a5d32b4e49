"""Names for the moments of a battle, which tell a late or repeated command from a new one."""

from functools import lru_cache

from gamenight.games.minifigz.state.battle import Battle, Brace, Phase, Retreat


def this_battle(battle: Battle) -> str:
    return _battle_name(battle.rematches)


def this_phase(battle: Battle) -> str:
    return _phase_name(battle.rematches, battle.turn, battle.phase)


def this_free_act(battle: Battle, sides: tuple[int, ...]) -> str:
    """Names these sides' next act that takes no penny. Nothing else stops a repeat of one."""
    done = 0
    for side in sides:
        done += battle.sides[side].free_acts
    return _free_act_name(battle.rematches, done)


def this_go(battle: Battle) -> str:
    """Names a side's go. It has many in a phase, and the others take pennies between them."""
    pennies = sum(figure.penny for figure in battle.figures if figure.side != battle.active)
    return f"{this_phase(battle)}, side {battle.active}, after {pennies}"


def this_step(step: Retreat | Brace) -> str:
    """Names a step, with its figure, since after an undo another step can take the same id."""
    return f"step {step.id}, figure {step.target if isinstance(step, Brace) else step.march.figure}"


# Most offers name an occasion, so the names are made once.


@lru_cache(maxsize=64)
def _battle_name(rematches: int) -> str:
    return f"battle {rematches + 1}"


@lru_cache(maxsize=1024)
def _phase_name(rematches: int, turn: int, phase: Phase) -> str:
    return f"{_battle_name(rematches)}, turn {turn}, {phase}"


@lru_cache(maxsize=1024)
def _free_act_name(rematches: int, done: int) -> str:
    return f"{_battle_name(rematches)}, free act {done + 1}"
