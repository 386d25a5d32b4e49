"""Six characters that stand for a table, or for a TV that waits to be paired."""

import re
import secrets
import unicodedata

from msgspec import Struct, json

from gamenight.core import Malformed
from gamenight.store.values import Values
from gamenight.table import Busy, encode

ALPHABET = "BCDFGHJKMNPRSTVWXYZ3479"
"""No two look alike, and with no vowels they spell nothing rude."""
LOOK_ALIKES = str.maketrans("8652U", "BGSZV")
LENGTH = 6
LIFE_SECONDS = 15 * 60
RENEW_SECONDS = 4 * 60
MAX_BYTES = 2_000_000
"""Of all codes together: some 25,000, which keeps a guess unlikely to hit any."""
_TARGETS = "code"
_BY_TARGET = "code-of"


class TableTarget(Struct, tag=True):
    table: str
    generation: int


class TvTarget(Struct, tag=True):
    """`key` is the digest, in hex, of the token that the TV will watch with."""

    key: str


Target = TableTarget | TvTarget


def normalized(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes.

    >>> normalized(" bcd–5h8 ")
    'BCDSHB'
    """
    plain = unicodedata.normalize("NFKC", typed).upper()
    code = re.sub(r"[\W_]", "", plain).translate(LOOK_ALIKES)
    if len(code) != LENGTH:
        raise Malformed("A code has six letters and digits.")
    return code


class ShortCodes:
    """Every method blocks. The codes are in the database, so every process knows them."""

    def __init__(self, values: Values) -> None:
        self._values = values

    def target_of(self, code: str) -> Target | None:
        saved = self._values.get(_TARGETS, code)
        target: Target | None = json.decode(saved, type=Target) if saved else None
        return target

    def code_of(self, target: Target) -> str | None:
        saved = self._values.get(_BY_TARGET, encode(target).decode())
        return saved.decode() if saved else None

    def renew(self, target: Target) -> str:
        """The target's code, which is made if it has none, and now lasts `LIFE_SECONDS`."""
        code = self.code_of(target) or self._make(target)
        # In this order, a code outlasts the note that leads to it, so it is never another's.
        self._values.put(_BY_TARGET, encode(target).decode(), code.encode(), LIFE_SECONDS)
        self._values.put(_TARGETS, code, encode(target), LIFE_SECONDS)
        return code

    def _make(self, target: Target) -> str:
        if self._values.size(_TARGETS) > MAX_BYTES:
            raise Busy("This server has too many codes in use; use a link, or try again later.")
        while True:
            code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
            if self._values.add(_TARGETS, code, encode(target), LIFE_SECONDS):
                break
        self._values.add(_BY_TARGET, encode(target).decode(), code.encode(), LIFE_SECONDS)
        # Two screens may have asked at once, and both must show the same code.
        return self.code_of(target) or code
