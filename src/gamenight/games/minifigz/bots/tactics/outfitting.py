"""The tactician's care of its figures' outfit: when to ride or walk, and what to put down."""

from functools import lru_cache

from msgspec.structs import replace

from gamenight.games.minifigz.bots.base import nearest
from gamenight.games.minifigz.bots.tactics.assessment import Assessment, Way, harm_table
from gamenight.games.minifigz.model.figures.roster import allowance_of
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Figure, Rules

MAX_COMPARED = 12
"""Against more kinds of enemy than this, it assumes that every gadget has a use."""

COMPARED_WAYS: tuple[Way, ...] = ("melee", "aimed", "hasty")

Kind = tuple[str, bool, int]
"""A figure's kit, whether it is a Big Fig, and the blocks that it has left."""


def better_on_foot(assessment: Assessment, rider: Figure, mount: Figure) -> bool:
    """Whether a rider with nothing to attack leaves a slower mount, or one it cannot steer."""
    legs = profile(rider.kit)
    _, gap = nearest(mount, assessment.enemies)
    if gap <= max(legs.shot, rider.reach):
        return False
    if mount.reach:
        return gap <= legs.allowance + rider.reach
    return allowance_of(assessment.battle, mount) < legs.allowance


def rider_for(assessment: Assessment, steed: Figure) -> Figure | None:
    """The nearest minifig on foot that is not yet in the fight, and would gain by riding."""
    walkers = [
        each
        for each in assessment.friends
        if each.riding is None
        and profile(each.kit).kit.body == "minifig"
        and nearest(each, assessment.enemies)[1] > max(6, profile(each.kit).shot)
        and not better_on_foot(assessment, each, steed)
    ]
    return nearest(steed, walkers)[0] if walkers and steed.seats else None


def dead_weight(assessment: Assessment, figure: Figure) -> int | None:
    """The place of a gadget that slows a figure, and changes no odds against these enemies."""
    kit = profile(figure.kit).kit
    if kit.body != "minifig" or kit.agreed_move is not None or len(kit.items) < 2:
        return None
    foes = frozenset((each.kit, each.big, each.blocks) for each in assessment.enemies)
    if figure.riding is not None or len(foes) > MAX_COMPARED:
        return None
    return _useless(figure.kit, figure.big, figure.blocks, foes, assessment.battle.rules)


@lru_cache(maxsize=1024)
def _useless(text: str, big: bool, blocks: int, foes: frozenset[Kind], rules: Rules) -> int | None:
    def same_odds(lighter: str) -> bool:
        return all(
            harm_table(text, big, foe, left, rules)[way, 0]
            == harm_table(lighter, big, foe, left, rules)[way, 0]
            and harm_table(foe, foe_big, text, blocks, rules)[way, 0]
            == harm_table(foe, foe_big, lighter, blocks, rules)[way, 0]
            for foe, foe_big, left in foes
            for way in COMPARED_WAYS
        )

    found = profile(text)
    items = found.kit.items
    for place in range(len(items)):
        lighter = format_kit(replace(found.kit, items=items[:place] + items[place + 1 :]))
        kept = profile(lighter)
        as_far = kept.shot == found.shot and kept.long == found.long
        if as_far and same_odds(lighter):
            return place
    return None
