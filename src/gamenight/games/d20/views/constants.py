"""What the client needs as constants."""

from gamenight.games.d20.chapters.settings import MAX_UPLOAD_BYTES
from gamenight.games.d20.model.fight.grades import LEAST_VICTORY
from gamenight.games.d20.model.heroes.scores import POSSIBLE_SCORES
from gamenight.games.d20.model.monsters.scene_monsters import STAGE
from gamenight.games.d20.state.terms import (
    AFFLICTIONS,
    BACKDROPS,
    CONDITIONS,
    DIFFICULTIES,
    FAMILIES,
    HEALTHS,
)

__all__ = [
    "AFFLICTIONS",
    "BACKDROPS",
    "CONDITIONS",
    "DIFFICULTIES",
    "FAMILIES",
    "HEALTHS",
    "LEAST_VICTORY",
    "MAX_UPLOAD_BYTES",
    "POSSIBLE_SCORES",
    "STAGE",
]
