"""The kit notation: one comma-separated phrase describes a figure."""

import re
from functools import lru_cache

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import Phrase, phrases_in, quoted, without_prices
from gamenight.games.minifigz.model.kits.appearance import (
    attack_name,
    read_appearance,
)
from gamenight.games.minifigz.model.kits.draft import MOUNTS, STAT, Draft
from gamenight.games.minifigz.model.kits.gadgets import (
    BODIES,
    EVERYDAY_NAMES,
    GADGETS,
    seats_of,
)
from gamenight.games.minifigz.model.kits.spelling import name_of, spelled
from gamenight.games.minifigz.model.kits.toys import toy_for
from gamenight.games.minifigz.model.kits.vocabulary import nearest_word, squeezed, word_for
from gamenight.games.minifigz.state.kit import (
    KIT_LENGTH,
    Kit,
)

GLANCE = 100
"""How many characters of a text are searched for a kit word."""

_SEVERAL = (re.compile(r"(?P<n>\d+)[x*]?(?P<what>\D.*)"), re.compile(r"(?P<what>.+)[x*](?P<n>\d+)"))
_ALONE = re.compile(r"(?:riderless|armed|spare)(.+)")
_MOUNT_KIT = re.compile(r"(?i)\b(?:on|riding) ?(\{[^{}]*\})")
_NAMED = re.compile(r"(?i)(.+?) (?:called|named) (.+)")


class _UnknownWord(Malformed):
    """A phrase that is no kit word. The slow search for a near one waits until it is shown."""

    def __str__(self) -> str:
        (phrase,) = self.args
        if re.fullmatch(r"x?\d+x?", squeezed(phrase)):
            return (
                f'{quoted(phrase)} is not a kit word; a count goes before a name, as in "3x Guard".'
            )
        if ":" in phrase:
            return f"{quoted(phrase)} is not a kit word; leave the name and its colon out of a kit."
        words = phrase.split()
        if len(words) > 1 and all(map(_is_phrase, words)):
            return f"{quoted(phrase)} is not a kit word; did you mean {quoted(', '.join(words))}?"
        if squeezed(phrase).lstrip("1").removesuffix("s") == "tank":
            return f'{quoted(phrase)} is unclear: write "old tank" or "modern tank".'
        if (toy := toy_for(squeezed(phrase))) and toy.look:
            return (
                f'{quoted(phrase)} is a toy and not a part; write "looks like {toy.look}", '
                "or add the toy by itself."
            )
        if nearest := _reworded(phrase) or _nearest(phrase):
            return f'{quoted(phrase)} is not a kit word; did you mean "{nearest}"?'
        return (
            f"{quoted(phrase)} is not a kit word; write what it counts as, such as "
            '"small weapon", "large weapon", "pistol" or "armor", or leave it out.'
        )


def _reworded(phrase: str) -> str | None:
    """What "attack 2" or "a wooden shield" comes to."""
    if power := re.fullmatch(rf"{STAT}(?P<n>\d+)", squeezed(phrase)):
        return f"+{power['n']} {power['stat']}"
    described = re.fullmatch(r"(?i)(?:an? )?(?!no |not |without )[a-z]+ ([a-z]+)", phrase)
    word = described and word_for(squeezed(described[1]))
    return word if word in GADGETS or word in EVERYDAY_NAMES else None


def _nearest(phrase: str) -> str | None:
    return nearest_word(re.sub(r"^\d+x?", "", squeezed(phrase)))


def _is_phrase(text: str) -> bool:
    try:
        _Reader().read(Phrase(text, "comma"))
    except _UnknownWord:
        return False
    except Malformed:
        return not squeezed(text).startswith("bigweapon")
    return True


def kit_phrases(text: str) -> list[Phrase]:
    if mount := _MOUNT_KIT.search(text):
        before, after = text[: mount.start()], text[mount.end() :]
        return [*kit_phrases(before), Phrase(mount[1], "on"), *kit_phrases(after)]
    phrases = []
    for part in re.split(r"[,;\n\t\uff0c]", text):
        if _NAMED.fullmatch(part):
            phrases += _with_names_whole(
                phrases_in(part, _is_unnamed_phrase, plain=["colon"]), part
            )
        elif _is_phrase(part):  # even "($12)", which no item is there to own
            phrases.append(Phrase(part.strip(), "comma"))
        else:
            phrases += phrases_in(without_prices(part), _is_phrase, plain=["colon"])
    return [phrase for phrase in phrases if squeezed(phrase.text) not in ("", "-")]


def _is_unnamed_phrase(text: str) -> bool:
    return not _NAMED.fullmatch(text) and _is_phrase(text)


