"""What the client needs as constants. Lists are in the order in which they are shown."""

from typing import get_args, get_type_hints

from gamenight.games.minifigz.model.field.terrain import SLOPE
from gamenight.games.minifigz.model.kits.gadgets import GADGETS
from gamenight.games.minifigz.state.battle import SIDE_NAMES, ChargeBonus, Goal, Pace, Rules
from gamenight.games.minifigz.state.field import Surface
from gamenight.games.minifigz.state.looks import COLOURS, LOOKS, PERSON_LOOKS

__all__ = [
    "BLOCK_RULES",
    "CHARGE_BONUSES",
    "COLOURS",
    "GOALS",
    "GROUNDS",
    "LOOKS",
    "OPPORTUNITY_RULES",
    "PACES",
    "PERSON_LOOKS",
    "POOR_AIM_RULES",
    "RANGED_GADGETS",
    "SCROUNGEABLE_GADGETS",
    "SIDE_NAMES",
    "SLOPE",
]

_RULES = get_type_hints(Rules)

BLOCK_RULES = get_args(_RULES["blocks"])
CHARGE_BONUSES = get_args(ChargeBonus)
GOALS = get_args(Goal)
GROUNDS = get_args(Surface)
OPPORTUNITY_RULES = get_args(_RULES["opportunity"])
PACES = get_args(Pace)
POOR_AIM_RULES = get_args(_RULES["poor_aim"])
RANGED_GADGETS = [name for name, gadget in GADGETS.items() if gadget.kind == "ranged"]
SCROUNGEABLE_GADGETS = [name for name, gadget in GADGETS.items() if gadget.kind != "worn"]
