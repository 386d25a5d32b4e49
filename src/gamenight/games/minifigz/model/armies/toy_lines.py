"""Squads that are given by what they are: `2 wizards`, or `a pirate on a motorbike`."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.text.plurals import is_plural, singular
from gamenight.core.text.typed_lines import closest, counted_name, in_digits, quoted
from gamenight.games.minifigz.model.kits.amending import amended
from gamenight.games.minifigz.model.kits.gadgets import weapons
from gamenight.games.minifigz.model.kits.look import suggested_look
from gamenight.games.minifigz.model.kits.notation import format_kit, mentions_kit, parse_kit
from gamenight.games.minifigz.model.kits.toys import TOYS, Toy, toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Squad
from gamenight.games.minifigz.state.kit import Kit
from gamenight.games.minifigz.state.looks import COLOURS, PERSON_LOOKS

MAX_WORDS = 4
_LINKS = ("a", "an", "and", "&", "or", "of", "in", "for", "no", "vs")
_ARTICLE = re.compile(r"(?i)^(?:an?|one) (?!(?:pair|couple|trio|dozen|hundred)\b)")
_KIT_BEGINS = re.compile(r"(?i)[,;]| (?=\((?!x?\d+x?\))|(?:on|riding|with|painted) )")
_BETWEEN_TOYS = re.compile(r"(?i)([,;] ?(?:and )?| (?:and|&|plus|\+) )")


class ToyLine(NamedTuple):
    """`described` is what the line calls the toy, and `more` the rest of its kit."""

    number: int | None
    described: str
    toy: Toy
    more: str


def _can_describe(word: str) -> bool:
    """Whether it may stand before a toy's name. In "soldiers in a truck", neither is the toy."""
    is_count = any(map(str.isdigit, in_digits(f"{word} ")))
    return not (is_count or is_plural(word) or word.casefold() in _LINKS)


def _toy_line(text: str) -> ToyLine | None:
    head, *rest = _KIT_BEGINS.split(text, maxsplit=1)
    try:
        count, name = counted_name(_ARTICLE.sub("1 ", head.strip()))
    except Malformed:
        return None
    words = name.split()
    if len(words) > MAX_WORDS or not all(map(_can_describe, words[:-1])):
        words = [name]
    # Only a count tells "2 red dragons" from a remark such as "Beware the dragon".
    for first in range(len(words) if count is not None else 1):
        if toy := toy_for(squeezed(" ".join(words[first:]))):
            return ToyLine(count, name, toy, "".join(rest).strip())
    return None


def toys_in(line: str) -> list[ToyLine]:
    """The toys of a line that starts with one.

    >>> [each.toy.name for each in toys_in("two orcs with axe and shield, a mage and 1 dragon")]
    ['goblin', 'wizard', 'dragon']
    """
    first, *rest = _BETWEEN_TOYS.split(line.rstrip("."))
    entries = [first]
    for link, text in zip(rest[::2], rest[1::2], strict=True):
        if _is_another_toy(text, after=entries[-1]):
            entries.append(text)
        else:
            entries[-1] += link + text
    found = [toy for entry in entries if (toy := _toy_line(entry))]
    return found if len(found) == len(entries) else []


def _is_another_toy(text: str, after: str) -> bool:
    """Not so in "a knight with a lance and a horse", or in "a horse and cart"."""
    toy = _toy_line(text)
    if toy is None or (toy.toy.look is None and " with " in after):
        return False
    return toy.number is not None or toy.toy.look is not None


def starts_with_one_toy(line: str) -> bool:
    """Whether a line is like "a wizard", which is no army's name."""
    found = toys_in(line) if _ARTICLE.match(line) else []
    return bool(found) and found[0].described.islower() and not mentions_kit(line)


def equipped(toy: Toy, more: str) -> Kit:
    """A toy with more kit words. A person who is given weapons has those words alone."""
    kit = parse_kit(toy.kit)
    given = parse_kit(more)
    if toy.look in PERSON_LOOKS and given.body in ("horse", "cycle"):
        given = parse_kit(f"mounted, {more}")
    if toy.look in PERSON_LOOKS and weapons(given):
        return replace(given, look=given.look or toy.look)
    if given.mounted:  # In a rider's kit, an agreed move would be the mount's.
        kit = replace(kit, agreed_move=None)
    # Reading it back applies every limit.
    return parse_kit(format_kit(amended(kit, before=Kit(), after=given)))


def kit_from_a_toy(text: str) -> Kit | None:
    """A kit such as "dragon, 5 blocks", which starts with a toy that is more than a body."""
    found = _toy_line(text.strip())
    if found is None or found.number not in (None, 1) or not toy_for(squeezed(found.described)):
        return None
    return equipped(found.toy, found.more) if found.toy.look else None


def squad_of(line: ToyLine) -> Squad:
    if line.number is None and is_plural(line.described):
        several = quoted(f"3 {line.described}")
        raise Malformed(f"{quoted(line.described)} needs a number, as in {several}.")
    count = 1 if line.number is None else line.number
    if not 1 <= count <= MAX_ARMY_SIZE:
        raise Malformed(f'The count "{count}" is not a whole number from 1 to {MAX_ARMY_SIZE}.')
    name = singular(line.described)
    kit = equipped(line.toy, line.more)
    if kit.look == line.toy.look in PERSON_LOOKS and suggested_look(name) in PERSON_LOOKS:
        kit = replace(kit, look=suggested_look(name))
    if not kit.colours:
        named = name.casefold().split()
        kit = replace(kit, colours=tuple(each for each in COLOURS if each in named)[:1])
    return Squad(name[0].upper() + name[1:], count, format_kit(kit))


def nearest_toy(line: str) -> str | None:
    """The toy that the last word of a line may be a slip for."""
    *_, last = in_digits(line).casefold().split() or [""]
    return closest(singular(last), TOYS)
