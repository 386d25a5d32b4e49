"""A die for each side: for initiative, for setting up, or to settle a dispute."""

from gamenight.core import Context
from gamenight.games.minifigz.model.figures.roster import dice_seat, real_dice
from gamenight.games.minifigz.model.log_data import Ranked
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle


def rank(battle: Battle, ctx: Context, sides: list[int], purpose: str) -> Ranked:
    """Rolls for each side, and ranks the highest first. Only those who tie roll again."""
    dice: dict[int, list[int]] = {side: [] for side in sides}
    rolling = sides
    while rolling:
        for side in rolling:
            what = f"{SIDE_NAMES[side]} rolls for {purpose}"
            if dice[side]:
                what = f"{SIDE_NAMES[side]} rolls again for {purpose} (tie {len(dice[side])})"
            if real_dice(battle):
                ctx.cue(f"{SIDE_NAMES[side]} rolls")
            dice[side].append(ctx.die(6, what, dice_seat(battle, side), real=real_dice(battle)))
        rolls = [dice[side] for side in rolling]
        rolling = [side for side in rolling if rolls.count(dice[side]) > 1]
    ranking = sorted(sides, key=dice.__getitem__, reverse=True)
    return Ranked(ranking, [dice[side] for side in ranking])


def rolls_in_words(ranked: Ranked) -> str:
    """As in "Red 4 then 6, Blue 4 then 1"."""
    return ", ".join(
        f"{SIDE_NAMES[side]} {' then '.join(map(str, dice))}"
        for side, dice in zip(ranked.ranking, ranked.dice, strict=True)
    )
