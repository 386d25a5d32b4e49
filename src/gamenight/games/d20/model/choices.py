"""Lists for an offer's `Pick`."""

from collections.abc import Iterable

from gamenight.core import Choice
from gamenight.games.d20.model.monsters.scene_monsters import STAGE
from gamenight.games.d20.state import Encounter, Hero, Monster
from gamenight.games.d20.state.terms import display_name


def hero_choices(heroes: Iterable[Hero]) -> list[Choice]:
    return [Choice(hero.id, hero.name) for hero in heroes]


def word_choices(words: Iterable[str]) -> list[Choice]:
    return [Choice(word, display_name(word)) for word in words]


def foe_choices(monsters: Iterable[Monster]) -> list[Choice]:
    return [Choice(monster.id, monster.label) for monster in monsters]


def encounter_choices(encounters: Iterable[Encounter]) -> list[Choice]:
    return [
        Choice(encounter.id, "Here and now" if encounter.id == STAGE else encounter.name)
        for encounter in encounters
    ]