def _with_names_whole(pieces: list[Phrase], typed: str) -> list[Phrase]:
    """Mends a name such as Tooth and claw. It runs on until the next kit word."""
    phrases: list[Phrase] = []
    for piece in pieces:
        last = phrases[-1] if phrases else None
        is_open = last and _NAMED.fullmatch(last.text) and not last.text.endswith(('"', "”"))
        if last and is_open and not _is_phrase(piece.text) and piece.link in ("and", "with"):
            joined = re.search(f"{re.escape(last.text)}.+?{re.escape(piece.text)}", typed)
            phrases[-1] = last._replace(text=joined[0] if joined else f"{last.text} {piece.text}")
        else:
            phrases.append(piece)
    return phrases


def mentions_kit(text: str, or_nearly: bool = False) -> bool:
    """Whether a text starts with kit words. The rest is skipped, since it may be pages of prose."""
    phrases = [phrase.text for phrase in kit_phrases(text[:GLANCE])]
    return any(_is_phrase(each) or (or_nearly and _nearest(each)) for each in phrases)


def says_riderless(text: str) -> bool:
    return any(_ALONE.fullmatch(squeezed(phrase.text)) for phrase in kit_phrases(text))


@lru_cache(maxsize=4096)
def parse_kit(text: str) -> Kit:
    """Reads a kit as people type it.

    >>> format_kit(parse_kit("Armour, 2 PISTOLS, attack +1"))
    'armor, 2x pistol, +1 attack'
    >>> format_kit(parse_kit("a bow and arrows, on a horse"))
    'mounted, bow'
    """
    if len(text) > KIT_LENGTH:
        raise Malformed(f"A kit can be at most {KIT_LENGTH} characters long.")
    draft = _Reader()
    for phrase in kit_phrases(text):
        draft.read(phrase)
    return draft.finished()


def is_kit(text: str) -> bool:
    try:
        parse_kit(text)
    except Malformed:
        return False
    return True


class _Reader(Draft):
    """Reads whole phrases, which may name a mount, an attack or a look."""

    def read(self, typed: Phrase) -> None:
        phrase = typed.text.removesuffix(" each")
        key = squeezed(phrase)
        if typed.link == "on" and self._read_mount(phrase):
            return
        if named := _NAMED.fullmatch(phrase):
            self._read_named(named[1], named[2])
            return
        if appearance := read_appearance(phrase):
            self.settle(*appearance)
            return
        if (alone := _ALONE.fullmatch(key)) and word_for(alone[1]) in MOUNTS:
            key = alone[1]
        if self.read_size(key) or self.read_one(key):
            return
        numbered = squeezed(re.sub(r"[(\[](\d+)[)\]]$", r"x\1", phrase))
        for pattern in _SEVERAL:
            if (several := pattern.fullmatch(numbered)) and _Reader().read_one(several["what"]):
                self.read_several(several["what"], int(several["n"]), phrase)
                return
        if key.startswith("bigweapon"):
            raise Malformed(
                f'{quoted(phrase)} should read like "big weapon 2d" or "big weapon 3d range 24".'
            )
        raise _UnknownWord(phrase)

    def _read_mount(self, phrase: str) -> bool:
        """Reads what follows "on": a body, a toy, or a whole kit in braces."""
        key = squeezed(phrase)
        word = word_for(key.removeprefix("1"))
        if phrase.startswith("{"):
            mount = parse_kit(phrase[1:-1])
        elif word in BODIES:
            mount = Kit(word)
        elif toy := toy_for(key):
            mount = parse_kit(toy.kit)
        else:
            return key == "foot"
        if mount.mounted or not seats_of(mount):
            raise Malformed(
                f"There is no seat on {quoted(phrase)}; write the mount's kit in braces, "
                'with a seat, as in "on {big fig, 2 blocks, 1 seat}".'
            )
        if self.mount not in (None, mount):
            both = f"{name_of(self.mount or mount)} and {name_of(mount)}"
            raise Malformed(f"This kit gives two mounts, {both}.")
        self.mount = mount
        return True

    def _read_named(self, what: str, name: str) -> None:
        weapon = _Reader()
        weapon.read(Phrase(what, "comma"))
        arms = [item for item in weapon.items if GADGETS[item.gadget].kind in ("melee", "ranged")]
        if not (arms or weapon.big_weapons):
            raise Malformed(f"Only a weapon can be given a name, and {quoted(what)} is not one.")
        self.items += [replace(each, named=attack_name(name)) for each in arms]
        self.big_weapons += [replace(each, named=attack_name(name)) for each in weapon.big_weapons]


@lru_cache(maxsize=2048)
def format_kit(kit: Kit) -> str:
    """The phrase that `parse_kit` reads back as this kit. Items keep their order."""
    text = spelled(kit)
    # A spreadsheet would take a leading "+" for a formula, and "$" for money.
    return f"minifig, {text}" if text.startswith(("+", "$")) else text or "minifig"
