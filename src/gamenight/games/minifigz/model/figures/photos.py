"""The photos of real toys that a table has copies of."""

from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Battle, Figure
from gamenight.games.minifigz.state.looks import Photo


def photo_of(figure: Figure) -> str:
    return profile(figure.kit).kit.photo


def photos_in_use(battle: Battle) -> list[Photo]:
    """One that was taken off its figure is left out, so that other seats can no longer fetch it."""
    if not battle.photos:
        return []
    keys = {photo_of(figure) for figure in battle.figures}
    return [photo for photo in battle.photos if photo.key in keys]
