"""The words of the kit notation, however they are spelled."""

import re
import unicodedata
from difflib import get_close_matches

from gamenight.core import one_line
from gamenight.games.minifigz.figures.kit import BODIES, EVERYDAY_NAMES, GADGETS

POWERS = ("kung fu", "disposable", "deflect", "hero", "leader", "fistproof")
WORDS = (*BODIES, "mounted", *GADGETS, *EVERYDAY_NAMES, *POWERS, "bare hands")
NUMBERED_EXAMPLES = (
    *("+1 attack", "+1 defense", "+1 armor", "+1 damage", "+1 move"),
    *("2 blocks", "big weapon 2d", "big weapon 3d range 24", "move 8"),
)
SYNONYMS = {
    "minifigz": "minifig",
    "minifigure": "minifig",
    "big figz": "big fig",
    "horses and carts": "horse and cart",
    "motorcycle": "cycle",
    "motorbike": "cycle",
    "makeshift": "makeshift weapon",
    "huge halberd": "halberd",
    "ax": "axe",
    "knives": "knife",
    "disposable power": "disposable",
    "deflection": "deflect",
    "unarmed": "bare hands",
    "none": "bare hands",
}
NUMBER_WORDS = {"a": "1", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4"}


def squeezed(phrase: str) -> str:
    """The phrase without the differences that do not matter.

    >>> squeezed("Two Frying-Pans"), squeezed("+ 1 Armour."), squeezed('move 8"')
    ('2fryingpans', '+1armor', 'move8')
    """
    text = one_line(unicodedata.normalize("NFKC", phrase)).casefold()
    text = text.replace("×", "x").replace("−", "-").replace("–", "-").replace("&", "and")
    text = re.sub(r"^(\w+) ", lambda first: NUMBER_WORDS.get(first[1], first[0]), text)
    text = re.sub(r"(?<=\d) (?=\d)", "/", text)  # "2 3 blocks" must not become 23
    text = re.sub(r"""[ _"'`()\u2018\u2019\u201c\u201d\u2032]|(?<=[a-z])-(?=[a-z])|\.$""", "", text)
    return text.replace("armour", "armor").replace("defence", "defense")


_KNOWN = {squeezed(word): word for word in WORDS} | {
    squeezed(synonym): word for synonym, word in SYNONYMS.items()
}


def word_for(key: str) -> str | None:
    """The known word that a squeezed phrase spells, in the singular or the plural."""
    spellings = (key, key.removesuffix("s"), key.removesuffix("es"))
    return next((_KNOWN[each] for each in spellings if each in _KNOWN), None)


def nearest_word(key: str) -> str:
    known = _KNOWN | {squeezed(example): example for example in NUMBERED_EXAMPLES}
    return known[get_close_matches(key[:40], known, n=1, cutoff=0)[0]]
