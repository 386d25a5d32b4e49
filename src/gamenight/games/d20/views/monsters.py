"""A monster as players see it, and as the GM does."""

from typing import Any

from gamenight.games.d20.model.monsters.families import family_of
from gamenight.games.d20.model.monsters.scene_monsters import current_target, namesakes
from gamenight.games.d20.model.story.memory import in_words
from gamenight.games.d20.state import Monster, State
from gamenight.games.d20.state.terms import TARGETS
from gamenight.games.d20.views.types import GmMonsterView, MonsterView, Targets


def _public_fields(state: State, monster: Monster) -> dict[str, Any]:
    fields = {name: getattr(monster, name) for name in MonsterView.__struct_fields__}
    fields["family"] = family_of(monster)
    return fields | {target: current_target(state, monster, fields[target]) for target in TARGETS}


def show_monster(state: State, monster: Monster) -> MonsterView:
    return MonsterView(**_public_fields(state, monster))


def show_gm_monsters(state: State, place: list[Monster]) -> list[GmMonsterView]:
    return [
        GmMonsterView(
            **_public_fields(state, monster),
            special=monster.special,
            inflicts=monster.inflicts,
            has_special=monster.has_special,
            notes=monster.notes,
            hidden=monster.hidden,
            arrives=monster.arrives,
            in_sight=monster.in_sight,
            unhindered=Targets(**{target: getattr(monster, target) for target in TARGETS}),
            namesakes=len(namesakes(monster, place)),
            when=in_words(monster.when),
        )
        for monster in place
    ]
