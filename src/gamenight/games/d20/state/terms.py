"""The game's words."""

from functools import cache
from typing import Literal, get_args

Ability = Literal["strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma"]
HeroClass = Literal["fighter", "dwarf", "elf", "wizard", "cleric", "paladin"]
Condition = Literal["stunned", "weakened", "hindered"]
Affliction = Literal["none", "stunned", "weakened", "hindered"]
Difficulty = Literal["easy", "normal", "hard"]
Health = Literal["up", "dying", "stable", "dead"]
Shrug = Literal["whole", "effects"]
Side = Literal["heroes", "monsters"]
Step = Literal["heroes", "monsters", "events"]
Outcome = Literal["won", "lost"]
Stat = Literal["level", "max_hp", "attack", "armor_class", "save", "dice", "die"]
MonsterStat = Literal["max_hp", "attack", "special_attack", "armor_class", "save", "dice", "die"]

# fmt: off
Family = Literal[
    "rat", "crow", "heron", "bat", "eel", "fish", "serpent", "toad", "crab", "spider", "moth",
    "worm", "hound", "boar", "bear", "goblin", "troll", "person", "knight", "witch", "king",
    "drowned", "skeleton", "ghost", "wisp", "golem", "ooze", "plant", "wave", "tentacle", "bell",
    "dragon", "demon", "beast",
]
# fmt: on
Boost = Literal["attack", "damage", "armor_class", "save", "checks", Ability]

Backdrop = Literal[
    "none", "village", "town", "inn", "hall", "temple", "tower", "ruin",
    "road", "forest", "marsh", "lake", "mountain", "cave", "crypt",
]  # fmt: skip

StrikeId = Literal[
    "mighty_blow",
    "whirlwind",
    "final_cut",
    "shield_bash",
    "volley",
    "pinning_shot",
    "heartseeker",
    "fireburst",
    "frost_lance",
    "tempest",
    "smite",
    "ordeal",
    "judgement",
]
AidId = Literal["shield_wall", "stone_stance", "heal", "inspire", "dawn_hymn"]
PowerId = Literal[StrikeId, AidId]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
BACKDROPS: tuple[Backdrop, ...] = get_args(Backdrop)
CLASSES: tuple[HeroClass, ...] = get_args(HeroClass)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
AFFLICTIONS: tuple[Affliction, ...] = get_args(Affliction)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MONSTER_STATS: tuple[MonsterStat, ...] = get_args(MonsterStat)
STRIKES: tuple[StrikeId, ...] = get_args(StrikeId)
FAMILIES: tuple[Family, ...] = get_args(Family)
BOOSTS: tuple[Boost, ...] = get_args(Boost)
HEALTHS: tuple[Health, ...] = get_args(Health)
TARGETS: tuple[MonsterStat, ...] = ("attack", "special_attack", "armor_class", "save")
ABILITY_OF = dict(zip(CLASSES, ABILITIES, strict=True))


@cache
def display_name(word: str) -> str:
    """An id as players read it.

    >>> display_name("mighty_blow")
    'Mighty blow'
    """
    return word.replace("_", " ").capitalize()
