"""An army: squads of figures that share a name and a kit."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Name, Value
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minifigz.state.kit import KitText

MAX_ARMY_SIZE = 500
ArmyName = Annotated[str, Meta(max_length=NAME_LENGTH)]


class Squad(Value, frozen=True):
    name: Name
    count: Annotated[int, Meta(ge=1, le=MAX_ARMY_SIZE)]
    kit: KitText


class Army(Value, frozen=True):
    name: ArmyName
    squads: Annotated[tuple[Squad, ...], Meta(max_length=MAX_ARMY_SIZE)]

    @property
    def size(self) -> int:
        """A rider and the horse count as one."""
        return sum(squad.count for squad in self.squads)
