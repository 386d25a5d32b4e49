"""An army: squads of figures that share a name and a kit."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Name, Value
from gamenight.core.records import NAME_LENGTH, PictureId
from gamenight.games.minifigz.state.kit import KitText
from gamenight.games.minifigz.state.looks import PhotoKey

MAX_ARMY_SIZE = 500
MAX_PHOTOS = 100
ArmyName = Annotated[str, Meta(max_length=NAME_LENGTH)]


class Squad(Value, frozen=True):
    name: Name
    count: Annotated[int, Meta(ge=1, le=MAX_ARMY_SIZE)]
    kit: KitText


class Photo(Value, frozen=True):
    """A table's copy of the photo that a kit names by `key`."""

    key: PhotoKey
    picture: PictureId


class Army(Value, frozen=True, omit_defaults=True):
    """It has `photos` only at a table, since a picture belongs to one."""

    name: ArmyName
    squads: Annotated[tuple[Squad, ...], Meta(max_length=MAX_ARMY_SIZE)]
    photos: Annotated[tuple[Photo, ...], Meta(max_length=MAX_PHOTOS)] = ()

    @property
    def size(self) -> int:
        """A rider and the horse count as one."""
        return sum(squad.count for squad in self.squads)
