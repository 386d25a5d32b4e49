"""Finds the pictures that something names. A field that holds one is always called `picture`."""

import re
from collections.abc import Iterable

from msgspec import Raw

from gamenight.core import Entry
from gamenight.store.rows import Mention
from gamenight.table.codec import encode

# A quotation mark within a text is escaped, so nothing that a player types can match.
_FIELD = re.compile(rb'"picture":"(?<=[{,]"picture":")([\w-]{1,40})"')
_HEARER = re.compile(r"[\w*]{1,40}", re.ASCII)  # An imported audience can hold any text.


def named_in(encoded: bytes | Raw) -> list[str]:
    """The ids in JSON that `encode` wrote, in order."""
    return [found.decode() for found in _FIELD.findall(encoded)]


def mentions_in(revision: int, entries: Iterable[Entry]) -> set[Mention]:
    """What the index of the log must hold for one revision."""
    return {
        Mention(picture, hearer, revision)
        for entry in entries
        for picture in named_in(encode(entry))
        for hearer in filter(_HEARER.fullmatch, entry.audience)
    }
