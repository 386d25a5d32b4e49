"""Squads that are given by what they are: `2 wizards`, or `a pirate on a motorbike`."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.text.plurals import is_plural, singular
from gamenight.core.text.typed_lines import closest, counted_name, in_digits, quoted
from gamenight.games.minifigz.model.kits.amending import amended
from gamenight.games.minifigz.model.kits.draft import MOUNTS
from gamenight.games.minifigz.model.kits.gadgets import weapons
from gamenight.games.minifigz.model.kits.look import suggested_look
from gamenight.games.minifigz.model.kits.notation import (
    format_kit,
    is_kit,
    kit_phrases,
    mentions_kit,
    parse_kit,
)
from gamenight.games.minifigz.model.kits.toys import TOYS, Toy, toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Squad
from gamenight.games.minifigz.state.kit import Kit
from gamenight.games.minifigz.state.looks import COLOURS, PERSON_LOOKS

MAX_WORDS = 4
_LINKS = ("a", "an", "and", "&", "or", "of", "in", "for", "no", "vs")
_ARTICLE = re.compile(r"(?i)^(?:an?|one) (?!(?:pair|couple|trio|dozen|hundred)\b)")
_KIT_BEGINS = re.compile(r"(?i)[,;]| (?=\((?!x?\d+x?\))|(?:on|riding|with|painted) )")
_IN_A_VEHICLE = re.compile(r"(?i) (?:in|driving) ((?:an? )?[a-z]+(?: (?!and |with )[a-z]+)?)")
_CALLED = re.compile(r"(?i) (?:called|named) ")
_BARE = re.compile(r"(?i)unarmed|bare hands|no weapons?|nothing|minifigs?")
_BETWEEN_TOYS = re.compile(r"(?i)([,;] ?(?:and )?| (?:and|&|plus|\+) )")


class ToyLine(NamedTuple):
    """`described` is what the line calls the toy, and `more` the rest of its kit."""

    number: int | None
    described: str
    toy: Toy
    more: str
    own_name: str


def _can_describe(word: str) -> bool:
    """Whether it may stand before a toy's name. In "soldiers in a truck", neither is the toy."""
    is_count = any(map(str.isdigit, in_digits(f"{word} ")))
    return not (is_count or is_plural(word) or word.casefold() in _LINKS)


def _toy_line(text: str) -> ToyLine | None:
    head, *rest = _KIT_BEGINS.split(text, maxsplit=1)
    head, *own_name = _CALLED.split(head, maxsplit=1)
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
            return ToyLine(count, name, toy, "".join(rest).strip(), "".join(own_name).strip(' "“”'))
    return None


def toys_in(line: str) -> list[ToyLine]:
    """The toys of a line that starts with one. A lone figure with a kit of its own is none.

    >>> [each.toy.name for each in toys_in("two orcs with axe and shield, a mage and 1 dragon")]
    ['goblin', 'wizard', 'dragon']
    >>> toys_in("3 knights with axes")
    []
    """
    entries = _entries(line)
    found = [toy for entry in entries if (toy := _toy_line(entry))]
    if len(found) < len(entries):
        return []
    if len(found) == 1:
        [only] = found
        if is_kit(only.described) or (is_kit(only.more) and _is_whole_kit(only.toy, only.more)):
            return []
    return found


def _entries(line: str) -> list[str]:
    first, *rest = _BETWEEN_TOYS.split(_IN_A_VEHICLE.sub(_on_it, line.rstrip(".")))
    entries = [first]
    for link, text in zip(rest[::2], rest[1::2], strict=True):
        if _is_another_toy(text, after=entries[-1]):
            entries.append(text)
        else:
            entries[-1] += link + text
    return entries


def _on_it(found: re.Match[str]) -> str:
    return f" on {found[1]}" if is_kit(f"on {found[1]}") else found[0]


def stranger_in(line: str) -> str | None:
    """What is neither a toy nor a kit word, in a list such as "a wizard, a unicorn and 2 orcs"."""
    pieces = _BETWEEN_TOYS.split(line.partition(" with ")[0].rstrip("."))[::2]
    if not any((toy := _toy_line(piece)) and toy.number and toy.toy.look for piece in pieces):
        return None
    for piece in pieces:
        counted = re.fullmatch(r"\d+x? (\D+)", in_digits(_ARTICLE.sub("1 ", piece)))
        if counted and not _toy_line(piece) and not mentions_kit(piece, or_nearly=True):
            return counted[1]
    return None


def _is_another_toy(text: str, after: str) -> bool:
    """Not so in "a knight with a lance and a horse", or in "a horse and cart"."""
    toy = _toy_line(text)
    if toy is None or (toy.toy.look is None and " with " in after):
        return False
    return toy.number is not None or toy.toy.look is not None


def _is_whole_kit(toy: Toy, more: str) -> bool:
    """Whether kit words stand in for the toy's own: another body, or a person's weapons."""
    given = parse_kit(more)
    if toy.look not in PERSON_LOOKS:
        return given.body != "minifig" or (given.mounted and bool(weapons(given)))
    is_bare = any(_BARE.fullmatch(phrase.text) for phrase in kit_phrases(more))
    return bool(weapons(given)) or is_bare or given.body not in ("minifig", *MOUNTS)


def adds_gadgets(line: ToyLine) -> bool:
    """Whether a line lists gadgets that its reader might take for the whole kit."""
    return bool(parse_kit(line.more).items) and not _is_whole_kit(line.toy, line.more)


def equipped(toy: Toy, more: str) -> Kit:
    """A toy with more kit words. A person who is given weapons has those words alone."""
    kit = parse_kit(toy.kit)
    given = parse_kit(more)
    if toy.look in PERSON_LOOKS and given.body in MOUNTS:
        given = parse_kit(f"mounted, {more}")
    if toy.look in PERSON_LOOKS and _is_whole_kit(toy, more):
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
    name = line.own_name or name
    return Squad(name[0].upper() + name[1:], count, format_kit(kit))


def nearest_toy(line: str) -> str | None:
    """The toy that the last word of a line may be a slip for."""
    *_, last = in_digits(line).casefold().split() or [""]
    return closest(singular(last), TOYS)


def not_on_the_shelf(name: str) -> Malformed:
    name = _ARTICLE.sub("", name)
    if toy := toy_for(squeezed(name.rpartition(" ")[2])):
        return Malformed(f'{quoted(name)} needs a number, as in "1 {toy.name}".')
    if near := nearest_toy(name):
        return Malformed(f'{quoted(name)} is not a toy on the shelf; did you mean "{near}"?')
    own = singular(name).capitalize()
    return Malformed(
        f"{quoted(name)} is not a toy on the shelf, so it needs a name, a colon and a kit or a toy "
        f"that it is like, as in {quoted(f'{own}: club')} or {quoted(f'{own}: troll')}."
    )
