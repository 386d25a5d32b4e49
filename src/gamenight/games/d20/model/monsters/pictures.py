"""Monsters of one name in one place share a picture, unless that would give one away."""

from gamenight.games.d20.state import Monster


def _may_lend(giver: Monster, taker: Monster) -> bool:
    """A monster that is out of sight lends its picture to none that is in sight."""
    return giver.name == taker.name and (giver.in_sight or not taker.in_sight)


def lookalikes(monster: Monster, place: list[Monster]) -> list[Monster]:
    """The monsters that take this one's picture, itself included."""
    return [each for each in place if _may_lend(monster, each)]


def picture_for(newcomer: Monster, place: list[Monster]) -> str:
    """Its own picture, or else that of its kind in this place."""
    lent = (each.picture for each in place if each.picture and _may_lend(each, newcomer))
    return newcomer.picture or next(lent, "")
