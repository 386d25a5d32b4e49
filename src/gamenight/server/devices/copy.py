"""The server's copy of what one browser remembers, and how a browser's changes merge into it.

Several storages may share a cookie, so a copy is merged item by item. Each item has a stamp that
rises when it changes, and a storage says which stamps it has seen.
"""

from collections.abc import Iterator

from msgspec import Struct

MAX_TOKENS = 500
MAX_DELETIONS_KEPT = 500
TOKEN_PREFIX = "token/"
TV = "tv"


class Item(Struct, omit_defaults=True):
    """Without a `value` it records a deletion. A token's value is only its digest.

    It follows its device's seat at a table of `game` to another device.
    """

    stamp: int
    value: str | None = None
    game: str | None = None


def is_token(key: str) -> bool:
    return key.startswith(TOKEN_PREFIX)


def place_of(key: str) -> tuple[str, str]:
    """The table and the seat in a token's key, which is `token/<table>/<seat, or tv>`."""
    table, _, seat = key.removeprefix(TOKEN_PREFIX).partition("/")
    return table, seat


class DeviceCopy(Struct):
    items: dict[str, Item] = {}
    saved: int = 0
    """When it was last written, in Unix seconds."""

    def tokens(self) -> Iterator[tuple[str, str]]:
        """The table and seat of each token that it holds."""
        return (place_of(key) for key, item in self.items.items() if is_token(key) and item.value)

    def seats_at(self, table_id: str) -> list[str]:
        return [seat for table, seat in self.tokens() if table == table_id and seat != TV]

    def seats_ever_at(self, table_id: str) -> list[str]:
        """Also the seats that it has since lost or forgotten."""
        places = (place_of(key) for key in self.items if is_token(key))
        return [seat for table, seat in places if table == table_id and seat != TV]

    def stamp_of(self, key: str) -> int:
        return self.items[key].stamp if key in self.items else 0

    def put(self, key: str, value: str | None, game: str | None, at_least: int) -> int:
        """Sets an item, and gives its new stamp."""
        stamp = max(at_least, self.stamp_of(key) + 1)
        self.items[key] = Item(stamp, value, game)
        return stamp

    def delete(self, key: str, seen: int, at_least: int) -> int | None:
        """Records a deletion, unless another storage has changed the item since stamp `seen`."""
        if self.stamp_of(key) > seen:
            return None
        stamp = self.put(key, None, None, at_least)
        deleted = [each for each, item in self.items.items() if item.value is None]
        for old in sorted(deleted, key=self.stamp_of)[:-MAX_DELETIONS_KEPT]:
            del self.items[old]
        return stamp

    def inherit(self, earlier: "DeviceCopy", game: str, at_least: int) -> None:
        """Takes what follows a seat of this game, where this copy knows nothing newer."""
        for key, item in earlier.items.items():
            follows = item.game == game and key.startswith(f"{game}:")
            if follows and item.stamp > self.stamp_of(key):
                self.put(key, item.value, game, at_least)
