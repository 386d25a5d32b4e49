"""The numbers, ordered lists and measures that are written into the client's `constants.gen.ts`."""

from typing import get_args

from gamenight.games.minimus.model.characters import growth, sheets
from gamenight.games.minimus.model.characters.abilities import FREE_USES
from gamenight.games.minimus.model.characters.growth import ABILITY_COST, NEW_SKILL_COST
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.map import layout
from gamenight.games.minimus.model.rolls.numbers import BOOST, MAX_BOOSTS, MEDIC, USUAL_TARGET
from gamenight.games.minimus.state import theme
from gamenight.games.minimus.state.desk import EndingResult, Result
from gamenight.games.minimus.state.map import Feeling, TieKind
from gamenight.games.minimus.state.people import (
    MAX_GOAL_BENNIES,
    MAX_ITEM_DETAILS,
    MAX_RANK,
    Attitude,
    Condition,
    Stage,
    WoundLevel,
)
from gamenight.games.minimus.views.map.measures import (
    COURSE_STEP,
    CROWN,
    DROP,
    DROP_SPACING,
    NAME_LINE_HEIGHT,
    OUTER_RING,
    PENS,
    PORTRAIT_INSET,
    RIM_GAP,
    ROUTING,
    VEIL_WIDTH,
)

__all__ = [
    "ABILITY_COST",
    "ATTITUDES",
    "BOOST",
    "CONDITIONS",
    "COURSE_STEP",
    "CROWN",
    "DROP",
    "DROP_SPACING",
    "ELEMENT_KINDS",
    "FEELINGS",
    "FISTS",
    "FREE_USES",
    "MAX_BOOSTS",
    "MAX_GOAL_BENNIES",
    "MAX_ITEM_DETAILS",
    "MAX_RANK",
    "MEDIC",
    "NAME_LINE_HEIGHT",
    "NEW_SKILL_COST",
    "OUTER_RING",
    "PENS",
    "PORTRAIT_INSET",
    "READY_RESULTS",
    "RESULTS",
    "RIM_GAP",
    "RINGS",
    "ROUTING",
    "STAGES",
    "STARTING_FRIENDS",
    "STARTING_GOALS",
    "STARTING_RANK",
    "STARTING_RANKS",
    "STARTING_RELATIONSHIPS",
    "STARTING_SKILLS",
    "THEME_TOKENS",
    "TIES",
    "USUAL_TARGET",
    "VEIL_WIDTH",
    "WOUND_LEVELS",
]

# Making a character.
STAGES = get_args(Stage)
STARTING_SKILLS = sheets.SKILLS
STARTING_RANKS = sheets.RANKS
STARTING_RANK = {"min": min(sheets.STARTING_RANKS), "max": max(sheets.STARTING_RANKS)}
STARTING_RELATIONSHIPS = sheets.RELATIONSHIPS
STARTING_FRIENDS = sheets.FRIENDS
STARTING_GOALS = growth.GOALS_EACH
ATTITUDES = get_args(Attitude)

# Fights.
FISTS = armory.FISTS.id
CONDITIONS = get_args(Condition)
_, _wound_bounds = get_args(WoundLevel)
WOUND_LEVELS = list(range(_wound_bounds.ge, _wound_bounds.le + 1))

# The desk.
THEME_TOKENS = theme.TOKENS
ELEMENT_KINDS = get_args(theme.ElementKind)
RESULTS = get_args(Result)
READY_RESULTS = get_args(EndingResult)

# The map.
TIES = get_args(TieKind)
FEELINGS = get_args(Feeling)
RINGS = [layout.ring_radii(ring) for ring in range(1, 5)]
"""The inner rings of seats, which the screen draws."""
