"""The words of the kit notation, however they are spelled."""

import re
import unicodedata

from gamenight.core import one_line
from gamenight.core.text.plurals import singular_forms
from gamenight.core.text.typed_lines import closest, in_digits, without_article
from gamenight.games.minifigz.model.kits.gadgets import BODIES, EVERYDAY_NAMES, GADGETS

POWERS = ("kung fu", "disposable", "deflect", "hero", "leader", "fistproof", "flying")
WORDS = (*BODIES, "mounted", *GADGETS, *EVERYDAY_NAMES, *POWERS, "bare hands")
NUMBERED_EXAMPLES = (
    *("+1 attack", "+1 defense", "+1 armor", "+1 damage", "+1 move"),
    *("2 blocks", "big weapon 2d", "big weapon 3d range 24", "move 8"),
)
_OTHER_NAMES = {
    "minifig": "minifigz, minifigure, on foot",
    "big fig": "big figz",
    "horse": "pony, warhorse, steed",
    "horse and cart": "horses and carts",
    "cycle": "motorcycle, motorbike, bike",
    "mounted": "horseback",
    "makeshift weapon": "makeshift",
    "large weapon": "mace, hammer, warhammer, flail",
    "huge weapon": "pike, greatsword, greataxe, two-handed sword, two-handed axe",
    "sword": "broadsword, katana, saber, sabre, scimitar, rapier",
    "axe": "ax, battleaxe",
    "halberd": "huge halberd",
    "lightsword": "lightsaber, lightsabre, laser sword",
    "bow": "longbow, shortbow",
    "pistol": "gun, handgun",
    "rifle": "shotgun, carbine",
    "laser pistol": "blaster pistol, laser gun, ray gun",
    "laser rifle": "blaster, blaster rifle",
    "armor": "mail, chainmail, plate, plate armor, plate mail, leather armor, body armor",
    "helmet": "helm",
    "disposable": "disposable power",
    "deflect": "deflection",
    "flying": "fly, flies, can fly, flight, wings, winged, jetpack",
    "wand": "magic wand",
    "bare hands": "unarmed, none, nothing, no weapon",
    "ammunition": "arrow, bolt, quiver, quiver of arrows, bullet, ammo, ammunition",
}
SYNONYMS = {name: word for word, names in _OTHER_NAMES.items() for name in names.split(", ")}


def squeezed(phrase: str) -> str:
    """The phrase without the differences that do not matter.

    >>> squeezed("Two Frying-Pans"), squeezed("+ 1 Armour."), squeezed('move 8"')
    ('2fryingpans', '+1armor', 'move8')
    """
    text = one_line(unicodedata.normalize("NFKC", phrase)).casefold()
    text = text.replace("×", "x").replace("−", "-").replace("–", "-").replace("&", "and")
    text = re.sub(r"^an? ", "1", in_digits(text))
    text = without_article(text)
    text = re.sub(r"(?<=\d) (?=\d)", "/", text)  # "2 3 blocks" must not become 23
    text = re.sub(r"""[ _"'`()\u2018\u2019\u201c\u201d\u2032]|(?<=[a-z])-(?=[a-z])|\.$""", "", text)
    return text.replace("armour", "armor").replace("defence", "defense")


_KNOWN = {squeezed(word): word for word in WORDS} | {
    squeezed(synonym): word for synonym, word in SYNONYMS.items()
}


def word_for(key: str) -> str | None:
    """The known word that a squeezed phrase spells, in the singular or the plural."""
    return next((_KNOWN[each] for each in singular_forms(key) if each in _KNOWN), None)


def nearest_word(key: str) -> str | None:
    """The word that a squeezed phrase may be a slip for."""
    known = _KNOWN | {squeezed(example): example for example in NUMBERED_EXAMPLES}
    near = closest(key, known) or closest(key.removesuffix("s"), known)
    return known[near] if near else None
